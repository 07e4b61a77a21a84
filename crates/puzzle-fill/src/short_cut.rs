//! A replay that goes straight to any step, even among millions of holes.

use gridkit::cli::replay::{Replay, with_short_cut};
use gridkit::rules::Rules;

use crate::input::Input;
use crate::rules::{Outcome, Puzzle};

/// No piece ever leaves its hole, so an earlier puzzle has the first of the outcome's fills.
pub(crate) fn replay<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    with_short_cut(input, outcome, |holes_tried| {
        let mut puzzle = Puzzle::start(input);
        puzzle.fills = outcome.fills[..holes_tried].to_vec();
        for (hole, fill) in puzzle.fills.iter().enumerate() {
            if let Some(fill) = fill {
                puzzle.is_used[fill.piece as usize] = true;
                puzzle.filled_cells += puzzle.holes.get(hole).size;
            }
        }
        puzzle
    })
}
