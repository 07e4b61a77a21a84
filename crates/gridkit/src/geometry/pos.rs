//! Positions and rectangles.

use std::fmt;

use super::compass::Compass;

/// A cell's row and column, counted from 0 at the top left. Positions sort in reading order.
///
/// ```
/// use gridkit::{Dir, Pos};
///
/// let corner = Pos::new(0, 0);
/// assert_eq!(corner.step(Dir::Down), Some(Pos::new(1, 0)));
/// assert_eq!(corner.step(Dir::Up), None);
/// assert_eq!(corner.to_string(), "(1,1)"); // People count from 1.
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl Pos {
    /// The position in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The position in `row` and `col` as most statements count them, from 1. Neither may be 0.
    ///
    /// ```
    /// use gridkit::Pos;
    ///
    /// assert_eq!(Pos::from_one_based([1, 3]), Pos::new(0, 2));
    /// assert_eq!(Pos::new(0, 2).one_based(), [1, 3]);
    /// ```
    pub const fn from_one_based([row, col]: [usize; 2]) -> Self {
        Self::new(row - 1, col - 1)
    }

    /// Its row and its column, counted from 1. [`Pos::from_one_based`] goes the other way.
    pub const fn one_based(self) -> [usize; 2] {
        [self.row + 1, self.col + 1]
    }

    /// The next position towards a [`Dir`](crate::Dir) or a [`Compass`], unless a coordinate would leave
    /// the range of `usize`.
    #[inline]
    pub fn step(self, dir: impl Into<Compass>) -> Option<Self> {
        let (down, right) = dir.into().offset();
        Some(Self::new(
            self.row.checked_add_signed(down)?,
            self.col.checked_add_signed(right)?,
        ))
    }

    /// The rows plus the columns that lie between two positions.
    ///
    /// ```
    /// use gridkit::Pos;
    ///
    /// assert_eq!(Pos::new(0, 4).manhattan(Pos::new(2, 1)), 5);
    /// ```
    pub const fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row as u128 + 1, self.col as u128 + 1)
    }
}

/// A rectangle of cells, such as the bounding box of a [`Region`](crate::Region).
///
/// ```
/// use gridkit::{Pos, Rect};
///
/// let square = Rect { top_left: Pos::new(1, 1), height: 2, width: 2 };
/// assert!(square.contains(Pos::new(2, 2)) && !square.contains(Pos::new(0, 1)));
/// assert_eq!(square.positions().nth(2), Some(Pos::new(2, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its first cell.
    pub top_left: Pos,
    /// Its number of rows.
    pub height: usize,
    /// Its number of columns.
    pub width: usize,
}

impl Rect {
    /// Whether `pos` is one of its cells.
    pub fn contains(self, pos: Pos) -> bool {
        pos.row.wrapping_sub(self.top_left.row) < self.height
            && pos.col.wrapping_sub(self.top_left.col) < self.width
    }

    /// Its cells, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let Pos {
            row: top,
            col: left,
        } = self.top_left;
        (top..top + self.height)
            .flat_map(move |row| (left..left + self.width).map(move |col| Pos::new(row, col)))
    }
}
