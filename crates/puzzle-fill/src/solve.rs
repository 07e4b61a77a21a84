//! The fast solution, in O(cells).
//!
//! A piece fits a hole exactly if the two have the same canonical form, the least of their four
//! turns:
//!
//! ```text
//! #.    ###    ##    ..#          one form, so any of these pieces
//! #.    #..    .#    ###          fills any of these holes
//! ##           .#
//! ```
//!
//! Pieces of one form can stand in for each other, so no choice is ever wrong. Stack the pieces by
//! form, and let each hole take the top one from its stack.

use gridkit::{Canonical, Pose};
use rustc_hash::FxHashMap;

use crate::input::Input;
use crate::rules::{Fill, Outcome};

/// Room for the 89 forms of up to six cells, sparse enough that a look-up rarely probes twice.
const USUAL_FORMS: usize = 200;

/// Fills the board.
pub fn solve(input: &Input) -> Outcome {
    let mut stacks = Stacks::of_pieces(input);
    let mut filled_cells = 0;
    let holes = input.holes();
    let fills = holes.iter().map(|hole| {
        let (form, hole_pose) = hole.shape().classify();
        let (piece, piece_pose) = stacks.take(&form)?;
        filled_cells += hole.size();
        Some(Fill {
            piece,
            turn: piece_pose.turn_to(hole_pose),
        })
    });
    Outcome {
        fills: fills.collect(),
        filled_cells,
    }
}

/// A stack of pieces for each form, all linked through one list.
struct Stacks {
    tops: FxHashMap<Canonical, Option<u32>>,
    /// For each piece, its pose and the piece below it.
    pieces: Vec<(Pose, Option<u32>)>,
}

impl Stacks {
    fn of_pieces(input: &Input) -> Self {
        let regions = input.pieces();
        let mut tops: FxHashMap<Canonical, Option<u32>> = FxHashMap::default();
        tops.reserve(regions.len().min(USUAL_FORMS));
        // Last piece first, so that the first ends up on top.
        let pieces = regions.iter().enumerate().rev().map(|(index, piece)| {
            let (form, pose) = piece.shape().classify();
            (pose, tops.entry(form).or_default().replace(index as u32))
        });
        let mut pieces: Vec<_> = pieces.collect();
        pieces.reverse();
        Self { tops, pieces }
    }

    fn take(&mut self, form: &Canonical) -> Option<(u32, Pose)> {
        let top = self.tops.get_mut(form)?;
        let piece = (*top)?;
        let (pose, below) = self.pieces[piece as usize];
        *top = below;
        Some((piece, pose))
    }
}
