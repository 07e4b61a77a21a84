//! Games that last long, which chance never gives.
//!
//! With L = R = 1, a 99 turns a 100 beside it into a 99, since the half is dropped. So a wave runs
//! through the 100s, a cell a day. A 98 at a dead end waits for it, and then sends a wave back.
//!
//! ```text
//! 100 100 100 100  98  96      The waves run to and fro along the top and the left edge, and
//! 100   0 100   0   0   0      each sets off the next. All of them also pass through the gap
//!  99   0 100 100 100 100      in the wall of 0s, and cross the whole field.
//!  97   0 100 100 100 100
//! ```

use gridkit::{Grid, Pos};

use crate::input::{Input, MAX_POPULATION};

/// Too far from every wave's population for a border to open.
pub(crate) const WALL: u32 = 0;

/// Up to `count` waves, which must be fewer than 99. The top row has 100s up to the column `turn`.
pub(crate) fn waves(side: usize, turn: usize, count: usize) -> Input {
    let start_of = |wave: usize| {
        if wave <= count {
            MAX_POPULATION - wave as u32
        } else {
            WALL
        }
    };
    let population = |Pos { row, col }| match (row, col) {
        (0, _) if col > turn => start_of(2 * (col - turn)),
        (2.., 0) => start_of(2 * row - 3),
        (0, _) | (1, 0 | 2) | (2.., 2..) => MAX_POPULATION,
        _ => WALL,
    };
    Input {
        populations: Grid::from_fn(side, side, population),
        low: 1,
        high: 1,
    }
}
