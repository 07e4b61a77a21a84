//! Narrows a wrong step down to its phases.
//!
//! A line marks the end of a phase if it runs once a round and, in every round that is right, finds our board
//! of that phase. Learners merge and reorder phases, so many have no such line, and the answer is then a range.

use std::ops::Range;

use itertools::Itertools;

use super::recording::{Observed, until};
use super::track::{Track, Walk};
use super::view::filled;

/// A line must have found a board that the phase had changed so often.
const LEAST_SIGHTINGS: usize = 2;

/// The part of a step in which the grid goes wrong.
pub(super) struct Stretch {
    /// Indices of the step's phases.
    pub(super) phases: Range<usize>,
    pub(super) times: Range<usize>,
    /// The learner's board after it, in our numbers.
    pub(super) got: Vec<i64>,
}

struct Round<'a> {
    input: &'a Observed<'a>,
    step: usize,
    times: Range<usize>,
    is_right: bool,
}

/// For the wrong step of the first of `all`. `None` if nothing narrows it.
pub(super) fn narrow(track: &Track<'_>, all: &[Observed<'_>]) -> Option<Stretch> {
    let rounds = all
        .iter()
        .map(|input| rounds_of(track, input))
        .collect_vec();
    let wrong = rounds[0].last().filter(|it| !it.is_right)?;
    let rounds = rounds.iter().flatten().collect_vec();
    let phases = wrong.input.steps.phases.get(wrong.step)?;
    let mut stretch = Stretch {
        phases: 0..phases.len(),
        times: wrong.times.clone(),
        got: track.walk(wrong.input).wrong?.got,
    };
    // A phase that repeats is judged by its last time. The last phase ends with the round.
    let is_last_time = |&at: &usize| phases[at + 1..].iter().all(|it| it.name != phases[at].name);
    for at in (0..phases.len().checked_sub(1)?).filter(is_last_time) {
        let lines = wrong.input.recording.lines.keys();
        let marks = lines.filter(|&&line| {
            wrong.time_of(line).is_some() && marks_the_end(track, &rounds, line, &phases[at].name)
        });
        let looks = marks
            .filter_map(|&line| wrong.time_of(line))
            .sorted()
            .filter_map(|time| Some((time, wrong.look(track, time, at)?)))
            .collect_vec();
        // Some of the lines may be a little early or late, so they all have to agree.
        match (
            looks
                .iter()
                .map(|(_, (_, is_ours))| is_ours)
                .all_equal_value(),
            looks.first(),
        ) {
            (Ok(true), Some((time, _))) => {
                (stretch.phases.start, stretch.times.start) = (at + 1, *time)
            }
            (Ok(false), Some((time, (got, _)))) if *time > stretch.times.start => {
                (stretch.phases.end, stretch.times.end, stretch.got) = (at + 1, *time, got.clone());
                break;
            }
            _ => {}
        }
    }
    Some(stretch)
}

/// As far as the first that is wrong.
fn rounds_of<'a>(track: &Track<'_>, input: &'a Observed<'a>) -> Vec<Round<'a>> {
    let Walk { looks, wrong, .. } = track.walk(input);
    let spans = [(0, 0)].into_iter().chain(looks).tuple_windows();
    let round = |((_, start), (step, end)): ((usize, usize), (usize, usize))| Round {
        input,
        step,
        times: start..end,
        is_right: wrong.as_ref().is_none_or(|it| it.step != step),
    };
    spans.map(round).filter(|it| it.step > 0).collect()
}

fn marks_the_end(track: &Track<'_>, rounds: &[&Round<'_>], line: i64, phase: &str) -> bool {
    let mut sightings = 0;
    for round in rounds {
        let steps = round.input.steps;
        let at = steps
            .phases
            .get(round.step)
            .and_then(|all| all.iter().rposition(|it| it.name == phase));
        let Some((at, time)) = at.zip(round.time_of(line)) else {
            continue;
        };
        match round.look(track, time, at) {
            Some((_, true)) => {
                let grid = &steps.grids[track.view.grid];
                let before = at
                    .checked_sub(1)
                    .map_or(&grid.by_step[round.step - 1], |at| {
                        &grid.by_phase[round.step][at]
                    });
                sightings += usize::from(*before != grid.by_phase[round.step][at]);
            }
            _ if round.is_right => return false,
            _ => {}
        }
    }
    sightings >= LEAST_SIGHTINGS
}

impl Round<'_> {
    /// If it runs exactly once.
    fn time_of(&self, line: i64) -> Option<usize> {
        let times = self.input.recording.lines.get(&line)?;
        let later = times[times.partition_point(|&it| it <= self.times.start)..].iter();
        later
            .take_while(|&&it| it <= self.times.end)
            .take(2)
            .exactly_one()
            .ok()
            .copied()
    }

    /// The learner's board at `time`, and whether it is ours after the phase at this index.
    fn look(&self, track: &Track<'_>, time: usize, phase: usize) -> Option<(Vec<i64>, bool)> {
        let Observed {
            steps, recording, ..
        } = self.input;
        let (snapshots, grid) = (track.snapshots(recording), &steps.grids[track.view.grid]);
        let seen = until(snapshots, time).last()?;
        let ours = grid.by_phase.get(self.step)?.get(phase)?;
        let got = track.view.coding.decode_as(
            &track.view.window.cells(seen.rows(), steps)?,
            grid,
            self.step,
            ours,
        );
        let is_ours = got == filled(grid, ours);
        Some((got, is_ours))
    }
}
