//! Cells as 8 x 8 tiles of one word each: byte `r` is row `r`, and its bit `c` is column `c`.
//!
//! Reversing the bytes flips a tile upside down, and a flip and then a transpose is a quarter turn.

use std::mem::take;
use std::ops::Range;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::Pos;
use crate::geometry::bits::ones;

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
        Self {
            place: Pos::new(0, 0),
            bits,
        }
    }

    /// `len` cells from `col` on, which must end within one tile.
    #[inline]
    pub(super) fn strip(row: usize, col: usize, len: usize) -> Self {
        let bits = ((1 << len) - 1) << (row % SIDE * SIDE + col % SIDE);
        Self {
            place: Pos::new(row / SIDE, col / SIDE),
            bits,
        }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Pos> {
        let (top, left) = (self.place.row * SIDE, self.place.col * SIDE);
        let set = ones(self.bits).map(|bit| bit as usize);
        set.map(move |bit| Pos::new(top + bit / SIDE, left + bit % SIDE))
    }

    /// One tile if both have one place.
    fn joined(self, other: Self) -> Result<Self, (Self, Self)> {
        let both = Self {
            bits: self.bits | other.bits,
            ..self
        };
        if self.place == other.place {
            Ok(both)
        } else {
            Err((self, other))
        }
    }
}

/// Puts overlapping or unordered `parts` in order.
pub(super) fn merge(parts: impl Iterator<Item = Tile>) -> Tiles {
    // Joining neighbours first keeps a one-tile shape off the heap.
    let mut parts: Tiles = parts.coalesce(Tile::joined).collect();
    parts.sort_by_key(|part| part.place);
    parts.into_iter().coalesce(Tile::joined).collect()
}

/// The tiles of runs, each a row and its columns below `width`, that come in reading order.
pub(super) fn cover(width: usize, runs: impl Iterator<Item = (usize, Range<usize>)>) -> Tiles {
    let (mut tiles, mut runs) = (Tiles::new(), runs.peekable());
    // One band of eight rows at a time, and which of its tiles are in use.
    let (mut band, mut used) = (vec![0; width.div_ceil(SIDE)], Vec::new());
    while let Some((row, cols)) = runs.next() {
        let touched = cols.start / SIDE..cols.end.div_ceil(SIDE);
        for (col, bits) in touched.clone().zip(&mut band[touched]) {
            let (start, end) = (cols.start.max(col * SIDE), cols.end.min((col + 1) * SIDE));
            used.extend((*bits == 0).then_some(col));
            *bits |= Tile::strip(row, start, end - start).bits;
        }
        if runs
            .peek()
            .is_none_or(|(next, _)| next / SIDE != row / SIDE)
        {
            used.sort();
            let tile = |col| Tile {
                place: Pos::new(row / SIDE, col),
                bits: take(&mut band[col]),
            };
            tiles.extend(used.drain(..).map(tile));
        }
    }
    tiles
}

/// Turns a shape of `height` rows upside down.
pub(super) fn flip(tiles: &[Tile], height: usize) -> Tiles {
    let bands = height.div_ceil(SIDE);
    let spare_rows = (SIDE - height % SIDE) % SIDE;
    // The spare rows land on top, so everything moves up, in part into the tile above.
    let parts = |above: bool| {
        let from_the_bottom = tiles
            .chunk_by(|a, b| a.place.row == b.place.row)
            .rev()
            .flatten();
        from_the_bottom.filter_map(move |tile| {
            let wide = u128::from(tile.bits.swap_bytes()) << 64 >> (spare_rows * SIDE);
            let bits = if above {
                wide as u64
            } else {
                (wide >> 64) as u64
            };
            let row = || bands - 1 - tile.place.row - usize::from(above);
            (bits != 0).then(|| Tile {
                place: Pos::new(row(), tile.place.col),
                bits,
            })
        })
    };
    parts(true)
        .merge(parts(false))
        .coalesce(Tile::joined)
        .collect()
}

/// Swaps the rows and the columns of a shape.
pub(super) fn transposed(mut tiles: Tiles) -> Tiles {
    for Tile { place, bits } in &mut tiles {
        (*place, *bits) = (Pos::new(place.col, place.row), transpose(*bits));
    }
    // The sort is stable, and the columns are in order already.
    tiles.sort_by_key(|tile| tile.place.row);
    tiles
}

/// A shape within one tile, after 0, 1, 2 and 3 quarter turns.
#[inline]
pub(super) fn four_turns(bits: u64, height: usize, width: usize) -> [u64; 4] {
    let flip = |bits: u64, rows: usize| bits.swap_bytes() >> ((SIDE - rows) * SIDE);
    let quarter = transpose(flip(bits, height));
    let three_quarters = flip(transpose(bits), width);
    [
        bits,
        quarter,
        transpose(flip(quarter, width)),
        three_quarters,
    ]
}

/// Swaps rows and columns, by swapping the off-diagonal halves of 2 x 2, 4 x 4 and 8 x 8 blocks.
#[inline]
fn transpose(bits: u64) -> u64 {
    const SWAPS: [(u32, u64); 3] = [
        (7, 0x00aa_00aa_00aa_00aa),
        (14, 0x0000_cccc_0000_cccc),
        (28, 0x0000_0000_f0f0_f0f0),
    ];
    SWAPS.iter().fold(bits, |bits, &(distance, mask)| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    })
}
