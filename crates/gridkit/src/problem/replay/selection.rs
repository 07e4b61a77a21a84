//! The part of a replay that is shown.

use std::ops::RangeInclusive;

use super::definition::{PhaseFrame, Replay};

pub(super) struct Selection {
    pub(super) steps: RangeInclusive<usize>,
    /// Only this phase is shown, and only the steps that have it.
    pub(super) phase: Option<String>,
}

impl Selection {
    /// The phases of `step` to show, or `None` if that step is left out.
    pub(super) fn phases<'a>(
        &self,
        replay: &'a mut dyn Replay,
        step: usize,
    ) -> Option<Vec<PhaseFrame<'a>>> {
        let mut phases = replay.phases(step);
        let Some(name) = &self.phase else {
            return Some(phases);
        };
        phases.retain(|phase| phase.name == *name);
        (!phases.is_empty()).then_some(phases)
    }
}
