//! From the tracks to what can safely be said of the failing input.

use itertools::Itertools;

use super::place::{Place, name};
use super::recording::{FIRST_SNAPSHOTS, Observed};
use super::score::WrongScore;
use super::track::{Track, Walk, Wrong};
use super::view::{Coding, View, expected};

pub(crate) enum Conclusion {
    Wrong(Place),
    /// The grids are still right when the score is not.
    WrongScore(WrongScore),
    RightToTheEnd {
        variable: Option<String>,
    },
    /// It is right as far as `step`, and goes no further.
    StopsEarly {
        variable: Option<String>,
        step: usize,
        last: usize,
    },
    Unknown(Silence),
}

/// Why there is no conclusion.
pub(crate) enum Silence {
    OutOfTime,
    /// There is no tracer for it, or the traced copy does not build or fail.
    Runtime,
    NoState,
    /// This variable differs from ours on inputs that the program gets right, too.
    DiffersAnyway(Option<String>),
    Unsure,
}

/// For the first of `all`.
pub(super) fn draw(tracks: &[Track<'_>], all: &[Observed<'_>]) -> Option<Conclusion> {
    let failing = &all[0];
    // A countdown that is a tick off at the start, and never right after it, is simply wrong.
    let is_confirmed = |track: &Track<'_>| all.iter().any(|it| track.walk(it).right_to > Some(0));
    let is_mistimed = |track: &Track<'_>| track.view.coding.is_a_tick_off() && !is_confirmed(track);
    let tracks = tracks
        .iter()
        .map(|it| {
            if is_mistimed(it) {
                it.with(Coding::Countdown(0))
            } else {
                *it
            }
        })
        .collect_vec();
    if let Some((track, wrong)) = tracks
        .iter()
        .find_map(|it| Some((it, wrong_start(it, all)?)))
    {
        return Some(Conclusion::Wrong(Place::of(track, &wrong, all)));
    }
    let walks = tracks
        .iter()
        .map(|track| (track, track.walk(failing)))
        .collect_vec();
    let wrong = walks
        .iter()
        .filter_map(|(track, walk)| Some((*track, walk.wrong.as_ref()?)));
    let is_sure = |(track, own): &(&Track<'_>, &Wrong)| {
        let is_alone =
            tracks.len() > 1 && wrong.clone().filter(|(_, it)| it.step == own.step).count() == 1;
        // A program may leave its loop before a grid has had its last update.
        let is_updated =
            track.view.grid == 0 && (own.has_changed || failing.steps.grids.len() == 1);
        let is_cut_short = own.is_last_look
            && own.step > 0
            && !is_updated
            && all.iter().all(|it| {
                let Walk {
                    ends_right, wrong, ..
                } = track.walk(it);
                !ends_right && wrong.is_none_or(|wrong| wrong.is_last_look)
            });
        !(own.heals && is_alone && track.view.grid == 0 || is_cut_short)
    };
    let (sure, unsure): (Vec<_>, Vec<_>) = wrong.clone().partition(is_sure);
    if let Some(&(track, wrong)) = sure.iter().min_by_key(|(_, wrong)| wrong.step) {
        let is_first = unsure.iter().all(|(_, it)| it.step >= wrong.step);
        return is_first.then(|| Conclusion::Wrong(Place::of(track, wrong, all)));
    }

    let right = walks.iter().filter(|(_, walk)| walk.wrong.is_none());
    let (
        track,
        Walk {
            right_to,
            ends_right,
            ..
        },
    ) = right.min_by_key(|(_, walk)| std::cmp::Reverse(walk.right_to))?;
    let (variable, step) = (name(track.view.window.variable), (*right_to)?);
    // Only the last update of the other grids may be missing.
    let keeps_up = |(_, walk): &(_, Walk)| {
        walk.right_to >= step.checked_sub(1) && walk.wrong.as_ref().is_none_or(|it| it.is_last_look)
    };
    let later = &failing.steps.grids[track.view.grid].by_step[step..];
    // Steps that change nothing cannot be seen.
    let is_final = step == failing.steps.last || *ends_right && later.iter().all_equal();
    // A last step that wrongly changes no amount looks just like one that is left out.
    if !is_final && track.view.coding == Coding::Same && step + 1 == failing.steps.last {
        return None;
    }
    match walks.iter().all(keeps_up) && step + later.len() > failing.steps.last {
        true if is_final => Some(Conclusion::RightToTheEnd { variable }),
        true if *ends_right && failing.recording.is_whole && (step > 0 || track.view.grid > 0) => {
            Some(Conclusion::StopsEarly {
                variable,
                step,
                last: failing.steps.last,
            })
        }
        _ => None,
    }
}

/// A grid that is wrong at its first look, after step 1, may have been wrong since the start. Unless
/// it is the main one, it is kept from step to step, so the start should be among its snapshots.
fn wrong_start(track: &Track<'_>, all: &[Observed<'_>]) -> Option<Wrong> {
    let View {
        window,
        grid,
        coding,
    } = track.view;
    // The snapshot that is most like the start, and in how many cells it differs.
    let nearest = |it: &Observed<'_>, seen: usize| {
        let start = expected(&it.steps.grids[grid], 0);
        let snapshots = track.snapshots(&it.recording).iter().take(seen).enumerate();
        let decoded = snapshots.filter_map(|(at, snapshot)| {
            let got = coding.decode(
                &window.cells(snapshot.rows(), it.steps)?,
                &it.steps.grids[grid],
                0,
            );
            Some((
                got.iter().zip(&start).filter(|(a, b)| a != b).count(),
                at,
                got,
            ))
        });
        decoded.min()
    };
    let Walk {
        right_to: None,
        wrong: Some(wrong),
        ..
    } = track.walk(&all[0])
    else {
        return None;
    };
    let (_, at, got) = nearest(&all[0], wrong.seen).filter(|_| grid > 0 && wrong.step == 1)?;
    // Some right programs never write the start down.
    let is_skipped = |it: &&Observed<'_>| {
        track.walk(it).right_to.is_some() && nearest(it, FIRST_SNAPSHOTS).is_some_and(|it| it.0 > 0)
    };
    let is_habit = 2 * all.iter().filter(is_skipped).count() >= all.len();
    (!is_habit && !track.has_start(&all[0])).then_some(Wrong {
        step: 0,
        got,
        seen: at + 1,
        times: 0..track.snapshots(&all[0].recording)[at].time,
        ..wrong
    })
}
