//! The middle floor: all that a problem states. Nothing here does I/O. `cli` and `rules` give the
//! public names their paths.

pub(crate) mod definition;
pub(crate) mod erased;
pub mod exam;
pub(crate) mod format;
pub(crate) mod generation;
pub(crate) mod origin;
mod parts;
pub(crate) mod replay;
pub(crate) mod simulation;
