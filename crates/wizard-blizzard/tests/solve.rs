//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = wizard_blizzard::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "301 1\n"),
    ("even", "4 1\n"),
    ("centre", "3 1\n0 0 0\n0 1 0\n0 0 0\n1 1\n"),
    ("too-far", "3 1\n0 0 0\n0 0 0\n0 0 0\n1 2\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("3 1  0 0 0  1 0 0  0 2 0  1 1"),
        "the marble at (3,2) comes after a gap"
    );
    assert_eq!(
        broken("3 1  0 0 0  1 0 2  2 2 2  3 1"),
        "a run of 4 starts at (3,1)"
    );
}
