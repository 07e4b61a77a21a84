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
mod extremes;
mod generate;
mod input;
mod mistakes;
mod priorities;
mod repeats;
mod replay;
mod scents;
mod shrink;
mod solve;

use gridkit::cli::{Problem, Replayer, Shrinker};

pub use input::Input;
pub use solve::{Eviction, Outcome, Survivor, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    type Answer = i32;

    fn answer(outcome: &Outcome) -> i32 {
        outcome.ended_at.map_or(-1, |second| second as i32)
    }

    gridkit::parts!(
        check,
        played_direct,
        replayed_clues,
        extremes,
        generate,
        mistakes,
        workloads
    );

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    // It explains the fast solution's work, and so serves sizes that `play` cannot.
    const REPLAY: Option<Replayer<Self>> = Some(replay::start);
}
