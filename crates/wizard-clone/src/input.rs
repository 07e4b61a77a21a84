//! The fish and the shark at the start.

use gridkit::{Compass, Pos};

pub(crate) const SIDE: usize = 4;
/// The fish at most double in a round, so that a `u128` always counts them.
pub(crate) const MAX_ROUNDS: usize = 100;
pub(crate) const JUDGED_FISH: u128 = 1_000_000;

/// The fish, the shark, and the number of rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) rounds: usize,
    /// As written.
    pub(crate) lines: Vec<[usize; 3]>,
    pub(crate) shark: Pos,
}

impl Input {
    pub(crate) fn fish(&self) -> impl Iterator<Item = (Pos, Compass)> {
        self.lines.iter().map(|&[row, col, dir]| {
            (
                Pos::from_one_based([row, col]),
                Compass::Left.turned(dir as isize - 1),
            )
        })
    }
}
