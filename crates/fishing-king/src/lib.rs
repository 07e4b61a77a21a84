//! An angler walks along a grid of sharks that swim to and fro. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod solve;
mod story;

use rules::Sea as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = u64;

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.caught
    }

    gridkit::parts!(
        check, direct, generate, extremes, shrink, mistakes, replay, workloads
    );
}
