//! Runners head for the exit of a maze, a part of which turns in every round. The README has the rules.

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

use gridkit::cli::{LineList, Origin, Shrinker, Words};
use rules::Maze as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = LineList<Words<usize>>;

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    const ORIGIN: Option<Origin<Input>> = Some(Origin::AtTheEnd(Input::with_rounds));

    fn answer(outcome: &Outcome) -> Self::Answer {
        LineList(vec![Words(vec![outcome.steps]), Words(outcome.exit.into())])
    }

    gridkit::parts!(
        direct, check, generate, workloads, extremes, mistakes, replay
    );
}
