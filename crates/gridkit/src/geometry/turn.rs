//! Turns by multiples of 90 degrees.

/// A clockwise turn.
///
/// ```
/// use gridkit::Turn;
///
/// assert_eq!(Turn::ALL.map(Turn::degrees), [0, 90, 180, 270]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    /// No turn.
    Zero,
    /// 90 degrees.
    Quarter,
    /// 180 degrees.
    Half,
    /// 270 degrees.
    ThreeQuarters,
}

impl Turn {
    /// The four turns, smallest first.
    pub const ALL: [Self; 4] = [Self::Zero, Self::Quarter, Self::Half, Self::ThreeQuarters];

    /// 0, 90, 180 or 270.
    pub const fn degrees(self) -> u32 {
        self as u32 * 90
    }
}
