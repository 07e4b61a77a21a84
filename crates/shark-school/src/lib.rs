//! Students choose their seats one after another. The README has the rules.
//!
//! ```
//! let input = "2  1 2 2 2 2  2 1 1 1 1  3 1 2 3 4  4 1 1 1 1".parse()?;
//! let outcome = shark_school::solve(&input);
//! assert_eq!(outcome.seating.to_string(), "1 2\n3 4\n");
//! assert_eq!(outcome.satisfaction, 12);
//! # Ok::<(), gridkit::InputError>(())
//! ```

pub mod direct;
mod generate;
mod input;
mod mistakes;
mod replay;
mod room;
mod shrink;
mod solve;
mod workloads;

use gridkit::InputError;
use gridkit::cli::{
    Check, Generator, Mistake, MistakePair, Problem, Replayer, Shrinker, Solve, Workload,
};

pub use input::Input;
pub use solve::{Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");

    type Input = Input;
    type Outcome = Outcome;
    type Answer = u64;

    fn parse(text: &str) -> Result<Input, InputError> {
        text.parse()
    }

    fn solve(input: &Input) -> Outcome {
        solve(input)
    }

    fn answer(outcome: &Outcome) -> u64 {
        outcome.satisfaction
    }

    const DIRECT: Option<Solve<Self>> = Some(direct::solve);
    const CHECK: Option<Check<Self>> = Some(Input::check);
    const GENERATOR: Option<Generator<Input>> = Some(generate::GENERATOR);
    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const KOREAN_HINTS: &[&str] = mistakes::KOREAN_HINTS;
    const MISTAKE_PAIR: Option<MistakePair<Self>> = Some(mistakes::MISTAKE_PAIR);
    const REPLAY: Option<Replayer<Self>> = Some(replay::start);
    const WORKLOADS: &[Workload<Input>] = workloads::WORKLOADS;
}
