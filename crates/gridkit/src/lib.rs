//! Grids, moves across them, connected regions, shapes and a number scanner for grid problems.
//!
//! There is one coordinate convention: a [`Pos`] is a row and a column, counted from 0 at the top
//! left. Only its `Display` counts from 1, as problem statements do. Two cells are neighbours when
//! they share an edge, and every [`Turn`] is clockwise.
//!
//! ```
//! use gridkit::Grid;
//!
//! let grid = Grid::from_rows([
//!     [1, 1, 0, 0, 1],
//!     [1, 0, 0, 1, 1],
//! ])?;
//! let regions = grid.regions(|&cell| cell == 1);
//! let shapes: Vec<_> = regions.iter().map(|region| region.shape()).collect();
//!
//! assert_ne!(shapes[0], shapes[1]);
//! assert_eq!(shapes[0].canonical(), shapes[1].canonical());
//! # Ok::<(), gridkit::GridError>(())
//! ```
//!
//! The feature `problem` adds formats, generation, [rules] and replays, which do no I/O and compile
//! to WebAssembly. `cli` adds the command line of a solver, and `testing` what its tests share.

// Without a command line, nothing asks for replays as text or for timings.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unreachable_pub))]

#[cfg(feature = "problem")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "problem")]
pub mod cli;
pub mod lang;
#[cfg(feature = "problem")]
#[doc(hidden)]
pub mod protocol;
#[cfg(feature = "problem")]
pub mod rules;
#[cfg(feature = "testing")]
pub mod testing;

mod geometry;
#[cfg(feature = "problem")]
mod problem;
mod scan;

pub use geometry::*;
pub use scan::{InputError, Scanner, is_blank};
