//! Marbles on a spiral are shattered, explode and multiply. The README has the rules.

pub mod direct;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod replay;
mod runs;
mod solve;

pub use input::Input;
pub use solve::{Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = u64;

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.score
    }

    gridkit::parts!(
        check,
        played_direct,
        generate,
        extremes,
        shrink,
        mistakes,
        played_replay,
        workloads
    );
}
