//! A board is tilted until its red marble, and not its blue one, drops into a hole. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod search;
mod shrink;
mod solve;
mod story;
mod survey;

use gridkit::cli::Shrinker;
use rules::Game as State;

pub use input::Input;
pub use search::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = i32;

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.moves().map_or(-1, |moves| moves as i32)
    }

    gridkit::parts!(
        check, direct, generate, extremes, mistakes, replay, workloads
    );
}
