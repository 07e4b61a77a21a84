//! The lines that every solver's `impl Problem` would repeat.

/// Fills in a [`Problem`](crate::cli::Problem), but for its answer, from the usual items of a solver
/// crate. `Input`, `Outcome` and `solve` must be in scope, and `Input` must be `FromStr`. Each word
/// adds a part:
///
/// | word | sets | from |
/// |---|---|---|
/// | `check`, `shrink` | `CHECK`, `SHRINKER` | the [`Format`](crate::cli::Format) of `Input` |
/// | `direct` | `DIRECT` | `direct::solve` |
/// | `generate`, `workloads` | `GENERATOR`, `WORKLOADS` | those of `generate` |
/// | `extremes` | `EXTREMES` | that of `extremes` |
/// | `mistakes` | `MISTAKES`, `KOREAN_HINTS`, `MISTAKE_PAIR` | [`mistakes!`](crate::mistakes) in `mistakes` |
/// | `replay` | `REPLAY` | what `direct::play` tells its [`Play`](crate::cli::Play) |
#[macro_export]
macro_rules! parts {
    (@check) => {
        const CHECK: Option<$crate::cli::Check<Self>> = Some($crate::cli::Format::check);
    };
    (@shrink) => {
        const SHRINKER: Option<$crate::cli::Shrinker<Input>> = Some(<Input as $crate::cli::Format>::SHRINKER);
    };
    (@direct) => {
        const DIRECT: Option<$crate::cli::Solve<Self>> = Some(direct::solve);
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
        const MISTAKES: &[$crate::cli::Mistake<Self>] = mistakes::MISTAKES;
        const KOREAN_HINTS: &[&str] = mistakes::KOREAN_HINTS;
        const MISTAKE_PAIR: Option<$crate::cli::MistakePair<Self>> = Some(mistakes::MISTAKE_PAIR);
    };
    (@replay) => {
        const REPLAY: Option<$crate::cli::Replayer<Self>> = Some(|input, _| {
            $crate::cli::replay::recorded(move |play| {
                direct::play(input, play);
            })
        });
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
