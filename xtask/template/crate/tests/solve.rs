//! The checks that all solvers share.

use problem_name::Solver;

gridkit::tests!(Solver: fixtures_are_right);

#[test]
fn samples() {
    insta::assert_snapshot!(gridkit::testing::sample_answers::<Solver>());
}
