//! Replays. A problem describes [`Frame`]s, and this module draws them as text, JSON or a page.

mod frame;
pub(super) mod html;
pub(super) mod json;
pub(super) mod text;

pub use frame::{Cell, Frame, Key, Panel, Style};

/// The steps of one solution.
pub trait Replay {
    /// What each style means in this problem.
    fn legend(&self) -> &'static [Key];
    /// The number of the last step. Step 0 is the start.
    fn last_step(&self) -> usize;
    /// The state after `step`, and why. No step is lower than the one before it, but a step may be
    /// skipped or repeated.
    fn frame(&mut self, step: usize) -> Frame<'_>;
}
