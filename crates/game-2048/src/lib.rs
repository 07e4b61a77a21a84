//! The largest tile that five moves of 2048 can make. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod shrink;
mod solve;
mod story;

use gridkit::cli::Shrinker;
use rules::Game as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = u32;

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.largest
    }

    gridkit::parts!(
        check, direct, generate, extremes, mistakes, replay, workloads
    );
}
