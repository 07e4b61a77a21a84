//! The ground floor: grids, moves across them, regions and shapes.

mod around;
mod bits;
mod bounce;
mod compass;
mod cut;
mod dir;
mod distances;
mod find;
mod grid;
mod moves;
mod padded;
mod pos;
mod rearrange;
mod regions;
mod runs;
mod search;
mod shape;
mod text;
mod turn;

pub use bounce::Bounce;
pub use compass::Compass;
pub use cut::Cut;
pub use dir::Dir;
pub use grid::{Grid, GridError};
pub use moves::spiral;
pub use padded::{Padded, Slot};
pub use pos::{Pos, Rect};
pub use regions::{Region, Regions};
pub use runs::runs;
pub use search::Search;
pub use shape::{Canonical, Pose, Shape};
pub use turn::Turn;
