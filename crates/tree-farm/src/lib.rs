//! Trees feed, die and breed through the four seasons. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod solve;
mod story;

use rules::Farm as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = usize;

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.living()
    }

    gridkit::parts!(
        check, direct, generate, extremes, shrink, mistakes, replay, workloads
    );
}
