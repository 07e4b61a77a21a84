//! Blocks of a site are turned, so that equal pieces join into relics. The README has the rules.

#[cfg(test)]
mod accounting;
mod extremes;
mod format;
mod generate;
mod input;
mod mistakes;
mod rules;
mod shrink;
mod solve;
mod story;
mod ties;

use gridkit::cli::{Origin, Place, Shrinker, Words};
use rules::Site as State;

pub use input::Input;
pub use rules::Outcome;
pub use solve::solve;

/// This problem, as the shared command line sees it.
pub struct Solver;

impl gridkit::cli::Problem for Solver {
    type Answer = Words<usize>;

    const SHRINKER: Option<Shrinker<Input>> = Some(shrink::SHRINKER);
    const ORIGIN: Option<Origin<Input>> = Some(Origin::Printed(round_that_prints));

    fn answer(outcome: &Outcome) -> Self::Answer {
        Words(outcome.scores.clone())
    }

    gridkit::parts!(
        direct, check, generate, workloads, extremes, mistakes, replay
    );
}

/// Each round prints one number. One too many is the fault of the round that should end the game.
fn round_that_prints(input: &Input, Place { line, word }: Place) -> Option<usize> {
    let last_round = input.rounds.min(solve(input).scores.len() + 1);
    (line == 1 && word <= last_round).then_some(word)
}
