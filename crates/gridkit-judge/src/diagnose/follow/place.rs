//! What is shown of a step that goes wrong.

use gridkit::cli::replay::Holds;
use gridkit::protocol::{Comparison, PhaseName};
use itertools::Itertools;

use super::phases::{self, Stretch};
use super::recording::Observed;
use super::track::{Track, Wrong};
use super::view::{expected, filled};
use super::writes::last_write;

pub(crate) struct Place {
    /// `None` for a printed board.
    pub(crate) variable: Option<String>,
    pub(crate) holds: Holds,
    /// Where the cell was written in that step.
    pub(crate) line: Option<usize>,
    /// Where the grid was last written, if the cell never was.
    pub(crate) last_change: Option<usize>,
    /// The grid is right before these and wrong after them. There are none if the step has none.
    pub(crate) phases: Vec<PhaseName>,
    /// They are only some of the step.
    pub(crate) is_narrowed: bool,
    /// The lines that ran during them.
    pub(crate) lines_run: Vec<usize>,
    /// The board before them, which both have.
    pub(crate) before: Option<Vec<i64>>,
    pub(crate) comparison: Comparison,
    pub(crate) finding: Finding,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Finding {
    FirstWrongStep,
    /// In a search: the learner's board is only the closest to ours that it ever holds.
    NeverReached,
    /// In a search: the learner's board does not follow from the one before by the move with this title.
    WrongMove(String),
}

impl Place {
    /// A wrong move need not be on the line that the replay shows.
    pub(crate) fn replayed_step(&self) -> Option<usize> {
        (!matches!(self.finding, Finding::WrongMove(_))).then_some(self.comparison.step)
    }

    /// With only the two boards.
    pub(super) fn of_boards(
        variable: &str,
        holds: Holds,
        step: usize,
        width: usize,
        [expected, got]: [Vec<i64>; 2],
    ) -> Self {
        // What was written on the wrong cell says more than what is missing from the right one.
        let (differing, nothing) = (
            (0..expected.len()).filter(|&at| expected[at] != got[at]),
            holds.nothing(),
        );
        let cell = differing
            .min_by_key(|&at| (got[at] == nothing, expected[at] != nothing))
            .unwrap_or_default();
        Self {
            variable: name(variable),
            holds,
            line: None,
            last_change: None,
            phases: Vec::new(),
            is_narrowed: false,
            lines_run: Vec::new(),
            before: None,
            comparison: Comparison {
                step,
                width,
                expected,
                got,
                nothing,
                cell,
            },
            finding: Finding::FirstWrongStep,
        }
    }

    /// For the first of `all`.
    pub(super) fn of(track: &Track<'_>, wrong: &Wrong, all: &[Observed<'_>]) -> Self {
        let (failing, window, step) = (&all[0], track.view.window, wrong.step);
        let (steps, grid) = (failing.steps, &failing.steps.grids[track.view.grid]);
        let names = steps.phases.get(step).map_or(&[][..], Vec::as_slice);
        let whole = || Stretch {
            phases: 0..names.len(),
            times: wrong.times.clone(),
            got: wrong.got.clone(),
        };
        let Stretch { phases, times, got } = (step > 0)
            .then(|| phases::narrow(track, all))
            .flatten()
            .unwrap_or_else(whole);
        let after = |count: usize| match count.checked_sub(1) {
            _ if count == names.len() => expected(grid, step),
            Some(at) => filled(grid, &grid.by_phase[step][at]),
            None => expected(grid, step - 1),
        };
        let place = Self::of_boards(
            window.variable,
            grid.holds,
            step,
            steps.width,
            [after(phases.end), got],
        );
        let write = last_write(failing, window, times.clone(), place.comparison.cell);
        Self {
            line: write
                .as_ref()
                .filter(|it| it.is_of_the_cell)
                .map(|it| it.line),
            last_change: write.map(|it| it.line),
            lines_run: failing.recording.lines_run(&times),
            before: (step > 0).then(|| {
                if phases.is_empty() {
                    expected(grid, step - 1)
                } else {
                    after(phases.start)
                }
            }),
            is_narrowed: phases.len() < names.len(),
            phases: names[phases]
                .iter()
                .unique_by(|it| &it.name)
                .cloned()
                .collect(),
            ..place
        }
    }
}

/// As the learner wrote it. A printed board has none.
pub(super) fn name(variable: &str) -> Option<String> {
    variable
        .split_once('/')
        .map(|(_, name)| name.to_owned())
        .filter(|name| !name.is_empty())
}
