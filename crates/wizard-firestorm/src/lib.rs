//! Blocks of ice are turned, and the ice at the edges melts. The README has the rules.

pub mod direct;
mod generate;
mod input;
mod mistakes;
mod replay;
mod solve;

use gridkit::cli::Lines;

pub use input::Input;
pub use solve::{Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = Lines<i64, 2>;

    fn answer(outcome: &Outcome) -> Self::Answer {
        Lines([outcome.total, outcome.largest_lump as i64])
    }

    gridkit::parts!(
        check,
        played_direct,
        generate,
        shrink,
        mistakes,
        played_replay,
        workloads
    );
}
