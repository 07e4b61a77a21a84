#![doc = env!("CARGO_PKG_DESCRIPTION")]

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod solve;
mod story;

use rules::State;

pub use input::Input;
pub use solve::{Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = Outcome;

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.to_owned()
    }

    gridkit::parts!(
        direct, check, generate, workloads, shrink, extremes, mistakes, replay
    );
}
