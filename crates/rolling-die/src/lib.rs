//! A die rolls over a map of digits, and trades numbers with it. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod rules;
mod solve;
mod story;

use gridkit::cli::{LineList, Origin, Place};
use gridkit::rules::Rules;
use rules::Game as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = LineList<u8>;

    const ORIGIN: Option<Origin<Input>> = Some(Origin::Printed(order_that_prints));

    fn answer(outcome: &Outcome) -> Self::Answer {
        LineList(outcome.printed.clone())
    }

    gridkit::parts!(
        direct, check, generate, workloads, shrink, extremes, mistakes, replay
    );
}

/// An order that would roll the die off the map prints nothing, so lines and orders part ways.
fn order_that_prints(input: &Input, place: Place) -> Option<usize> {
    let mut order = None;
    State::watch(input, |played| {
        if played.state.printed.len() == place.line {
            order.get_or_insert(played.round);
        }
    });
    order
}
