//! The checks that all solvers share.

use gridkit::testing;
use rolling_die::Solver;

gridkit::tests!(Solver: fixtures_are_right);

#[test]
fn samples() {
    insta::assert_snapshot!(testing::sample_answers::<Solver>());
}
