//! Cells as 8 x 8 tiles of one word each: byte `r` is row `r`, and its bit `c` is column `c`.
//!
//! Reversing the bytes flips a tile upside down, and a flip and then a transpose is a quarter turn.

use std::ops::Range;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::Pos;
use crate::bits::ones;

pub(super) const SIDE: usize = 8;

/// Sorted, with no place twice and no empty tile, so equal sets of cells are equal lists.
pub(super) type Tiles = SmallVec<[Tile; 1]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tile {
    /// Counted in tiles.
    place: Pos,
    pub(super) bits: u64,
}

impl Tile {
    /// The tile at the top left.
    #[inline]
    pub(super) fn first(bits: u64) -> Self {
        Self { place: Pos::new(0, 0), bits }
    }

    /// `len` cells from `col` on, which must end within one tile.
    #[inline]
    pub(super) fn strip(row: usize, col: usize, len: usize) -> Self {
        let bits = ((1 << len) - 1) << (row % SIDE * SIDE + col % SIDE);
        Self { place: Pos::new(row / SIDE, col / SIDE), bits }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Pos> {
        let (top, left) = (self.place.row * SIDE, self.place.col * SIDE);
        let set = ones(self.bits).map(|bit| bit as usize);
        set.map(move |bit| Pos::new(top + bit / SIDE, left + bit % SIDE))
    }

    pub(super) fn transposed(self) -> Self {
        Self { place: Pos::new(self.place.col, self.place.row), bits: transpose(self.bits) }
    }
}

/// Puts overlapping, unordered or empty `parts` in order.
pub(super) fn merge(parts: impl Iterator<Item = Tile>) -> Tiles {
    let same_place = |a: Tile, b: Tile| {
        if a.place == b.place { Ok(Tile { bits: a.bits | b.bits, ..a }) } else { Err((a, b)) }
    };
    // Joining neighbours first keeps a one-tile shape off the heap.
    let mut parts: Tiles = parts.filter(|part| part.bits != 0).coalesce(same_place).collect();
    parts.sort_by_key(|part| part.place);
    parts.into_iter().coalesce(same_place).collect()
}

/// The tiles of runs, each a row and its columns, that come in reading order.
pub(super) fn cover(runs: impl Iterator<Item = (usize, Range<usize>)>) -> Tiles {
    let strips = |(row, cols): (usize, Range<usize>)| {
        (cols.start / SIDE..cols.end.div_ceil(SIDE)).map(move |tile| {
            let start = cols.start.max(tile * SIDE);
            Tile::strip(row, start, cols.end.min((tile + 1) * SIDE) - start)
        })
    };
    // Merging a band of eight rows at a time keeps the sort short.
    let bands = runs.chunk_by(|(row, _)| row / SIDE);
    bands.into_iter().flat_map(|(_, band)| merge(band.flat_map(strips))).collect()
}

/// Turns a shape of `height` rows upside down.
pub(super) fn flip(tiles: &[Tile], height: usize) -> Tiles {
    let bands = height.div_ceil(SIDE);
    let spare_rows = (SIDE - height % SIDE) % SIDE;
    merge(tiles.iter().flat_map(|tile| {
        // The spare rows land on top, so everything moves up, in part into the tile above.
        let row = bands - 1 - tile.place.row;
        let wide = u128::from(tile.bits.swap_bytes()) << 64 >> (spare_rows * SIDE);
        [(row.wrapping_sub(1), wide as u64), (row, (wide >> 64) as u64)]
            .map(|(row, bits)| Tile { place: Pos::new(row, tile.place.col), bits })
    }))
}

/// A shape within one tile, after 0, 1, 2 and 3 quarter turns.
#[inline]
pub(super) fn four_turns(bits: u64, height: usize, width: usize) -> [u64; 4] {
    let flip = |bits: u64, rows: usize| bits.swap_bytes() >> ((SIDE - rows) * SIDE);
    let quarter = transpose(flip(bits, height));
    let three_quarters = flip(transpose(bits), width);
    [bits, quarter, transpose(flip(quarter, width)), three_quarters]
}

/// Swaps rows and columns, by swapping the off-diagonal halves of 2 x 2, 4 x 4 and 8 x 8 blocks.
#[inline]
fn transpose(bits: u64) -> u64 {
    const SWAPS: [(u32, u64); 3] =
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)];
    SWAPS.iter().fold(bits, |bits, &(distance, mask)| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    })
}
