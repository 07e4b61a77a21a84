//! The fast solution, in O(N²) an order.
//!
//! Keep the clouds as a grid, and not as a list. All move alike, so the move rolls that whole grid.
//! And "was it rained on?" is then one look, where a list would have to be searched for every cell.
//!
//! Rain comes first for all cells, and only then the counting, since rain can wet a dry neighbour.
//! What follows depends on nothing but the cell itself:
//!
//! ```text
//! under a cloud        gains its wet diagonals, and has no cloud next
//! else, 2 or more      loses 2, and has a cloud next
//! ```

use gridkit::{Compass, Grid};
use itertools::izip;

use crate::Input;

/// What is there after the last order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Of all water: the answer.
    pub total: u64,
    pub(crate) water: Grid<u16>,
    pub(crate) clouds: Grid<bool>,
}

/// Follows all orders.
pub fn solve(input: &Input) -> Outcome {
    let (mut water, side) = (input.water.clone(), input.water.height());
    let mut clouds = Grid::from_fn(side, side, |pos| pos.row >= side - 2 && pos.col < 2);
    for (dir, steps) in input.orders() {
        clouds.roll(dir, steps);
        for (amount, &cloud) in izip!(water.cells_mut(), clouds.cells()) {
            *amount += u16::from(cloud);
        }
        let wet = water.count_around(Compass::DIAGONALS, |&amount| amount > 0);
        for (amount, cloud, &wet) in izip!(water.cells_mut(), clouds.cells_mut(), wet.cells()) {
            let gains = if *cloud { u16::from(wet) } else { 0 };
            *cloud = !*cloud && *amount >= 2;
            *amount = *amount + gains - if *cloud { 2 } else { 0 };
        }
    }
    Outcome {
        total: water.cells().iter().map(|&it| u64::from(it)).sum(),
        water,
        clouds,
    }
}
