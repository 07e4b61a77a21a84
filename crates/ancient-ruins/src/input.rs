//! What a game starts from. `format.rs` reads and writes it.

use std::ops::RangeInclusive;

use gridkit::Grid;

pub(crate) const SIDE: usize = 5;
pub(crate) const KINDS: RangeInclusive<u8> = 1..=7;

/// The judge's ranges of K and M.
pub(crate) const JUDGED_ROUNDS: RangeInclusive<usize> = 1..=10;
pub(crate) const JUDGED_WALL: RangeInclusive<usize> = 10..=300;

/// Our own limits of K and M.
pub(crate) const MAX_ROUNDS: usize = 100;
pub(crate) const MAX_WALL: usize = 3000;

/// A site, and a wall that lasts for the whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// K. The game may end sooner.
    pub(crate) rounds: usize,
    /// The kind of each cell's piece.
    pub(crate) pieces: Grid<u8>,
    /// The kinds of the spare pieces, in the order in which they are taken.
    pub(crate) wall: Vec<u8>,
}
