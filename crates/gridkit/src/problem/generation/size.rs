//! What `--size` sets.

use crate::lang::either;

/// What the size of a generated input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// The side of a square, which may be fixed.
    Side,
    /// The side of a square that has a centre.
    OddSide,
    /// N, for a square whose side is 2^N.
    Exponent,
    /// The greater of a rectangle's two sides.
    LongerSide,
    /// The number of rounds.
    Rounds,
}

impl Size {
    pub(crate) fn allows(self, size: usize) -> bool {
        self != Self::OddSide || size % 2 == 1
    }

    /// What a size is, in the current language.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Side => either("the side", "한 변의 길이"),
            Self::OddSide => either("an odd side", "한 변의 길이, 홀수만"),
            Self::Exponent => either("N, for a side of 2^N", "한 변이 2^N일 때의 N"),
            Self::LongerSide => either("the longer side", "긴 변의 길이"),
            Self::Rounds => either("the number of rounds", "턴 수"),
        }
    }
}
