//! What `cargo xtask bench` measures. A size is N.

use gridkit::cli::Measure::{Growth, Speedup, Startup};
use gridkit::cli::Workload;

use crate::Input;
use crate::generate::{class, random};

pub(crate) const WORKLOADS: &[Workload<Input>] = &[
    Workload {
        name: "random likes",
        make: random,
        measures: &[
            Startup { size: 20 },
            Speedup { size: 20, target: 25 },
            Speedup { size: 200, target: 2500 },
            Growth { from: 316, to: 1000 },
            Growth { from: 632, to: 2000 },
        ],
    },
    Workload {
        name: "all like the same four",
        make: |rng, side| class(rng, side, |_, _| vec![0, 1, 2, 3]),
        measures: &[Growth { from: 316, to: 1000 }, Growth { from: 632, to: 2000 }],
    },
];
