//! What `cargo xtask bench` measures. A size is N, and all sharks start on one colour.

use gridkit::cli::Measure::{Growth, Speedup, Startup};
use gridkit::cli::Workload;

use crate::Input;
use crate::generate::on_one_colour;

pub(crate) const WORKLOADS: &[Workload<Input>] = &[
    Workload {
        name: "M = N²/2, k = 1000",
        make: |rng, side| on_one_colour(rng, side, side * side / 2, 1000),
        measures: &[Startup { size: 20 }, Speedup { size: 20, target: 8 }],
    },
    // Here scents fade, so no rounds can be skipped.
    Workload {
        name: "M = N²/2, k = 100",
        make: |rng, side| on_one_colour(rng, side, side * side / 2, 100),
        measures: &[Startup { size: 20 }, Speedup { size: 20, target: 8 }],
    },
    Workload {
        name: "M = N²/100, k = 100",
        make: |rng, side| on_one_colour(rng, side, side * side / 100, 100),
        measures: &[
            Speedup { size: 1000, target: 50 },
            Growth { from: 100, to: 316 },
            Growth { from: 316, to: 1000 },
            Growth { from: 1000, to: 3162 },
        ],
    },
];
