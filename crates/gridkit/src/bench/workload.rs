//! Inputs for benchmarks.

use serde::{Deserialize, Serialize};

use crate::problem::generation::rng::Rng;

/// An input of the type `I` for `cargo xtask bench`, and what to measure on it.
pub struct Workload<I> {
    /// Its name in the table.
    pub name: &'static str,
    /// Makes the input of a size.
    pub make: fn(&mut Rng, usize) -> I,
    /// The measurements.
    pub measures: &'static [Measure],
}

/// A pair of things to time in one run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Measure {
    /// The whole process against an empty program, and against `solutions/right.cpp` among the
    /// fixtures if there is one.
    Startup {
        /// The size of the input.
        size: usize,
    },
    /// The fast solution against the direct one.
    Speedup {
        /// The size of the input.
        size: usize,
        /// How many times faster it should be.
        target: u32,
    },
    /// The whole process at one size against another that has ten times the work.
    Growth {
        /// The smaller size.
        from: usize,
        /// The larger size.
        to: usize,
    },
}
