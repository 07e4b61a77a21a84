//! Pieces from a table fill the holes in a board. The README has the rules.
//!
//! ```
//! let outcome = puzzle_fill::solve(&"[[0,0],[1,1]] [[1,0],[1,0]]".parse()?);
//! assert_eq!(outcome.filled_cells, 2);
//! assert_eq!(outcome.fills[0].unwrap().turn.degrees(), 90);
//! # Ok::<(), gridkit::InputError>(())
//! ```

#[cfg(test)]
mod accounting;
mod array;
mod canvas;
mod extremes;
mod figures;
mod generate;
mod input;
mod mistakes;
mod paste;
mod rules;
mod short_cut;
mod shrink;
mod solve;
mod story;

use gridkit::cli::{Check, Problem, Replayer, Shrinker};
use rules::Puzzle as State;

pub use input::Input;
pub use rules::{Fill, Outcome};
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    type Answer = usize;

    fn answer(outcome: &Outcome) -> usize {
        outcome.filled_cells
    }

    gridkit::parts!(direct, clues, generate, extremes, mistakes, workloads);

    const HAS_EXAM_FORM: bool = false;
    const CHECK: Option<Check<Self>> = Some(Input::check);
    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    const REPLAY: Option<Replayer<Self>> = Some(short_cut::replay);
}
