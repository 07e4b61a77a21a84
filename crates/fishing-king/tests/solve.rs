//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = fishing_king::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "2 301 0\n"),
    ("too-many", "2 2 5\n"),
    ("off-the-grid", "2 3 1\n3 1 0 1 1\n"),
    ("one-cell", "2 2 2\n1 2 0 1 1\n1 2 0 1 2\n"),
    ("one-size", "2 2 2\n1 1 0 1 7\n1 2 0 1 7\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("300 7 1  300 7 9999 2 5"),
        "R is 300, but must be from 2 to 100"
    );
    assert_eq!(
        broken("2 3 1  1 1 10000 3 100000"),
        "s of shark 1 is 10000, but must be from 0 to 1000"
    );
}
