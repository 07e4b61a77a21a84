//! That a replay tells every merge, and why its pieces are as they are.

use gridkit::testing;
use itertools::{Itertools, iproduct};

fn explain(input: &str) -> String {
    testing::explain_text::<wizard_fireball::Solver>(&input.parse().expect("an input"))
}

/// Pairs meet on every other column in turn 1, and four pieces meet on every cell in turn 2.
fn crowded(side: usize, mass: u32, turns: usize) -> String {
    let line = |(row, col): (usize, usize)| match col % 2 {
        1 => format!("{row} {col} {mass} 2 0"),
        _ => format!("{row} {col} {mass} 1 6"),
    };
    let lines = iproduct!(1..=side, 1..=side).map(line).join("\n");
    format!("{side} {} {turns}\n{lines}\n", side * side)
}

#[test]
fn no_split_is_left_out_with_one_on_every_cell() {
    let side = 100;
    let told = explain(&crowded(side, 1000, 2));
    let splits = side * side / 2 + side * side;
    for words in ["Each has mass", "the average speed", "so the pieces face"] {
        assert_eq!(told.matches(words).count(), splits, "{words}");
    }
    assert!(!told.contains("Sentences left out"));
    assert_eq!(told.matches(" flies ").count(), 2 * 100);
    assert!(told.contains("Flights left out: 9900."));
}

#[test]
fn no_vanishing_is_left_out() {
    let told = explain(&crowded(20, 2, 1));
    assert_eq!(told.matches("merge and vanish").count(), 200);
}

#[test]
fn a_full_five_by_five_leaves_nothing_out() {
    let told = explain(&crowded(5, 1000, 8));
    let flights_of = |turn: &str| turn.matches(" flies ").count();
    assert!(told.split("== step").any(|turn| flights_of(turn) > 60));
    assert!(!told.contains("left out"));
}

#[test]
fn each_kind_of_merge_gives_its_reasons() {
    let even = "1 1 30 1 2  1 3 20 6 6";
    let odd = "2 2 7 1 3  4 4 9 1 7";
    let mixed = "5 1 4 2 2  4 2 4 1 3  4 3 4 1 4";
    let too_light = "1 5 2 1 4  3 5 2 1 0";
    insta::assert_snapshot!(explain(&format!(
        "5 9 1  {even}  {odd}  {mixed}  {too_light}"
    )));
}
