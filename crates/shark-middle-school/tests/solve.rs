//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = shark_middle_school::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "101 1\n"),
    ("no-colours", "2 0\n"),
    ("colour-above-m", "2 2\n1 2\n3 -1\n"),
    ("left-over", "1 1\n1\n0\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("2 100  100 0 7 7"),
        "M is 100, but must be from 1 to 5"
    );
}
