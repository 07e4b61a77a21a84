//! The lines that every solver's `impl Problem` would repeat.

/// Fills in a [`Problem`](crate::cli::Problem), but for its answer, from the usual items of a solver
/// crate. `Input`, `Outcome` and `solve` must be in scope, and `Input` must be `FromStr`. `direct` and
/// `replay` also need the state of the [rules](crate::rules) in scope, as `State`. Each word adds a part:
///
/// | word | sets | from |
/// |---|---|---|
/// | `check`, `shrink` | `CHECK`, `SHRINKER` | the [`Format`](crate::cli::Format) of `Input` |
/// | `direct` | `DIRECT` | the rules of `State` |
/// | `generate`, `workloads` | `GENERATOR`, `WORKLOADS` | those of `generate` |
/// | `extremes` | `EXTREMES` | that of `extremes` |
/// | `mistakes` | `MISTAKES` | [`mistakes!`](crate::mistakes) in `mistakes` |
/// | `replay` | `REPLAY`, `CLUES` | the [`Story`](crate::cli::replay::Story) of `State` |
/// | `clues` | only `CLUES`, beside a `REPLAY` of your own | the same |
#[macro_export]
macro_rules! parts {
    (@check) => {
        const CHECK: Option<$crate::cli::Check<Self>> = Some($crate::cli::Format::check);
    };
    (@shrink) => {
        const SHRINKER: Option<$crate::cli::Shrinker<Input>> =
            Some(<Input as $crate::cli::Format>::SHRINKER);
    };
    (@direct) => {
        const DIRECT: Option<$crate::cli::Solve<Self>> = {
            #[allow(unused_imports, reason = "a state has only one of them")]
            use $crate::rules::{Choices as _, Rules as _};
            Some(State::play)
        };
    };
    (@generate) => {
        const GENERATOR: Option<$crate::cli::Generator<Input>> = Some(generate::GENERATOR);
    };
    (@extremes) => {
        const EXTREMES: &[$crate::cli::Extreme<Input>] = extremes::EXTREMES;
    };
    (@workloads) => {
        const WORKLOADS: &[$crate::cli::Workload<Input>] = generate::WORKLOADS;
    };
    (@mistakes) => {
        const MISTAKES: Option<$crate::rules::Mistakes<Input, Outcome>> = Some(mistakes::MISTAKES);
    };
    (@replay) => {
        const REPLAY: Option<$crate::cli::Replayer<Self>> = {
            #[allow(unused_imports, reason = "a state has only one of them")]
            use $crate::cli::replay::{ToldByRounds as _, ToldBySearch as _};
            Some(State::replay)
        };
        $crate::parts!(@clues);
    };
    (@clues) => {
        const CLUES: Option<$crate::cli::Clues<Self>> = {
            #[allow(unused_imports, reason = "a state has only one of them")]
            use $crate::cli::replay::{ToldByRounds as _, ToldBySearch as _};
            Some(State::clue_results)
        };
    };
    ($($part:ident),* $(,)?) => {
        const NAME: &str = env!("CARGO_PKG_NAME");
        const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");

        type Input = Input;
        type Outcome = Outcome;

        fn parse(text: &str) -> Result<Input, $crate::InputError> {
            text.parse()
        }

        fn solve(input: &Input) -> Outcome {
            solve(input)
        }

        $($crate::parts!(@$part);)*
    };
}
