//! Replays: from a game's events to frames, and from frames to text, JSON or a page.

pub(crate) mod cell;
pub(crate) mod clue;
pub(crate) mod comparison;
pub(crate) mod definition;
pub(crate) mod explain;
pub(crate) mod followed;
pub(crate) mod frame;
mod html;
mod json;
mod packing;
pub(crate) mod panel;
mod selection;
pub(crate) mod statement;
mod steps;
pub(crate) mod story;
pub(crate) mod text;
pub(crate) mod told;
