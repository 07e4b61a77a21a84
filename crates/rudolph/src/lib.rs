//! Rudolph charges at the nearest Santa, and the Santas chase him. The README has the rules.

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

use gridkit::cli::{Origin, Shrinker, Words};

use rules::Game as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = Words<usize>;

    const ORIGIN: Option<Origin<Input>> = Some(Origin::AtTheEnd(Input::stopped_after));
    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);

    fn answer(outcome: &Outcome) -> Self::Answer {
        Words(outcome.points.clone())
    }

    gridkit::parts!(
        direct, check, generate, workloads, extremes, mistakes, replay
    );
}
