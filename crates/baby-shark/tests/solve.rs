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
