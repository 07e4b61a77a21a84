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
//! The `cli` feature adds what solver binaries share, and `testing` what their tests share.

#[cfg(feature = "cli")]
pub mod cli;
pub mod lang;
#[cfg(feature = "testing")]
pub mod testing;

mod around;
mod bits;
mod blank;
mod bounce;
mod compass;
mod distances;
mod error;
mod grid;
mod moves;
mod padded;
mod pos;
mod rearrange;
mod regions;
mod scan;
mod search;
mod shape;
mod turn;

pub use blank::is_blank;
pub use bounce::Bounce;
pub use compass::Compass;
pub use error::InputError;
pub use grid::{Grid, GridError};
pub use moves::spiral;
pub use padded::{Padded, Slot};
pub use pos::{Dir, Pos, Rect};
pub use regions::{Region, Regions};
pub use scan::Scanner;
pub use search::Search;
pub use shape::{Canonical, Pose, Shape};
pub use turn::Turn;
