//! Sharks follow scents and drive each other out. The README has the rules.
//!
//! ```
//! let input = format!("2 2 1  1 0  0 2  1 1  {}", "1 2 3 4 ".repeat(8)).parse()?;
//! let outcome = adult_shark::solve(&input);
//! assert_eq!(outcome.ended_at, None); // They chase each other round the grid for ever.
//! assert_eq!(outcome.survivors.len(), 2);
//! # Ok::<(), gridkit::InputError>(())
//! ```

pub mod direct;
mod generate;
mod input;
mod mistakes;
mod priorities;
mod repeats;
mod replay;
mod scents;
mod shrink;
mod solve;
mod workloads;

use gridkit::InputError;
use gridkit::cli::{
    Check, Generator, Mistake, MistakePair, Problem, Replayer, Shrinker, Solve, Workload,
};

pub use input::Input;
pub use solve::{Eviction, Outcome, Survivor, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");

    type Input = Input;
    type Outcome = Outcome;
    type Answer = i32;

    fn parse(text: &str) -> Result<Input, InputError> {
        text.parse()
    }

    fn solve(input: &Input) -> Outcome {
        solve(input)
    }

    fn answer(outcome: &Outcome) -> i32 {
        outcome.ended_at.map_or(-1, |second| second as i32)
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
