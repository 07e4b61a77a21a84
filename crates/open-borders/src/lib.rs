//! Neighbouring countries share their people, day after day. The README has the rules.

#[cfg(test)]
mod accounting;
mod constraints;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod solve;
mod story;
mod waves;

use rules::World as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = u32;

    const CHECK: Option<gridkit::cli::Check<Self>> = Some(constraints::check);

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.days
    }

    gridkit::parts!(
        direct, generate, extremes, shrink, mistakes, replay, workloads
    );
}
