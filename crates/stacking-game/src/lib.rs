//! Pieces carry one another across a coloured board until four are stacked. The README has the rules.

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
    type Answer = i32;

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.last_turn.map_or(-1, |turn| turn as i32)
    }

    gridkit::parts!(
        check, direct, generate, extremes, mistakes, replay, workloads
    );
}
