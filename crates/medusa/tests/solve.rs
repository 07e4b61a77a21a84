//! The checks that all solvers share.

use medusa::Solver;

gridkit::tests!(Solver: fixtures_are_right);

#[test]
fn samples() {
    insta::assert_snapshot!(gridkit::testing::sample_answers::<Solver>());
}

gridkit::tests!(Solver: rules_agree_on_the_fixtures);

gridkit::tests!(Solver: saved_forms_read_alike, no_bytes_panic);

gridkit::tests!(Solver: generated_inputs_agree(16));

#[test]
fn generated_checksums() {
    insta::assert_snapshot!(gridkit::testing::generated_checksums::<Solver>());
}

gridkit::tests!(Solver: shrinking_stays_legal);

gridkit::tests!(Solver: fixtures_catch_every_mistake);

#[test]
fn mistaken_answers() {
    insta::assert_snapshot!(gridkit::testing::mistaken_answers::<Solver>());
}

gridkit::tests!(Solver: steps_stand_alone);

#[test]
fn sample_replay() {
    insta::assert_snapshot!(gridkit::testing::sample_replay::<Solver>());
}
