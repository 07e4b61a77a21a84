//! Students choose their seats one after another. The README has the rules.
//!
//! ```
//! let input = "2  1 2 2 2 2  2 1 1 1 1  3 1 2 3 4  4 1 1 1 1".parse()?;
//! let outcome = shark_school::solve(&input);
//! assert_eq!(outcome.seating.to_string(), "1 2\n3 4\n");
//! assert_eq!(outcome.satisfaction, 12);
//! # Ok::<(), gridkit::InputError>(())
//! ```

#[cfg(test)]
mod accounting;
#[cfg(test)]
mod extremes;
mod generate;
mod input;
mod mistakes;
mod room;
mod rules;
mod short_cut;
mod shrink;
mod solve;
mod story;

use gridkit::cli::{Problem, Replayer, Shrinker};
use rules::Classroom as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    type Answer = u64;

    fn answer(outcome: &Outcome) -> u64 {
        outcome.satisfaction
    }

    gridkit::parts!(check, direct, generate, mistakes, clues, workloads);

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    const REPLAY: Option<Replayer<Self>> = Some(short_cut::replay);
}
