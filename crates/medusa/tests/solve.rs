//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::cli::{Origin, Place, Problem};
use gridkit::testing;
use itertools::Itertools;
use medusa::{Input, Solver};

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "65 1\n"),
    ("too-many", "4 601\n"),
    ("counted-from-1", "2 1\n1 1 2 2\n1 2\n0 0\n0 0\n"),
    ("warrior-off-the-grid", "2 2\n0 0 1 1\n0 1 1 2\n0 0\n0 0\n"),
    ("warrior-missing", "3 2\n0 0 1 1\n0 1\n0 0 0\n0 0 0\n0 0 0\n"),
    ("home-is-park", "2 1\n1 0 1 0\n0 1\n0 0\n0 0\n"),
    ("home-off-road", "2 1\n0 1 1 0\n0 0\n0 1\n0 0\n"),
    ("park-off-road", "2 1\n0 1 1 0\n0 0\n0 0\n1 0\n"),
]);

const OPEN_MAP: &str = "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";

fn parsed(text: &str) -> Input {
    text.parse().expect("an input")
}

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("2 1  0 0 1 1  0 1  0 0 0 0"),
        "N is 2, but must be from 4 to 50"
    );
    assert_eq!(
        broken(&format!("4 2\n0 0 3 3\n1 1 0 0\n{OPEN_MAP}")),
        "warrior 2 starts at the home"
    );
    let warriors = (0..600)
        .map(|index| format!("{} {}", index * 7 % 64, index / 10))
        .join(" ");
    assert_eq!(
        broken(&format!(
            "64 600\n63 63 40 50\n{warriors}\n{}",
            "0 ".repeat(64 * 64)
        )),
        "N is 64, but must be from 4 to 50"
    );
}

#[test]
fn without_warriors_the_third_line_may_be_empty_or_missing() {
    let empty = format!("4 0\n0 0 0 3\n\n{OPEN_MAP}");
    let missing = format!("4 0\n0 0 0 3\n{OPEN_MAP}");
    assert_eq!(
        testing::answer::<Solver>(&empty).to_string(),
        "0 0 0\n0 0 0\n0"
    );
    assert_eq!(parsed(&missing).to_string(), empty);
    assert_eq!(Solver::CHECK.expect("a check")(&parsed(&missing)), Ok(()));
}

#[test]
fn each_line_comes_from_its_round() {
    let Some(Origin::Printed(round)) = Solver::ORIGIN else {
        panic!("rounds print the answer");
    };
    let rounds =
        |text: &str| [1, 2, 3, 4].map(|line| round(&parsed(text), Place { line, word: 1 }));
    let three_rounds = format!("4 1\n0 0 0 3\n3 3\n{OPEN_MAP}");
    assert_eq!(rounds(&three_rounds), [1, 2, 3, 3].map(Some));
    assert_eq!(rounds("2 1  0 0 1 1  0 1  0 1 1 0"), [None; 4]);
}

#[test]
fn the_replay_says_how_it_counts_and_why_there_is_no_round() {
    let replay = testing::explain_text::<Solver>(&parsed("2 1  0 0 1 1  0 1  0 1 1 0"));
    assert!(
        replay.contains("the home, `0 0` in the input, is (1,1) here"),
        "{replay}"
    );
    assert!(
        replay.contains("No road leads from her home to the park"),
        "{replay}"
    );
}
