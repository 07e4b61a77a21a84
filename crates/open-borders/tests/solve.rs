//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::cli::Problem;
use gridkit::{Grid, Pos, testing};
use open_borders::{Input, solve};

type Solver = open_borders::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "101 1 1\n"),
    ("l-of-0-would-never-end", "2 0 5\n1 1\n1 1\n"),
    ("r-below-l", "2 5 4\n1 1\n1 1\n"),
    ("too-many-people", "2 1 5\n1 101\n1 1\n"),
    ("short-row", "3 1 5\n1 2 3\n4 5\n7 8 9\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    assert_eq!(
        testing::broken_constraint::<Solver>(&format!("51 1 5 {}", "1 2 9 ".repeat(867))),
        "N is 51, but must be from 1 to 50"
    );
}

/// A corridor of 1,274 countries winds through every other row. Its first and its last 49 start
/// 98 waves in turn, and the wave numbered k takes 1,175 + k days.
#[test]
fn a_game_far_past_the_promised_days_ends_and_is_refused_by_check() {
    let populations = Grid::from_fn(50, 50, |Pos { row, col }| match (row, row % 4, col) {
        (0, _, ..49) => 3 + 2 * col,
        (48, _, 1..) => 100 - 2 * col,
        (..49, 0 | 2, _) | (..49, 1, 49) | (..49, 3, 0) => 100,
        _ => 0,
    });
    let input: Input = format!("50 1 1\n{populations}").parse().expect("a world");
    assert_eq!(solve(&input).days, 120_001);
    assert_eq!(
        Solver::CHECK.unwrap()(&input).unwrap_err(),
        "the number of days is 120001, but must be from 0 to 2000"
    );
}

#[test]
fn unions_that_touch_are_told_apart() {
    assert!(replay_of("2 5 9  10 16  22 17").contains(
        "Two unions touch at (1,1) and (2,1), but stay apart: a difference of 12 keeps that border shut."
    ));
}

#[test]
fn the_end_says_why_no_border_opens() {
    assert!(replay_of("2 5 9  10 14  20 24").contains(
        "No border opens on day 1, so that day does not count.\n\
         Borders with a difference below L: 2. Above R: 2.\n"
    ));
    assert!(replay_of("1 1 1  7").contains("A single country has no border"));
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a world"))
}
