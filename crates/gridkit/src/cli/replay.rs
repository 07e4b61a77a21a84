//! Replays. A problem describes [`Frame`]s, and this module draws them as text, JSON or a page.

pub(super) mod comparison;
mod followed;
mod frame;
pub(super) mod html;
pub(super) mod json;
mod recorded;
pub(super) mod recorder;
pub(super) mod text;

pub use followed::Holds;
pub use frame::{Cell, Frame, Key, Panel, Style};
pub use recorded::{Scene, recorded};

/// The steps of one solution.
pub trait Replay {
    /// What each style means in this problem.
    fn legend(&self) -> &'static [Key];
    /// The number of the last step. Step 0 is the start.
    fn last_step(&self) -> usize;
    /// The state after `step`, and why. No step is lower than the one before it, but a step may be
    /// skipped or repeated.
    fn frame(&mut self, step: usize) -> Frame<'_>;
    /// The rules that this input exercises, for the clues of `judge`. Each completes the words
    /// "cases in which", or in Korean stands before 케이스. It is called on a new replay, and no frame is asked for after it.
    fn rules(&mut self) -> Vec<String> {
        Vec::new()
    }
}
