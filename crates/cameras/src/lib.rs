//! Cameras are turned so that the fewest cells of an office go unseen. The README has the rules.

#[cfg(test)]
mod accounting;
mod camera;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod shrink;
mod solve;
mod story;

use rules::Office as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = u8;

    const SHRINKER: Option<gridkit::cli::Shrinker<Input>> = Some(shrink::SHRINKER);

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.best
    }

    gridkit::parts!(
        check, direct, generate, extremes, mistakes, replay, workloads
    );
}
