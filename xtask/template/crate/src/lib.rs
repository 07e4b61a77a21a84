//! The shortest way through a maze. The README has the rules.

pub mod direct;
mod generate;
mod input;
mod mistakes;
mod replay;
mod solve;

pub use input::Input;
pub use solve::{Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = i64;

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.steps.map_or(-1, i64::from)
    }

    // Each part is optional. docs/adding-a-problem.md says what goes with it.
    gridkit::parts!(check, played_direct, generate, shrink, mistakes, played_replay, workloads);
}
