//! A die rolls over a map of digits, and trades numbers with it. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod solve;
mod story;

use gridkit::cli::LineList;
use rules::Game as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = LineList<u8>;

    fn answer(outcome: &Outcome) -> Self::Answer {
        LineList(outcome.printed.clone())
    }

    gridkit::parts!(
        direct, check, generate, workloads, shrink, extremes, mistakes, replay
    );
}
