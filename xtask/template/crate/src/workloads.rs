//! What `cargo xtask bench` measures. A size is N.

use gridkit::cli::Measure::{Speedup, Startup};
use gridkit::cli::Workload;

use crate::Input;
use crate::generate::scattered;

pub(crate) const WORKLOADS: &[Workload<Input>] = &[Workload {
    name: "scattered walls",
    make: scattered,
    measures: &[Startup { size: 20 }, Speedup { size: 20, target: 10 }],
}];
