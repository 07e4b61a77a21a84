//! Clouds drift over a grid of baskets, rain, and form again. The README has the rules.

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
    type Answer = u64;

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.total
    }

    gridkit::parts!(
        check,
        played_direct,
        generate,
        shrink,
        mistakes,
        played_replay,
        workloads
    );
}
