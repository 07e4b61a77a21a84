//! A taxi delivers the nearest passenger again and again, on limited fuel. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod fuel;
mod generate;
mod input;
mod mistakes;
mod overlap;
mod rules;
mod search_order;
mod shrink;
mod solve;
mod story;

use gridkit::cli::Shrinker;
use rules::City as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = i32;

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.answer()
    }

    gridkit::parts!(
        check, direct, generate, extremes, mistakes, replay, workloads
    );
}
