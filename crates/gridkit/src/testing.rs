//! The checks that every solver's tests share. Each panics if it fails, or if the problem lacks a
//! part that it needs.

mod accounting;
mod agreement;
mod extremes;
mod fixtures;
mod generated;
mod mistakes;
mod parts;
mod reading;
mod replays;

pub use accounting::account_for_events;
pub use agreement::{answer, broken_constraint};

pub use extremes::{Most, Quantity, extremes_are_reached};
pub use fixtures::{
    Fixture, fixture_texts, fixtures, fixtures_are_right, rules_agree_on_the_fixtures,
    sample_answers, samples,
};
pub use generated::{
    every_clue_fires, generated_checksums, generated_coverage, generated_inputs_agree,
    generated_inputs_catch_every_mistake, shrinking_stays_legal,
};
pub use mistakes::{fixtures_catch_every_mistake, mistaken_answers, mistakes_combine};
pub use reading::{errors, no_bytes_panic, saved_forms_read_alike};
pub use replays::{explain_json, explain_text, sample_replay, steps_stand_alone};

/// Declares a test for each named check of this module, on the problem `$problem`. Without names,
/// it declares all that a complete solver should pass.
///
/// With `errors: [(name, input), ...]`, it adds `insta` snapshots of the sample's replay, of what
/// `gen` makes, of each mistake's answers, and of the error for each input.
#[macro_export]
macro_rules! tests {
    ($problem:ty, errors: $inputs:expr) => {
        $crate::tests!($problem);

        #[test]
        fn the_sample_replays() {
            let replay = $crate::testing::sample_replay::<$problem>();
            ::insta::assert_snapshot!(replay);
        }

        #[test]
        fn gen_is_steady_and_reaches_every_rule() {
            let checksums = $crate::testing::generated_checksums::<$problem>();
            let coverage = $crate::testing::generated_coverage::<$problem>();
            ::insta::assert_snapshot!([checksums, coverage].join("\n\n"));
        }

        #[test]
        fn mistakes_keep_their_answers() {
            let answers = $crate::testing::mistaken_answers::<$problem>();
            ::insta::assert_snapshot!(answers);
        }

        #[test]
        fn errors_name_their_cause() {
            let errors = $crate::testing::errors::<$problem>(&$inputs);
            ::insta::assert_snapshot!(errors);
        }
    };
    ($problem:ty) => {
        $crate::tests!($problem: fixtures_are_right, fixtures_catch_every_mistake, mistakes_combine,
            generated_inputs_agree(16), generated_inputs_catch_every_mistake, shrinking_stays_legal,
            saved_forms_read_alike, no_bytes_panic, steps_stand_alone, every_clue_fires);
    };
    ($problem:ty: $($check:ident $(($argument:expr))?),+ $(,)?) => {$(
        #[test]
        fn $check() {
            $crate::testing::$check::<$problem>($($argument)?);
        }
    )+};
}
