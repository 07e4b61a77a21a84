//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = wizard_fireball::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "4 0 5001\n"),
    ("direction-8", "4 1 1\n1 1 5 1 8\n"),
    ("counted-from-0", "4 1 1\n0 1 5 1 0\n"),
    ("cut-off", "4 2 1\n1 1 5 1 0\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("1 1 9  1 1 100000 100000 3"),
        "N is 1, but must be from 4 to 50"
    );
    assert_eq!(
        broken("4 2 3  2 3 50 1 0  2 3 60 1 0"),
        "two fireballs start at (2,3)"
    );
}
