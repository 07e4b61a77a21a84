//! Medusa walks to a park, and turns the warriors who hunt her to stone. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod generate;
mod input;
mod mistakes;
mod outcome;
mod rules;
mod shrink;
mod sight;
mod solve;
mod story;

use gridkit::cli::{LineList, Origin, Place, Shrinker, Words};
use outcome::Line;
use rules::Town as State;

pub use input::Input;
pub use outcome::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = LineList<Words<i64>>;

    fn answer(outcome: &Outcome) -> Self::Answer {
        LineList(
            outcome
                .lines
                .iter()
                .map(|line| Words(line.numbers()))
                .collect(),
        )
    }

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    const ORIGIN: Option<Origin<Input>> = Some(Origin::Printed(round_that_prints));

    gridkit::parts!(
        check, direct, generate, extremes, mistakes, replay, workloads
    );
}

/// Each round prints one line. A line too many is the fault of the last round, which must end the game.
fn round_that_prints(input: &Input, place: Place) -> Option<usize> {
    let lines = solve(input).lines;
    (lines != [Line::NoRoute]).then(|| place.line.min(lines.len()))
}
