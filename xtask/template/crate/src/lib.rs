//! The shortest way through a maze. The README has the rules.

pub mod direct;
mod generate;
mod input;
mod mistakes;
mod replay;
mod shrink;
mod solve;
mod workloads;

use gridkit::InputError;
use gridkit::cli::{Check, Generator, Mistake, Problem, Replayer, Shrinker, Solve, Workload};

pub use input::Input;
pub use solve::{Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");

    type Input = Input;
    type Outcome = Outcome;
    type Answer = i64;

    fn parse(text: &str) -> Result<Input, InputError> {
        text.parse()
    }

    fn solve(input: &Input) -> Outcome {
        solve(input)
    }

    fn answer(outcome: &Outcome) -> i64 {
        outcome.steps().map_or(-1, i64::from)
    }

    // The rest is optional. To drop a part, delete its line, its module and its tests.
    const DIRECT: Option<Solve<Self>> = Some(direct::solve);
    const CHECK: Option<Check<Self>> = Some(Input::check);
    const GENERATOR: Option<Generator<Input>> = Some(generate::GENERATOR);
    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const REPLAY: Option<Replayer<Self>> = Some(replay::start);
    const WORKLOADS: &[Workload<Input>] = workloads::WORKLOADS;
}
