//! From the recordings of several inputs to a conclusion about the first.

use gridkit::protocol::Steps;

use super::conclusion::{self, Conclusion, Silence};
use super::place::{Finding, Place, name};
use super::recording::Observed;
use super::track::{Track, Wrong};
use super::view::filled;
use super::{branches, evidence, facings, moves, results, score};

pub(super) fn conclude(tracks: &[Track<'_>], all: &[Observed<'_>]) -> Conclusion {
    let Steps { grids, width, .. } = all[0].steps;
    if let Some((variable, grid, comparison)) = results::first_wrong(all) {
        let place = Place::of_boards(
            variable,
            grids[grid].holds,
            comparison.step,
            *width,
            [Vec::new(), Vec::new()],
        );
        return Conclusion::Wrong(Place {
            comparison,
            ..place
        });
    }
    if !all[0].steps.moves.is_empty() {
        return moves::first_wrong(all)
            .map_or(Conclusion::Unknown(Silence::Unsure), Conclusion::Wrong);
    }
    let Some(first) = tracks.first() else {
        return Conclusion::Unknown(Silence::NoState);
    };
    if let Some(track) = tracks.iter().find(|it| differs_harmlessly(it, all)) {
        return Conclusion::Unknown(Silence::DiffersAnyway(name(track.view.window.variable)));
    }
    // The main grid may be kept in a way that is not recognised. Any other that is not found may be the one
    // that goes wrong first, unless one of them is wrong at once.
    let (has_main, has_others) = (
        first.view.grid == 0,
        tracks.iter().filter(|it| it.view.grid > 0).count() + 1 == grids.len(),
    );
    let is_safe = |it: &Conclusion| match it {
        Conclusion::Wrong(place) => {
            has_others && (has_main || grids.len() > 2)
                || place.comparison.step <= 1 && tracks.iter().any(|it| it.view.grid > 0)
        }
        _ => has_main && has_others && all[0].recording.is_whole,
    };
    let in_any_order = || {
        let (branch, got) = branches::first_missed(first.view, all)?;
        let ours = filled(&grids[first.view.grid], &branch.cells);
        let place = Place::of_boards(
            first.view.window.variable,
            grids[first.view.grid].holds,
            branch.step,
            *width,
            [ours, got],
        );
        Some(Conclusion::Wrong(Place {
            finding: Finding::NeverReached,
            ..place
        }))
    };
    conclusion::draw(tracks, all)
        .filter(is_safe)
        .map(|it| {
            has_main
                .then(|| sooner(&it, first, all))
                .flatten()
                .unwrap_or(it)
        })
        .or_else(in_any_order)
        .unwrap_or(Conclusion::Unknown(Silence::Unsure))
}

/// What goes wrong while the grids are still right.
fn sooner(of_the_grids: &Conclusion, main: &Track<'_>, all: &[Observed<'_>]) -> Option<Conclusion> {
    let right_to = match of_the_grids {
        Conclusion::Wrong(place) => place.comparison.step.checked_sub(1)?,
        Conclusion::RightToTheEnd { .. } => all[0].steps.last,
        _ => return None,
    };
    let facing =
        facings::first_wrong(main, all).map(|it| (it.comparison.step, Conclusion::Wrong(it)));
    let score = score::first_wrong(main, all).map(|it| (it.step, Conclusion::WrongScore(it)));
    let (step, conclusion) = facing
        .into_iter()
        .chain(score)
        .min_by_key(|(step, _)| *step)?;
    (step <= right_to).then_some(conclusion)
}

fn differs_harmlessly(track: &Track<'_>, all: &[Observed<'_>]) -> bool {
    let Some(wrong) = track.walk(&all[0]).wrong else {
        return false;
    };
    let differs = |it: &Observed<'_>| {
        track
            .walk(it)
            .wrong
            .is_some_and(|it| !it.is_last_look || it.has_changed)
    };
    evidence::goes_with_failure(all, differs)
        .map_or_else(|| is_only_left_over(track, &wrong, &all[0]), |it| !it)
}

/// With no right answer to learn from: a cell that is not cleared, or goes below 0, may never be read.
fn is_only_left_over(track: &Track<'_>, wrong: &Wrong, failing: &Observed<'_>) -> bool {
    let grid = &failing.steps.grids[track.view.grid];
    let is_left_over = |(at, &got): (usize, &i64)| {
        let ours = |step: usize| grid.by_step[step][at].unwrap_or(0);
        got == ours(wrong.step) || ours(wrong.step) == 0 && (got < 0 || got == ours(wrong.step - 1))
    };
    wrong.step > 0
        && grid.holds == gridkit::cli::replay::Holds::Amounts
        && wrong.got.iter().enumerate().all(is_left_over)
}
