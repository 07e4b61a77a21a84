//! The four directions.

use std::fmt;

use crate::lang::either;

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

    /// Up, right, down, left.
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Its index in [`Dir::CLOCKWISE`].
    ///
    /// ```
    /// use gridkit::Dir;
    ///
    /// assert_eq!(Dir::CLOCKWISE.map(Dir::clockwise_index), [0, 1, 2, 3]);
    /// ```
    pub const fn clockwise_index(self) -> usize {
        match self {
            Self::Up => 0,
            Self::Right => 1,
            Self::Down => 2,
            Self::Left => 3,
        }
    }

    /// After so many quarters of a turn: clockwise, or anticlockwise if that is negative.
    ///
    /// ```
    /// use gridkit::Dir;
    ///
    /// assert_eq!([1, -1, 6].map(|quarters| Dir::Up.turned(quarters)), [Dir::Right, Dir::Left, Dir::Down]);
    /// ```
    #[must_use]
    pub const fn turned(self, quarters: isize) -> Self {
        let own = self.clockwise_index() as isize;
        Self::CLOCKWISE[quarters.wrapping_add(own).rem_euclid(4) as usize]
    }

    /// The rows down and the columns to the right of one step.
    ///
    /// ```
    /// assert_eq!(gridkit::Dir::Left.offset(), (0, -1));
    /// ```
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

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

    /// Its word on a map that has north at the top, in the current [language](crate::lang). Each
    /// Korean one ends in 쪽, so the particles after it are always the same.
    ///
    /// ```
    /// use gridkit::Dir;
    ///
    /// assert_eq!(Dir::CLOCKWISE.map(Dir::map_word), ["north", "east", "south", "west"]);
    /// ```
    pub fn map_word(self) -> &'static str {
        either(
            ["north", "south", "west", "east"],
            ["북쪽", "남쪽", "서쪽", "동쪽"],
        )[self as usize]
    }
}

const WORDS: [&str; 4] = ["up", "down", "left", "right"];

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(WORDS[*self as usize])
    }
}
