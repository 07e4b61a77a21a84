//! Sets of cells. The rules spread the virus up to 37,820 times for one answer, so a set is one word,
//! and all its cells take a step at once.

use gridkit::Pos;

use crate::input::MAX_SIDE;

const _: () = assert!(MAX_SIDE == 8, "a row is a byte");

/// Some cells of an 8 × 8 grid: a bit for each, in reading order from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellSet {
    bits: u64,
}

impl CellSet {
    pub(crate) const FIRST_ROW: Self = Self { bits: 0xff };
    pub(crate) const FIRST_COLUMN: Self = Self {
        bits: 0x0101_0101_0101_0101,
    };

    pub(crate) fn only(at: Pos) -> Self {
        Self {
            bits: 1 << (at.row * MAX_SIDE + at.col),
        }
    }

    pub(crate) fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub(crate) fn contains(self, at: Pos) -> bool {
        self.bits & Self::only(at).bits != 0
    }

    /// In reading order.
    pub(crate) fn first(self) -> Option<Pos> {
        let bit = self.bits.trailing_zeros() as usize;
        (self.bits != 0).then_some(Pos::new(bit / MAX_SIDE, bit % MAX_SIDE))
    }

    /// In reading order.
    pub(crate) fn iter(self) -> impl Iterator<Item = Pos> {
        std::iter::successors(self.first(), move |&at| self.after(at).first())
    }

    /// Those that come later than `at` in reading order.
    pub(crate) fn after(self, at: Pos) -> Self {
        let own = Self::only(at).bits;
        Self {
            bits: self.bits & !(own | (own - 1)),
        }
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self {
            bits: self.bits | other.bits,
        }
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self {
            bits: self.bits & !other.bits,
        }
    }

    /// Those that are above, below, left or right of one of `others`.
    pub(crate) fn next_to(self, others: Self) -> Self {
        let around = sideways(others.bits) | up_and_down(others.bits);
        Self {
            bits: self.bits & around,
        }
    }

    /// Those that touch one of `others` at a corner.
    pub(crate) fn diagonal_to(self, others: Self) -> Self {
        Self {
            bits: self.bits & up_and_down(sideways(others.bits)),
        }
    }

    /// Its connected parts, in the order of their first cells.
    pub(crate) fn areas(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let before = self;
            let mut edge = Self::only(self.first()?);
            while !edge.is_empty() {
                self = self.without(edge);
                edge = self.next_to(edge);
            }
            Some(before.without(self))
        })
    }
}

impl FromIterator<Pos> for CellSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let none = Self { bits: 0 };
        cells.into_iter().map(Self::only).fold(none, Self::with)
    }
}

/// The mask keeps a step off the end of a row out of the next row.
fn sideways(bits: u64) -> u64 {
    let not_first = !CellSet::FIRST_COLUMN.bits;
    ((bits << 1) & not_first) | ((bits & not_first) >> 1)
}

fn up_and_down(bits: u64) -> u64 {
    (bits << MAX_SIDE) | (bits >> MAX_SIDE)
}

#[cfg(test)]
mod tests {
    use gridkit::{Compass, Grid};
    use itertools::Itertools;

    use super::*;

    #[test]
    fn each_cell_has_the_neighbours_that_a_grid_gives_it() {
        let grid = Grid::new(MAX_SIDE, MAX_SIDE, ());
        let all: CellSet = grid.positions().collect();
        for at in grid.positions() {
            let cell = CellSet::only(at);
            let corners = Compass::DIAGONALS.map(|dir| grid.step(at, dir));
            assert_eq!(all.next_to(cell), grid.neighbours(at).collect());
            assert_eq!(
                all.diagonal_to(cell),
                corners.into_iter().flatten().collect()
            );
            let later = grid.positions().filter(|&other| other > at);
            assert_eq!(all.after(at).iter().collect_vec(), later.collect_vec());
        }
    }

    #[test]
    fn areas_join_neither_at_corners_nor_across_the_edge() {
        let grid: Grid<char> = "oo.....o o.o...oo".parse().expect("a grid");
        let cells: CellSet = grid.find_all(|&cell| cell == 'o').collect();
        assert_eq!(cells.areas().map(CellSet::len).collect_vec(), [3, 3, 1]);
    }
}
