//! Which holes and pieces share a shape, and what follows from that.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::figures::Figures;
use crate::rules::{Fill, Puzzle};

/// Why a hole stays open.
#[derive(Clone, Copy)]
pub(super) enum Miss<'a> {
    NoSuchShape,
    /// These pieces would fit if they were flipped.
    OnlyMirrorImage {
        pieces: &'a [u32],
    },
    /// These pieces would fit, and are in earlier holes.
    AllUsed {
        pieces: &'a [u32],
    },
}

impl<'a> Miss<'a> {
    /// For a hole that nothing fills.
    pub(super) fn of(puzzle: &'a Puzzle, hole: usize) -> Self {
        let shape = &puzzle.holes.get(hole).shape;
        let mirror_image = shape.flipped_top_bottom();
        match (
            puzzle.pieces.turns_of(shape),
            puzzle.pieces.turns_of(&mirror_image),
        ) {
            ([], []) => Self::NoSuchShape,
            ([], pieces) => Self::OnlyMirrorImage { pieces },
            (pieces, _) => Self::AllUsed { pieces },
        }
    }
}

pub(super) fn latest_miss(puzzle: &Puzzle) -> Option<Miss<'_>> {
    let hole = puzzle.latest_hole()?;
    puzzle.fills[hole].is_none().then(|| Miss::of(puzzle, hole))
}

/// The piece that lies in `hole` now.
pub(super) fn placed_in(puzzle: &Puzzle, hole: usize) -> Option<Fill> {
    let fill = (*puzzle.fills.get(hole)?)?;
    puzzle.is_used[fill.piece as usize].then_some(fill)
}

/// The hole that `piece` is in or will go to. The pieces of a shape go to its holes in order.
pub(super) fn destination(puzzle: &Puzzle, piece: usize) -> Option<usize> {
    let shape = &puzzle.pieces.get(piece).shape;
    let rank = puzzle
        .pieces
        .turns_of(shape)
        .binary_search(&(piece as u32))
        .ok()?;
    let hole = puzzle.holes.turns_of(shape).get(rank)?;
    Some(*hole as usize)
}

/// Whether the pieces of this hole's shape run out, so that right solutions may fill different ones.
pub(super) fn is_a_choice(puzzle: &Puzzle, hole: usize) -> bool {
    let shape = &puzzle.holes.get(hole).shape;
    (1..puzzle.holes.turns_of(shape).len()).contains(&puzzle.pieces.turns_of(shape).len())
}

/// `fact` of a figure, worked out only once for a large one. Each of its cells asks, and classifying
/// a shape takes as long as it is large.
pub(super) fn once_if_large<T: Copy>(
    figures: &Figures,
    fact: impl Fn(usize) -> T,
) -> impl Fn(usize) -> T {
    const LARGE: usize = 64;
    let known = RefCell::new(FxHashMap::default());
    move |index| {
        if figures.get(index).size < LARGE {
            return fact(index);
        }
        *known
            .borrow_mut()
            .entry(index)
            .or_insert_with(|| fact(index))
    }
}

#[test]
fn a_piece_goes_to_its_destination() {
    use gridkit::rules::Rules;

    for fixture in gridkit::testing::fixtures::<crate::Solver>() {
        let end = Puzzle::watch(&fixture.input, |_| {});
        for piece in 0..end.pieces.len() {
            let holds_it =
                |fill: &Option<Fill>| fill.is_some_and(|fill| fill.piece as usize == piece);
            let hole = end.fills.iter().position(holds_it);
            assert_eq!(destination(&end, piece), hole, "{}", fixture.name);
        }
    }
}
