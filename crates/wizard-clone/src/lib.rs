//! Fish are copied in every round, and a shark eats as many as it can. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod format;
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
    type Answer = u128;

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.total
    }

    gridkit::parts!(
        check, direct, generate, extremes, shrink, mistakes, replay, workloads
    );
}
