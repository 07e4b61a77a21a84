//! A robot turns, advances and backs up to clean a room. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod reach;
mod rules;
mod shrink;
mod solve;
mod story;

use gridkit::cli::Shrinker;
use rules::Room as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = usize;

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.cleaned
    }

    gridkit::parts!(
        check, direct, generate, extremes, mistakes, replay, workloads
    );
}
