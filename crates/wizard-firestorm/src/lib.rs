//! Blocks of ice are turned, and the ice at the edges melts. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod solve;
mod story;

use gridkit::cli::{Lines, Origin};
use rules::Glacier as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = Lines<i64, 2>;

    const ORIGIN: Option<Origin<Input>> = Some(Origin::AtTheEnd(Input::with_first_casts));

    fn answer(outcome: &Outcome) -> Self::Answer {
        Lines([outcome.total, outcome.largest_lump as i64])
    }

    gridkit::parts!(
        check, direct, generate, extremes, shrink, mistakes, replay, workloads
    );
}
