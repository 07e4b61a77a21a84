//! Pieces from a table fill the holes in a board. The README has the rules.
//!
//! ```
//! let outcome = puzzle_fill::solve(&"[[0,0],[1,1]] [[1,0],[1,0]]".parse()?);
//! assert_eq!(outcome.filled_cells, 2);
//! assert_eq!(outcome.fills[0].unwrap().turn.degrees(), 90);
//! # Ok::<(), gridkit::InputError>(())
//! ```

mod array;
mod canvas;
pub mod direct;
mod generate;
mod input;
mod mistakes;
mod paste;
mod replay;
mod shrink;
mod solve;
mod workloads;

use gridkit::InputError;
use gridkit::cli::{
    Check, Generator, Mistake, MistakePair, Problem, Replayer, Shrinker, Solve, Workload,
};

pub use input::Input;
pub use solve::{Fill, Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");

    type Input = Input;
    type Outcome = Outcome;
    type Answer = usize;

    fn parse(text: &str) -> Result<Input, InputError> {
        text.parse()
    }

    fn solve(input: &Input) -> Outcome {
        solve(input)
    }

    fn answer(outcome: &Outcome) -> usize {
        outcome.filled_cells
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
