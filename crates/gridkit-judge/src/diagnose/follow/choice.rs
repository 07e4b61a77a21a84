//! Finds the variables that really track the followed grids. Every view of every variable is tried
//! with every line, on several inputs, and the one that keeps in step with ours for longest wins.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::candidates::{as_grid, as_list, views};
use super::layout::{Layout, Window};
use super::recording::Observed;
use super::track::{Clock, Score, Track};
use super::view::Coding;

/// A variable must be like ours on this many inputs or steps, or it may be chance.
const LEAST_EVIDENCE: usize = 3;

/// For each followed grid, the best track, if there is a good one.
pub(super) fn best_tracks<'a>(all: &'a [Observed<'_>]) -> Vec<Track<'a>> {
    let lines: BTreeSet<i64> = all
        .iter()
        .flat_map(|it| it.recording.lines.keys().copied())
        .collect();
    let variables: BTreeSet<&String> = all
        .iter()
        .flat_map(|it| it.recording.variables.keys())
        .collect();
    let uses = |windows: Vec<Window<'a>>, grids: &[usize]| {
        let tracks = windows
            .iter()
            .flat_map(|&window| views(all, window, grids))
            .filter_map(|view| {
                let tracks = iproduct!(&lines, [0, 1, -1]).map(|(&line, first_step)| {
                    Track::scored(view, Clock { line, first_step }, all)
                });
                // Such a line runs half-way through step 1, and only seems to show the start.
                let blames_right_start = |track: &Track<'_>| {
                    track.score.matches > 0
                        && all.iter().any(|it| {
                            track.walk(it).wrong.is_some_and(|it| it.step == 0)
                                && track.has_start(it)
                        })
                };
                let mut ranked = tracks.sorted_by_key(|track| Reverse(track.score));
                ranked
                    .find(|track| !blames_right_start(track))
                    .filter(|track| is_credible(track, all))
            });
        // With a choice of offsets, one of them may well make the first step right by chance.
        let has_choice = windows.len() > 2;
        let tracks = tracks.filter(|track| !has_choice || track.score.matches > all.len());
        tracks
            .sorted_by_key(|track| Reverse(track.score))
            .collect_vec()
    };
    let every_grid = (0..all[0].steps.grids.len()).collect_vec();
    let parts = variables.iter().flat_map(|variable| as_grid(all, variable));
    let mut parts = parts
        .map(|windows| uses(windows, &every_grid))
        .collect_vec();
    // Lists can be read in many more ways, so they are tried only for what no grid holds.
    let is_held = |grid: &usize| {
        parts
            .iter()
            .flatten()
            .any(|it| it.view.grid == *grid && it.score.matches > all.len())
    };
    let lacking = every_grid
        .iter()
        .copied()
        .filter(|grid| !is_held(grid))
        .collect_vec();
    parts.extend(
        variables
            .iter()
            .filter(|_| !lacking.is_empty())
            .map(|variable| uses(as_list(all, variable), &lacking)),
    );
    parts.retain(|it| !it.is_empty());
    assign(parts)
}

/// Gives each grid at most one part of a variable, from the tracks of each part, the best first.
fn assign(mut parts: Vec<Vec<Track<'_>>>) -> Vec<Track<'_>> {
    parts.sort_by_key(|uses| Reverse(uses[0].score));
    let mut chosen: Vec<Track<'_>> = Vec::new();
    let mut losers = Vec::new();
    let holder = |chosen: &[Track<'_>], of: &Track<'_>| {
        chosen
            .iter()
            .find(|it| it.view.grid == of.view.grid)
            .map(|it| it.score)
    };
    for uses in parts {
        match holder(&chosen, &uses[0]) {
            None => chosen.push(uses[0]),
            // Scents look like their sharks at the start. One that does nearly as well is a copy.
            Some(winner) if 2 * uses[0].score.matches <= winner.matches + 1 => losers.push(uses),
            Some(_) => {}
        }
    }
    for uses in losers {
        let free = uses.into_iter().find(|it| holder(&chosen, it).is_none());
        chosen.extend(free);
    }
    chosen.sort_by_key(|it| it.view.grid);
    chosen
}

fn is_credible(track: &Track<'_>, all: &[Observed<'_>]) -> bool {
    let Score {
        matches,
        near_misses,
        changing,
        ..
    } = track.score;
    // Swapping row and column once is a bug. Only doing it everywhere is a layout.
    let is_layout = || {
        all.iter()
            .filter(|it| track.walk(it).right_to == Some(it.steps.last))
            .count()
            >= LEAST_EVIDENCE
    };
    let is_turned = track.view.coding == Coding::Turned
        || matches!(
            track.view.window.layout,
            Layout::Grid {
                is_transposed: true,
                ..
            }
        );
    // Labels that never change may be only the input. Countdowns are the program's own work.
    let is_input = changing < 2 && track.view.coding != Coding::Countdown(0);
    let is_likely = matches + near_misses >= LEAST_EVIDENCE && !is_input;
    is_likely
        && (!is_turned || is_layout())
        && (track.view.coding != Coding::BelowZero || is_below_zero_when_right(track, all))
        && may_keep_expired(track, all)
        && !is_another_grid(track, all)
}

/// Otherwise going below 0 may be the very bug.
fn is_below_zero_when_right(track: &Track<'_>, all: &[Observed<'_>]) -> bool {
    let needs_it =
        |it: &Observed<'_>| track.with(Coding::Same).walk(it).right_to < track.walk(it).right_to;
    all.iter().any(|it| it.is_accepted && needs_it(it))
}

/// A grid may start as ours does, and then hold something else by design: what has landed before it
/// merges, say. Then its differing has little to do with the answer's being wrong.
fn is_another_grid(track: &Track<'_>, all: &[Observed<'_>]) -> bool {
    let differs = |it: &&Observed<'_>| track.walk(it).wrong.is_some();
    let (accepted, rejected): (Vec<_>, Vec<_>) =
        all.iter().filter(differs).partition(|it| it.is_accepted);
    matches!(
        track.view.coding,
        Coding::Same | Coding::Things | Coding::Present { .. }
    ) && accepted.len() > 2 * rejected.len()
}

/// Leaving expired labels in place is a habit, unless the program clears others, or goes wrong
/// only once one is left.
fn may_keep_expired(track: &Track<'_>, all: &[Observed<'_>]) -> bool {
    let Coding::Labels {
        from_zero,
        keeps_expired: true,
    } = track.view.coding
    else {
        return true;
    };
    let strict = track.with(Coding::Labels {
        from_zero,
        keeps_expired: false,
    });
    let walks = all
        .iter()
        .map(|it| (track.walk(it), strict.walk(it)))
        .collect_vec();
    let wrong = walks
        .iter()
        .filter_map(|(own, strict)| Some((own.wrong.as_ref()?.step, strict.wrong.as_ref()?.step)));
    let is_the_cause =
        wrong.clone().count() >= LEAST_EVIDENCE && wrong.clone().all(|(own, strict)| strict < own);
    !is_the_cause && !walks.iter().any(|(own, _)| own.clears)
}
