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

use crate::input::{Input, Order};
use crate::rules::Outcome;

/// Follows all orders.
pub fn solve(input: &Input) -> Outcome {
    let side = input.water.height();
    let mut water = input.water.clone();
    let mut is_cloudy = Grid::from_fn(side, side, |pos| pos.row >= side - 2 && pos.col < 2);
    for Order { dir, steps } in input.orders() {
        is_cloudy.roll(dir, steps);
        for (amount, &has_cloud) in izip!(water.cells_mut(), is_cloudy.cells()) {
            *amount += u16::from(has_cloud);
        }
        let wet_diagonals = water.count_around(Compass::DIAGONALS, |&amount| amount > 0);
        let cells = izip!(
            water.cells_mut(),
            is_cloudy.cells_mut(),
            wet_diagonals.cells()
        );
        for (amount, has_cloud, &wet) in cells {
            let gained = if *has_cloud { u16::from(wet) } else { 0 };
            *has_cloud = !*has_cloud && *amount >= 2;
            let lost = if *has_cloud { 2 } else { 0 };
            *amount = *amount + gained - lost;
        }
    }
    Outcome {
        total: water.cells().iter().copied().map(u64::from).sum(),
        clouds: is_cloudy.find_all(|&has_cloud| has_cloud).collect(),
        water,
    }
}
