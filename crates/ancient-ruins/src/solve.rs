//! The fast solution, with no flood fill.
//!
//! A score asks only which pieces are in some relic, and never in which. Call a piece with two or more
//! equal neighbours a *middle*. A pair has no middle, and in a larger group each piece is a middle or
//! touches one. So the relics are just the middles and their equal neighbours. With a bit for each
//! cell, a few shifts find them all at once.
//!
//! The cells are numbered in the order of the refill, so that it only has to go through the bits:
//!
//! ```text
//! 4  9 14 19 24
//! 3  8 13 18 23
//! 2  7 12 17 22
//! 1  6 11 16 21
//! 0  5 10 15 20
//! ```

use std::cmp::Reverse;

use gridkit::{Grid, Pos};
use itertools::iproduct;

use crate::input::{Input, SIDE};
use crate::rules::Outcome;

const CELLS: usize = SIDE * SIDE;
/// What a step adds to a cell's number.
const UP: usize = 1;
const RIGHT: usize = SIDE;

/// The bottom left cell of each block, as ties prefer them: from the left, and then from the top.
const BLOCKS: [usize; 9] = [2, 1, 0, 7, 6, 5, 12, 11, 10];
/// Clockwise round the centre of the block whose bottom left cell is 0.
const RING: [usize; 8] = [0, 1, 2, 7, 12, 11, 10, 5];

/// The kind on each cell.
type Pieces = [u8; CELLS];

/// The first refill that the wall cannot complete.
#[derive(Debug)]
pub(crate) struct Shortage {
    /// From 1.
    pub(crate) round: usize,
    /// How long the wall would have to be for that refill.
    pub(crate) needed: usize,
}

/// Plays all rounds.
pub fn solve(input: &Input) -> Outcome {
    try_solve(input).expect("reading refuses a wall that runs out")
}

/// For an input whose wall is not yet known to last.
pub(crate) fn try_solve(input: &Input) -> Result<Outcome, Shortage> {
    let mut pieces = [0; CELLS];
    for (at, &kind) in input.pieces.iter() {
        pieces[number(at)] = kind;
    }
    let (mut scores, mut taken) = (Vec::new(), 0);
    for round in 1..=input.rounds {
        let Some(best) = after_the_best_move(&pieces) else {
            break;
        };
        pieces = best;
        let taken_before = taken;
        while let relics @ 1.. = relic_cells(&pieces) {
            let needed = taken + relics.count_ones() as usize;
            let spares = input.wall.get(taken..needed);
            let holes = (0..CELLS).filter(|cell| relics & (1 << cell) != 0);
            for (cell, &kind) in holes.zip(spares.ok_or(Shortage { round, needed })?) {
                pieces[cell] = kind;
            }
            taken = needed;
        }
        scores.push(taken - taken_before);
    }
    let pieces = Grid::from_fn(SIDE, SIDE, |at| pieces[number(at)]);
    Ok(Outcome { scores, pieces })
}

fn number(at: Pos) -> usize {
    at.col * RIGHT + (SIDE - 1 - at.row) * UP
}

/// The moves come in the order that ties prefer, and the first of the best is kept.
fn after_the_best_move(pieces: &Pieces) -> Option<Pieces> {
    let value = |pieces: &Pieces| relic_cells(pieces).count_ones();
    iproduct!(1..=3, BLOCKS)
        .map(|(quarters, block)| turned(pieces, block, quarters))
        .min_by_key(|pieces| Reverse(value(pieces)))
        .filter(|pieces| value(pieces) > 0)
}

/// A quarter of a turn moves each piece of the ring two places on.
fn turned(pieces: &Pieces, block: usize, quarters: usize) -> Pieces {
    let mut turned = *pieces;
    for (place, from) in RING.into_iter().enumerate() {
        let to = RING[(place + 2 * quarters) % RING.len()];
        turned[block + to] = pieces[block + from];
    }
    turned
}

/// A bit for each cell whose piece is in a relic.
fn relic_cells(pieces: &Pieces) -> u32 {
    const TOP_ROW: u32 = 0b10000_10000_10000_10000_10000;
    // The cells that have an equal neighbour on that side.
    let up = equal_to_the_cell_at(UP, pieces) & !TOP_ROW;
    let right = equal_to_the_cell_at(RIGHT, pieces);
    let (down, left) = (up << UP, right << RIGHT);
    let middles = (up & down) | (left & right) | ((up | down) & (left | right));
    middles
        | (up & (middles >> UP))
        | (down & (middles << UP))
        | (right & (middles >> RIGHT))
        | (left & (middles << RIGHT))
}

fn equal_to_the_cell_at(step: usize, pieces: &Pieces) -> u32 {
    (0..CELLS - step)
        .map(|cell| u32::from(pieces[cell] == pieces[cell + step]) << cell)
        .sum()
}
