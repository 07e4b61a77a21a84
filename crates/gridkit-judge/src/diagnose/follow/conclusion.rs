//! From the tracks to what can safely be said of the failing input.

use gridkit::cli::protocol::Comparison;
use itertools::Itertools;

use super::tracking::{Observed, Track, Walk, Wrong};
use super::view::expected;
use super::{Conclusion, Place};

/// For the first of `all`.
pub(super) fn draw(tracks: &[Track<'_>], all: &[Observed<'_>]) -> Option<Conclusion> {
    let failing = &all[0];
    let walks = tracks.iter().map(|track| (track, track.walk(failing))).collect_vec();
    let wrong = walks.iter().filter_map(|(track, walk)| Some((*track, walk.wrong.as_ref()?)));
    let is_sure = |(track, own): &(&Track<'_>, &Wrong)| {
        let is_alone =
            tracks.len() > 1 && wrong.clone().filter(|(_, it)| it.step == own.step).count() == 1;
        // A program may leave its loop before a grid has had its last update.
        let is_updated =
            track.view.grid == 0 && (own.has_changed || failing.steps.grids.len() == 1);
        let is_cut_short =
            own.is_last_look && !is_updated && !all.iter().any(|it| track.walk(it).ends_right);
        !(own.heals && is_alone && track.view.grid == 0 || is_cut_short)
    };
    let (sure, unsure): (Vec<_>, Vec<_>) = wrong.clone().partition(is_sure);
    if let Some(&(track, wrong)) = sure.iter().min_by_key(|(_, wrong)| wrong.step) {
        let is_first = unsure.iter().all(|(_, it)| it.step >= wrong.step);
        return is_first.then(|| Conclusion::Wrong(place(track, wrong, failing)));
    }

    let right = walks.iter().filter(|(_, walk)| walk.wrong.is_none());
    let (track, Walk { right_to, ends_right, .. }) =
        right.min_by_key(|(_, walk)| std::cmp::Reverse(walk.right_to))?;
    let (variable, step) = (name(track.view.window.variable), (*right_to)?);
    match unsure.iter().all(|(_, wrong)| wrong.is_last_look) {
        true if step == failing.steps.last => Some(Conclusion::RightToTheEnd { variable }),
        true if *ends_right && failing.recording.is_whole && step > 0 => {
            Some(Conclusion::StopsEarly { variable, step, last: failing.steps.last })
        }
        _ => None,
    }
}

fn place(track: &Track<'_>, wrong: &Wrong, failing: &Observed<'_>) -> Place {
    let (window, steps) = (track.view.window, failing.steps);
    let expected = expected(&steps.grids[track.view.grid], wrong.step);
    let snapshots = track.snapshots(&failing.recording);
    let cell_after =
        |seen: usize, at: usize| Some(window.cells(snapshots[seen].rows(), steps)?[at]);
    let last_write = |at: usize| {
        let changes = |&seen: &usize| {
            seen.checked_sub(1).map(|it| cell_after(it, at)) != Some(cell_after(seen, at))
        };
        wrong.snapshots.clone().rev().find(changes)
    };
    // What was written on the wrong cell says more than what is missing from the right one.
    let differing = (0..expected.len()).filter(|&at| expected[at] != wrong.got[at]);
    let cell =
        differing.min_by_key(|&at| (wrong.got[at] == 0, expected[at] != 0)).unwrap_or_default();
    Place {
        variable: name(window.variable),
        line: last_write(cell).and_then(|seen| snapshots[seen].line),
        comparison: Comparison {
            step: wrong.step,
            width: steps.width,
            expected,
            got: wrong.got.clone(),
            cell,
        },
    }
}

/// As the learner wrote it. A printed board has none.
pub(super) fn name(variable: &str) -> Option<String> {
    variable.split_once('/').map(|(_, name)| name.to_owned()).filter(|name| !name.is_empty())
}
