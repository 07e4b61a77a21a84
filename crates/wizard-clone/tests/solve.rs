//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = wizard_clone::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "1 101\n"),
    ("off-the-grid", "1 1\n5 1 1\n1 1\n"),
    ("no-shark", "1 1\n1 1 1\n"),
    ("fish-too-many", "1 1\n1 1 1\n2 2 2\n3 3\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("0 5  1 1"), "M is 0, but must be from 1 to 10");
    assert_eq!(
        broken("3 100  1 1 5  2 3 3  4 4 1  3 2"),
        "there are 458510067995203378574 fish in the end, but may be at most 1000000"
    );
}
