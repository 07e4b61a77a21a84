#![doc = env!("CARGO_PKG_DESCRIPTION")]

mod input;
mod solve;

pub use input::Input;
pub use solve::{Outcome, solve};

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = Outcome;

    fn answer(outcome: &Outcome) -> Self::Answer {
        outcome.to_owned()
    }

    gridkit::parts!();
}
