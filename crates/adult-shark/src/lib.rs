//! Sharks follow scents and drive each other out. The README has the rules.
//!
//! ```
//! let input = format!("2 2 1  1 0  0 2  1 1  {}", "1 2 3 4 ".repeat(8)).parse()?;
//! let outcome = adult_shark::solve(&input);
//! assert_eq!(outcome.ended_at, None); // They chase each other round the grid for ever.
//! assert_eq!(outcome.survivors.len(), 2);
//! # Ok::<(), gridkit::InputError>(())
//! ```

#[cfg(test)]
mod accounting;
mod block_grid;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod priorities;
mod repeats;
mod rules;
mod scent;
mod scents;
mod short_cut;
mod shrink;
mod solve;
mod story;

use gridkit::cli::{Problem, Replayer, Shrinker};
use rules::Sea as State;

pub use input::Input;
pub use rules::{Eviction, Outcome, Survivor};
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    type Answer = i32;

    fn answer(outcome: &Outcome) -> i32 {
        outcome.ended_at.map_or(-1, |second| second as i32)
    }

    gridkit::parts!(
        check, direct, clues, extremes, generate, mistakes, workloads
    );

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    const REPLAY: Option<Replayer<Self>> = Some(short_cut::replay);
}
