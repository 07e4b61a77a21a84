//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = baby_shark::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "101\n"),
    ("seven", "2\n9 7\n0 0\n"),
    ("two-sharks", "2\n9 0\n0 9\n"),
    ("no-shark", "2\n1 0\n0 0\n"),
    ("short-row", "3\n9 0 0\n0 0\n0 0 1\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("1 9"), "N is 1, but must be from 2 to 20");
    assert_eq!(
        broken(&format!("30 9 {}", "1 ".repeat(899))),
        "N is 30, but must be from 2 to 20"
    );
}

#[test]
fn a_tie_names_the_rule_by_which_each_prey_loses() {
    let replay = replay_of("3  1 0 1  0 9 0  1 0 0");
    assert!(replay.contains(
        "The nearest prey are tied at distance 2: (1,1) (1,3) (3,1).\n\
         The top row wins, which rules out (3,1).\n\
         Within a row the left column wins, which rules out (1,3).\n\
         The shark picks (1,1).\n"
    ));
    let replay = replay_of("3  9 0 0  0 1 0  0 0 0");
    assert!(!replay.contains("rules out"));
}

#[test]
fn a_misleading_search_is_told() {
    let replay = replay_of("4  0 9 0 1  1 0 0 0  0 0 0 0  0 0 0 0");
    assert!(
        replay.contains("picks (1,4), though a search up, left, right, down meets (2,1) first")
    );
}

#[test]
fn a_detour_and_prey_out_of_reach_are_told() {
    let replay = replay_of("4  9 6 1 0  0 0 0 0  6 6 6 6  1 1 0 0");
    assert!(replay.contains("a detour: 4 steps instead of 2."));
    assert!(replay.contains("by a shortest way: 1 down, 2 right, 1 up."));
    assert!(replay.contains("every way to the prey at (4,1) and to 1 more"));
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a sea"))
}
