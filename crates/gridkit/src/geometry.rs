//! The ground floor: grids, moves across them, regions and shapes.

mod around;
mod bits;
mod bounce;
mod compass;
mod distances;
mod grid;
mod moves;
mod padded;
mod pos;
mod rearrange;
mod regions;
mod search;
mod shape;
mod turn;

pub use bounce::Bounce;
pub use compass::Compass;
pub use grid::{Grid, GridError};
pub use moves::spiral;
pub use padded::{Padded, Slot};
pub use pos::{Dir, Pos, Rect};
pub use regions::{Region, Regions};
pub use search::Search;
pub use shape::{Canonical, Pose, Shape};
pub use turn::Turn;
