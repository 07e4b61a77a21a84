//! The optional parts of a problem, and what each consists of.

use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Part {
    /// The rules as they read: a second opinion on every expected answer
    #[value(alias = "direct")]
    Rules,
    /// The judge's constraints, for `check`
    Check,
    /// Inputs for `gen`, `judge` and `bench`
    #[value(alias = "workloads")]
    Generate,
    /// Smaller counterexamples; needs generate
    Shrink,
    /// Inputs at the legal limits, which `judge` always tries; needs generate
    Extremes,
    /// Known mistakes, for hints; needs rules
    Mistakes,
    /// Sentences and pictures, for `explain`; needs rules
    #[value(alias = "story")]
    Replay,
    /// The test that events say just what a phase does; needs replay and generate
    Accounting,
    /// A place in the `gridkit` program
    #[value(alias = "gridkit")]
    Program,
}

/// What a part adds to a crate.
#[derive(Default)]
pub(super) struct Pieces {
    /// In `src` and in the template's `parts`, without `.rs`.
    pub(super) module: Option<&'static str>,
    /// For `parts!`.
    pub(super) words: &'static [&'static str],
    /// For `impl Problem`, where no word will do.
    pub(super) constant: Option<&'static str>,
    /// For `tests!`.
    pub(super) checks: &'static str,
    /// Functions of `gridkit::testing` whose text is pinned in a snapshot.
    pub(super) snapshot: Option<&'static str>,
}

impl Part {
    pub(super) fn name(self) -> String {
        self.to_possible_value()
            .expect("no part is skipped")
            .get_name()
            .into()
    }

    pub(super) fn needs(self) -> &'static [Self] {
        match self {
            Self::Shrink | Self::Extremes => &[Self::Generate],
            Self::Mistakes | Self::Replay => &[Self::Rules],
            Self::Accounting => &[Self::Replay, Self::Generate],
            Self::Rules | Self::Check | Self::Generate | Self::Program => &[],
        }
    }

    /// An input that `has_format` needs no code of its own for checking and shrinking.
    pub(super) fn pieces(self, has_format: bool) -> Pieces {
        let in_module = |module, words, checks, snapshot| Pieces {
            module: Some(module),
            words,
            checks,
            snapshot,
            constant: None,
        };
        let from_format = |word: &'static [&'static str], constant, checks| {
            if has_format {
                Pieces {
                    words: word,
                    checks,
                    ..Pieces::default()
                }
            } else {
                Pieces {
                    module: Some(word[0]),
                    constant: Some(constant),
                    checks,
                    ..Pieces::default()
                }
            }
        };
        match self {
            Self::Rules => in_module("rules", &["direct"], "rules_agree_on_the_fixtures", None),
            Self::Check => from_format(
                &["check"],
                "const CHECK: Option<gridkit::cli::Check<Self>> = Some(check::check);",
                "saved_forms_read_alike, no_bytes_panic",
            ),
            Self::Generate => in_module(
                "generate",
                &["generate", "workloads"],
                "generated_inputs_agree(16)",
                Some("generated_checksums"),
            ),
            Self::Shrink => from_format(
                &["shrink"],
                "const SHRINKER: Option<gridkit::cli::Shrinker<Input>> = Some(shrink::SHRINKER);",
                "shrinking_stays_legal",
            ),
            Self::Extremes => in_module("extremes", &["extremes"], "", None),
            Self::Mistakes => in_module(
                "mistakes",
                &["mistakes"],
                "fixtures_catch_every_mistake",
                Some("mistaken_answers"),
            ),
            Self::Replay => in_module(
                "story",
                &["replay"],
                "steps_stand_alone",
                Some("sample_replay"),
            ),
            Self::Accounting => in_module("accounting", &[], "", None),
            Self::Program => Pieces::default(),
        }
    }
}
