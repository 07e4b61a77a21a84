//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = wizard_tornado::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "2001\n"),
    ("even", "4\n"),
    ("too-much", "3\n0 0 0\n1001 0 0\n0 0 0\n"),
    ("long-row", "3\n0 0 0 0\n0 0 0\n0 0 0\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("1 5"), "N is 1, but must be from 3 to 499");
    assert_eq!(
        broken("3  9 9 9  900 500 9  9 9 9"),
        "the centre must hold no sand"
    );
}
