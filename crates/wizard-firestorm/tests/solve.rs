//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = wizard_firestorm::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "9 1\n"),
    ("level-above-n", "2 2\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n2 3\n"),
    ("no-levels", "2 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n"),
    ("side-for-n", "4 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("1 2  1 2 3 255  1 0"),
        "N is 1, but must be from 2 to 6"
    );
    assert_eq!(
        broken(&format!("7 3 {} 7 5 1", "0 2 9 1 3 3 1 2 ".repeat(2048))),
        "N is 7, but must be from 2 to 6"
    );
}
