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

use gridkit::cli::{Problem, Replayer, Shrinker};

pub use input::Input;
pub use solve::{Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl Problem for Solver {
    type Answer = u64;

    fn answer(outcome: &Outcome) -> u64 {
        outcome.satisfaction
    }

    gridkit::parts!(
        check,
        played_direct,
        replayed_clues,
        generate,
        mistakes,
        workloads
    );

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    // It explains the fast solution's work, and so serves sizes that `play` cannot.
    const REPLAY: Option<Replayer<Self>> = Some(replay::start);
}
