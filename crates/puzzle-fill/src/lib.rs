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

use gridkit::cli::{Check, Problem, Replayer, Shrinker};

pub use input::Input;
pub use solve::{Fill, Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    type Answer = usize;

    fn answer(outcome: &Outcome) -> usize {
        outcome.filled_cells
    }

    gridkit::parts!(played_direct, replayed_clues, generate, mistakes, workloads);

    const CHECK: Option<Check<Self>> = Some(Input::check);
    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    // It explains the fast solution's work, and so serves sizes that `play` cannot.
    const REPLAY: Option<Replayer<Self>> = Some(replay::start);
}
