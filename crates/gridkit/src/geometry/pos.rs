//! Positions, directions and rectangles.

use std::fmt;

use crate::lang::either;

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

    /// The next position towards `dir`, unless a coordinate would leave the range of `usize`.
    #[inline]
    pub fn step(self, dir: Dir) -> Option<Self> {
        let Self { row, col } = self;
        Some(match dir {
            Dir::Up => Self::new(row.checked_sub(1)?, col),
            Dir::Down => Self::new(row.checked_add(1)?, col),
            Dir::Left => Self::new(row, col.checked_sub(1)?),
            Dir::Right => Self::new(row, col.checked_add(1)?),
        })
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row as u128 + 1, self.col as u128 + 1)
    }
}

/// One of the four ways to a neighbour. `dir as usize` is its index in [`Dir::ALL`].
///
/// ```
/// use gridkit::Dir;
///
/// assert_eq!(Dir::Left.opposite().to_string(), "right");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dir {
    /// To the row before.
    Up,
    /// To the row after.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
}

impl Dir {
    /// Up, down, left, right: the order of every list of neighbours.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Its word in the current [language](crate::lang). `Display` is always English.
    pub fn word(self) -> &'static str {
        either(WORDS, ["위쪽", "아래쪽", "왼쪽", "오른쪽"])[self as usize]
    }
}

const WORDS: [&str; 4] = ["up", "down", "left", "right"];

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(WORDS[*self as usize])
    }
}

/// A rectangle of cells, such as the bounding box of a [`Region`](crate::Region).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its first cell.
    pub top_left: Pos,
    /// Its number of rows.
    pub height: usize,
    /// Its number of columns.
    pub width: usize,
}
