//! The fast solution: what a camera sees does not depend on the others, so work it out only once.
//!
//! Sight passes through cameras, and walls never move. So each camera has at most four fixed views, 32
//! in all, and the search need not look at the map again. It takes one view of each camera away from
//! the open cells, and counts what is left:
//!
//! ```text
//! open          A looks down    B looks left    blind
//! A o o B       . . . .         . x x .         . . . .
//! o # o o   -   x . . .     -   . . . .     =   . . o o
//! ```
//!
//! Views overlap, so a camera's widest is not always its best, and all 4^8 = 65,536 choices are tried.
//! The office has at most 64 cells. A set of them is one word, and taking a view away is one operation,
//! which leaves the caller's set as it was.

use gridkit::{Dir, Pos};

use crate::input::{Input, MAX_SIDE, OPEN, WALL};
use crate::rules::Outcome;

/// For kinds 1 to 5, the ways of one turn: a bit for each of up, right, down and left, from the lowest.
const FIRST_TURNS: [u8; 5] = [0b0001, 0b0101, 0b0011, 0b0111, 0b1111];

/// Counts the blind cells of every choice of turns.
pub fn solve(input: &Input) -> Outcome {
    let open = CellSet::of(input.cells.find_all(|&cell| cell == OPEN));
    let clear = CellSet::of(input.cells.find_all(|&cell| cell != WALL));
    let of_camera = |at| views(at, input.cells[at], clear);
    let cameras: Vec<_> = input.cameras().map(of_camera).collect();
    let mut counts = Vec::with_capacity(cameras.iter().map(Vec::len).product());
    search(&cameras, open, &mut counts);
    Outcome {
        best: counts.iter().copied().min().unwrap_or(0),
        counts,
    }
}

/// What a camera sees in each of its different turns.
fn views(at: Pos, kind: u8, clear: CellSet) -> Vec<CellSet> {
    let lines = Dir::CLOCKWISE.map(|way| CellSet::of([at]).swept(way, clear));
    let first = FIRST_TURNS[usize::from(kind) - 1];
    let turned = |&ways: &u8| Some(((ways << 1) | (ways >> 3)) & 0b1111).filter(|&it| it != first);
    let view = |ways: u8| {
        let own = (0..4).filter(|way| (ways >> way) & 1 == 1);
        own.map(|way| lines[way]).fold(CellSet::NONE, CellSet::with)
    };
    let turns = std::iter::successors(Some(first), turned);
    turns.map(view).collect()
}

fn search(cameras: &[Vec<CellSet>], blind: CellSet, counts: &mut Vec<u8>) {
    match cameras {
        [] => counts.push(blind.len()),
        [views, later @ ..] => {
            for &view in views {
                search(later, blind.without(view), counts);
            }
        }
    }
}

/// Some cells of an 8 × 8 grid: a byte for each row, and a bit of that for each column.
#[derive(Clone, Copy, PartialEq)]
struct CellSet(u64);

const _: () = assert!(MAX_SIDE == 8, "a row is a byte");

impl CellSet {
    const NONE: Self = Self(0);
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

    fn of(cells: impl IntoIterator<Item = Pos>) -> Self {
        let only = |at: Pos| Self(1 << (at.row * MAX_SIDE + at.col));
        cells.into_iter().map(only).fold(Self::NONE, Self::with)
    }

    fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The cells that these pass over, moving one `way` for as long as they stay on `clear` cells.
    fn swept(mut self, way: Dir, clear: Self) -> Self {
        let mut passed = Self::NONE;
        while self != Self::NONE {
            // The mask keeps a step off the end of a row out of the next row.
            let moved = match way {
                Dir::Up => self.0 >> MAX_SIDE,
                Dir::Down => self.0 << MAX_SIDE,
                Dir::Left => (self.0 & !Self::FIRST_COLUMN) >> 1,
                Dir::Right => (self.0 << 1) & !Self::FIRST_COLUMN,
            };
            self = Self(moved & clear.0);
            passed = passed.with(self);
        }
        passed
    }
}
