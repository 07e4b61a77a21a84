//! The fast solution, in O(cells) a cast.
//!
//! A level always moves the cells in the same way. So turn a grid of the cells' own numbers once for
//! each level, and it says for good where each cell's ice comes from.
//!
//! All cells melt at once, so melting has two passes: first count every cell's neighbours with ice,
//! and only then take any away.
//!
//! ```text
//! ice          neighbours with ice      after
//! 1 2 2        2 3 2                    0 2 1       The 2 in the top row keeps all its ice,
//! 2 2 2        2 4 2                    1 2 1       though its left neighbour melts away.
//! 0 2 0        2 1 2                    0 1 0
//! ```
//!
//! A lump can fill the grid, so it is measured without recursion.

use gridkit::{Dir, Grid, Pos, Turn};
use itertools::iproduct;

use crate::input::Input;
use crate::rules::Outcome;

/// Makes all casts.
pub fn solve(input: &Input) -> Outcome {
    let mut ice = input.ice.clone();
    let side = ice.height();
    let sources_by_level: Vec<_> = (0..=side.ilog2())
        .map(|level| sources(side, 1 << level))
        .collect();
    for &level in &input.levels {
        let before = ice.cells();
        ice = sources_by_level[usize::from(level)].map(|&source| before[usize::from(source)]);
        let icy_neighbours = ice.count_around(Dir::ALL, |&amount| amount > 0);
        for (amount, &icy) in ice.cells_mut().iter_mut().zip(icy_neighbours.cells()) {
            *amount = amount.saturating_sub(u8::from(icy < 3));
        }
    }
    let lumps = ice.regions(|&amount| amount > 0);
    Outcome {
        total: ice.cells().iter().map(|&amount| i64::from(amount)).sum(),
        largest_lump: lumps.iter().map(|lump| lump.size()).max().unwrap_or(0),
        ice: ice.map(|&amount| amount.into()),
    }
}

/// For each cell, the number in reading order of the cell that turns onto it.
fn sources(side: usize, block: usize) -> Grid<u16> {
    let mut numbers = Grid::from_fn(side, side, |pos| (pos.row * side + pos.col) as u16);
    for (row, col) in iproduct!((0..side).step_by(block), (0..side).step_by(block)) {
        numbers.turn_square(Pos::new(row, col), block, Turn::Quarter);
    }
    numbers
}
