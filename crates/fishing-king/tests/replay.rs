//! What the replay says and draws of meals, bounces and the angler.

use fishing_king::Solver;
use gridkit::testing;
use itertools::Itertools;

fn explain(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("an input"))
}

fn meals(replay: &str) -> Vec<&str> {
    let is_meal = |line: &&str| line.starts_with("Size") && line.contains(" eats ");
    replay.lines().filter(is_meal).collect()
}

#[test]
fn the_largest_of_three_eats_both_others() {
    let replay = explain("3 3 3\n1 2 1 2 5\n2 3 1 4 6\n3 2 1 1 8\n");
    assert_eq!(meals(&replay), ["Size 8 eats sizes 6 and 5 at (2,2)."]);
    assert!(replay.contains("8+^"), "{replay}");
}

#[test]
fn the_order_of_arrival_does_not_change_who_eats() {
    for sizes in [5, 6, 8].into_iter().permutations(3) {
        let lines = ["1 2 1 2", "2 3 1 4", "3 2 1 1"].iter().zip(sizes);
        let lines = lines
            .map(|(start, size)| format!("{start} {size}"))
            .join("\n");
        let replay = explain(&format!("3 3 3\n{lines}"));
        assert_eq!(meals(&replay), ["Size 8 eats sizes 6 and 5 at (2,2)."]);
    }
}

#[test]
fn a_large_meal_is_counted() {
    let lines = (1..=12).map(|row| format!("{row} 2 {} 1 {row}", row - 1));
    let replay = explain(&format!("12 2 12\n{}", lines.format("\n")));
    assert_eq!(
        meals(&replay),
        ["Size 12 eats 11 sharks at (1,2), of sizes from 1 to 11."]
    );
}

#[test]
fn a_bounce_names_its_walls() {
    let sentences = [
        (1, "Size 7 swims 1 down from (2,2) to (3,2)."),
        (2, "It turns round at (3,2), and ends at (2,2), facing up."),
        (
            4,
            "It turns round at (3,2) and at (1,2), and ends at (2,2), facing down.",
        ),
        (
            7,
            "It turns round 3 times, first at (3,2) and last at (3,2), and ends at (1,2), facing up.",
        ),
        (
            1000,
            "It turns round 500 times, first at (3,2) and last at (1,2), and ends at (2,2), facing down.",
        ),
    ];
    for (speed, sentence) in sentences {
        let replay = explain(&format!("3 2 1\n2 2 {speed} 2 7"));
        assert!(replay.contains(sentence), "{replay}");
    }
}

#[test]
fn the_angler_walks_along_the_columns() {
    let replay = explain("2 3 0");
    let top_rows = replay
        .lines()
        .filter_map(|line| line.strip_prefix("0 0 0  "));
    let shores = top_rows.map(str::trim).dedup().collect_vec();
    assert_eq!(shores, [". . .", "A . .", ". A .", ". . A"]);
}
