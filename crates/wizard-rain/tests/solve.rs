//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = wizard_rain::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "301 1\n"),
    ("direction-0", "2 1\n0 0\n0 0\n0 1\n"),
    ("negative", "2 1\n0 -1\n0 0\n1 1\n"),
    ("order-too-many", "2 1\n0 0\n0 0\n1 1\n2 2\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("2 0  1 2 3 4"), "M is 0, but must be from 1 to 100");
    assert_eq!(
        broken("3 2  0 0 10000 0 0 0 1 1 1  2 1000000  4 0"),
        "the water at (1,3) is 10000, but must be from 0 to 100"
    );
}
