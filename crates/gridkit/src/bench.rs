//! What `cargo xtask bench` needs from inside a solver.

pub(crate) mod speedup;
mod timings;
pub(crate) mod workload;

pub use timings::{Timings, median};
