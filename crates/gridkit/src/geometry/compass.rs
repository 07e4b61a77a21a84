//! The eight directions.

use std::fmt;

use crate::Dir;
use crate::lang::either;

/// A way to one of the eight cells around a cell. `dir as usize` is its index in [`Compass::ALL`].
///
/// Statements number them from any start and in either sense, and [`Compass::turned`] reads both:
///
/// ```
/// use gridkit::Compass;
///
/// let clockwise_from_left = |number: isize| Compass::Left.turned(number - 1);
/// assert_eq!(clockwise_from_left(4), Compass::UpRight);
/// assert_eq!(Compass::Up.turned(-1).to_string(), "up-left");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "their names say it all")]
pub enum Compass {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

const WORDS: [&str; 8] = [
    "up",
    "up-right",
    "right",
    "down-right",
    "down",
    "down-left",
    "left",
    "up-left",
];
const KOREAN_WORDS: [&str; 8] = [
    "위쪽",
    "오른쪽 위",
    "오른쪽",
    "오른쪽 아래",
    "아래쪽",
    "왼쪽 아래",
    "왼쪽",
    "왼쪽 위",
];

impl Compass {
    /// Clockwise from up.
    pub const ALL: [Self; 8] = {
        use Compass::*;
        [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft]
    };

    /// Clockwise from up-right.
    pub const DIAGONALS: [Self; 4] = [Self::UpRight, Self::DownRight, Self::DownLeft, Self::UpLeft];

    /// After so many eighths of a turn: clockwise, or anticlockwise if that is negative.
    #[must_use]
    #[inline]
    pub const fn turned(self, eighths: isize) -> Self {
        Self::ALL[eighths.wrapping_add(self as isize).rem_euclid(8) as usize]
    }

    /// The rows down and the columns to the right of one step.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        // Unless it is a constant, the table is built on the stack for each step.
        const OFFSETS: [(isize, isize); 8] = [
            (-1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
            (1, 0),
            (1, -1),
            (0, -1),
            (-1, -1),
        ];
        OFFSETS[self as usize]
    }

    /// The same direction as a [`Dir`], unless it is diagonal. `into` goes the other way.
    ///
    /// ```
    /// use gridkit::{Compass, Dir};
    ///
    /// assert_eq!(Compass::from(Dir::Left).straight(), Some(Dir::Left));
    /// assert_eq!(Compass::UpLeft.straight(), None);
    /// ```
    pub fn straight(self) -> Option<Dir> {
        (self as usize)
            .is_multiple_of(2)
            .then_some(Dir::CLOCKWISE[self as usize / 2])
    }

    /// Its word in the current [language](crate::lang). `Display` is always English.
    pub fn word(self) -> &'static str {
        either(WORDS, KOREAN_WORDS)[self as usize]
    }

    /// Its word as a way to go, which in Korean takes a particle: `왼쪽으로`, `왼쪽 위로`.
    pub fn towards(self) -> String {
        let particle = if self.straight().is_some() {
            "으로"
        } else {
            "로"
        };
        format!("{}{}", self.word(), either("", particle))
    }
}

impl From<Dir> for Compass {
    #[inline]
    fn from(dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::Up,
            Dir::Down => Self::Down,
            Dir::Left => Self::Left,
            Dir::Right => Self::Right,
        }
    }
}

impl fmt::Display for Compass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(WORDS[*self as usize])
    }
}
