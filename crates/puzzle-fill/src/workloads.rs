//! What `cargo xtask bench` measures. A size is the side of both grids.

use gridkit::Grid;
use gridkit::cli::Measure::{Growth, Speedup, Startup};
use gridkit::cli::{Measure, Workload};

use crate::Input;
use crate::generate::{chessboard, mixed};

const GROWTH: [Measure; 2] = [Growth { from: 316, to: 1000 }, Growth { from: 1000, to: 3162 }];

pub(crate) const WORKLOADS: &[Workload<Input>] = &[
    Workload {
        name: "shapes of 1 to 6 cells",
        make: mixed,
        measures: &[
            Startup { size: 50 },
            Speedup { size: 50, target: 25 },
            Speedup { size: 1000, target: 600 },
            GROWTH[0],
            GROWTH[1],
        ],
    },
    Workload {
        name: "one region",
        make: |_, side| matching(Grid::new(side, side, true)),
        measures: &GROWTH,
    },
    Workload { name: "a spiral", make: |_, side| matching(spiral(side)), measures: &GROWTH },
    Workload { name: "a chessboard", make: chessboard, measures: &GROWTH },
];

fn matching(table: Grid<bool>) -> Input {
    Input { board: table.map(|&piece| !piece), table }
}

/// Every other ring, each cut open at its top left and bridged to the ring inside it.
fn spiral(side: usize) -> Grid<bool> {
    Grid::from_fn(side, side, |pos| {
        let ring = pos.row.min(pos.col).min(side - 1 - pos.row.max(pos.col));
        (ring % 2 == 0) != (pos.col == ring && pos.row == ring + 1)
    })
}
