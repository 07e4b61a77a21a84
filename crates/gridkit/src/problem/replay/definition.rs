//! What the three forms of `explain` ask of a replay.

use super::cell::Key;
use super::frame::Frame;
use crate::protocol::Best;

/// The steps of one solution. A [`Story`](crate::cli::replay::Story) gives you one.
///
/// No step that is asked for is lower than the one before it, but a step may be skipped or repeated.
pub trait Replay {
    /// What each style means in this problem.
    fn legend(&self) -> &'static [Key];
    /// The number of the last step. Step 0 is the start.
    fn last_step(&self) -> usize;
    /// The state after `step`, and why.
    fn frame(&mut self, step: usize) -> Frame<'_>;

    /// The names of the phases that a step can have.
    fn phase_names(&self) -> Vec<String>;
    /// The state after each phase of `step`, and why.
    fn phases(&mut self, step: usize) -> Vec<PhaseFrame<'_>>;

    /// Of a search that has a goal.
    #[doc(hidden)]
    fn best(&mut self) -> Option<Best> {
        None
    }

    /// Of a search whose steps are only some of its boards: shows `see` every move, by its depth, its place among
    /// the choices, and the frames before and after it.
    #[doc(hidden)]
    fn for_each_move(&self, see: &mut dyn FnMut(usize, usize, [Frame<'_>; 2])) {
        let _ = see;
    }
}

/// One phase of a step.
pub struct PhaseFrame<'a> {
    /// What `--phase` calls it, in either language.
    pub name: String,
    /// Its title is the phase's.
    pub frame: Frame<'a>,
}
