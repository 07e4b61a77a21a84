//! One view of a variable, held against ours step by step.
//!
//! A grid passes through half-way states, so it is looked at only when one chosen line is about to
//! run, as if a print stood there.

use std::cmp::Reverse;

use itertools::Itertools;

use super::recording::{FIRST_SNAPSHOTS, Observed, Recording, Snapshot, until};
use super::view::{Coding, View, expected, same_numbers};

/// When to look.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub(super) line: i64,
    /// The step that is over when the line first runs. At -1, not even the start is set up.
    pub(super) first_step: isize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Track<'a> {
    pub(super) view: View<'a>,
    clock: Clock,
    pub(super) score: Score,
}

/// Over all inputs, in order of weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    /// Steps in which our grid changed, and theirs became the same.
    pub(super) matches: usize,
    /// A tick more or less needs more matches than none.
    is_on_time: bool,
    /// First wrong steps in which it got the right numbers on the wrong cells.
    pub(super) near_misses: usize,
    /// Inputs on which it changed from one look to the next.
    pub(super) changing: usize,
    /// Inputs on which the line ran more than once.
    repeating: usize,
    /// Inputs on which it changed, and the line ran in every step, even one that wrote nothing.
    covering: usize,
    /// The line of an outer loop runs less often than one within a step.
    looks: Reverse<usize>,
}

/// How a track went on one input.
#[derive(Default)]
pub(super) struct Walk {
    /// The last step at which it was right.
    pub(super) right_to: Option<usize>,
    pub(super) wrong: Option<Wrong>,
    /// Each step that was looked at, and when.
    pub(super) looks: Vec<(usize, usize)>,
    /// It was right at the last look that there was.
    pub(super) ends_right: bool,
    /// A cell went from something to nothing.
    pub(super) clears: bool,
    score: Score,
}

pub(super) struct Wrong {
    pub(super) step: usize,
    pub(super) got: Vec<i64>,
    /// How many snapshots there were at this look.
    pub(super) seen: usize,
    /// From the look before to this one.
    pub(super) times: std::ops::Range<usize>,
    /// The program changed it no more, and may have left in the middle of the step.
    pub(super) is_last_look: bool,
    pub(super) has_changed: bool,
    /// At the next step it is right again.
    pub(super) heals: bool,
}

impl<'a> Track<'a> {
    pub(super) fn scored(view: View<'a>, clock: Clock, all: &[Observed<'_>]) -> Self {
        let is_on_time = !view.coding.is_a_tick_off();
        let mut track = Self {
            view,
            clock,
            score: Score {
                is_on_time,
                ..Score::default()
            },
        };
        for Walk { score, .. } in all.iter().map(|it| track.walk(it)).collect_vec() {
            track.score.matches += score.matches;
            track.score.near_misses += score.near_misses;
            track.score.changing += score.changing;
            track.score.repeating += score.repeating;
            track.score.covering += score.covering & score.changing;
            track.score.looks.0 += score.looks.0;
        }
        track
    }

    /// Whether the start is ever in this variable or, where each step makes a new grid, in one that
    /// this is then handed to.
    pub(super) fn has_start(
        &self,
        Observed {
            steps, recording, ..
        }: &Observed<'_>,
    ) -> bool {
        let (
            View {
                window,
                grid,
                coding,
            },
            own,
        ) = (self.view, self.snapshots(recording));
        let is_start = |snapshot: &Snapshot| {
            let cells = window.cells(snapshot.rows(), steps);
            cells.is_some_and(|it| {
                coding.decode(&it, &steps.grids[grid], 0) == expected(&steps.grids[grid], 0)
            })
        };
        let is_handed_on = |other: &&Vec<Snapshot>| {
            let mut handed = other
                .iter()
                .skip(1)
                .take(FIRST_SNAPSHOTS)
                .filter(|it| !is_start(it));
            let before = |it: &Snapshot| until(own, it.time).last();
            handed.any(|it| before(it).is_some_and(|own| own.rows() == it.rows()))
        };
        let mut related = recording.variables.values().filter(is_handed_on);
        related.any(|snapshots| snapshots.iter().take(FIRST_SNAPSHOTS).any(is_start))
    }

    pub(super) fn with(&self, coding: Coding) -> Self {
        Self {
            view: View {
                coding,
                ..self.view
            },
            ..*self
        }
    }

    pub(super) fn snapshots<'b>(&self, recording: &'b Recording) -> &'b [Snapshot] {
        recording
            .variables
            .get(self.view.window.variable)
            .map_or(&[], Vec::as_slice)
    }

    pub(super) fn walk(
        &self,
        Observed {
            steps, recording, ..
        }: &Observed<'_>,
    ) -> Walk {
        let View {
            window,
            grid,
            coding,
        } = self.view;
        let (grid, snapshots) = (&steps.grids[grid], self.snapshots(recording));
        let times = recording
            .lines
            .get(&self.clock.line)
            .map_or(&[][..], Vec::as_slice);
        let seen_by = |time: usize| snapshots.partition_point(|it| it.time <= time);
        let cells = |seen: usize| window.cells(snapshots.get(seen.checked_sub(1)?)?.rows(), steps);
        let looks = times
            .iter()
            .map(|&time| seen_by(time))
            .chain(recording.is_whole.then_some(snapshots.len()));
        let looks = (self.clock.first_step..)
            .zip(looks.enumerate())
            .filter(|(step, _)| *step >= 0);
        let mut looks = looks
            .map(|(step, look)| (step as usize, look))
            .take_while(|(step, _)| *step < grid.by_step.len());

        let mut walk = Walk::default();
        (walk.score.looks.0, walk.score.repeating) = (times.len(), usize::from(times.len() > 1));
        walk.score.covering = usize::from(times.len() >= steps.last);
        let mut before: Option<Vec<i64>> = None;
        while let Some((step, (index, seen))) = looks.next() {
            let Some(now) = cells(seen) else { break };
            let has_changed = before
                .as_ref()
                .map_or(step > 0 && !now.iter().all_equal(), |it| *it != now);
            if index == times.len() && !has_changed {
                break;
            }
            let span = walk.looks.last().map_or(0, |it| it.1)
                ..times.get(index).copied().unwrap_or(usize::MAX);
            walk.looks.push((step, span.end));
            walk.score.changing |= usize::from(has_changed && before.is_some());
            let (ours, got) = (expected(grid, step), coding.decode(&now, grid, step));
            let pairs = before.iter().flatten().zip(&now);
            walk.clears |= pairs.into_iter().any(|(&was, &is)| was > 0 && is <= 0);
            let is_telling = !now.iter().all_equal()
                && ours.iter().any(|&it| it > 0)
                && (step == 0 || has_changed);
            walk.ends_right = got == ours && seen == snapshots.len();
            if got != ours {
                walk.score.near_misses = usize::from(is_telling && same_numbers(&got, &ours));
                let next = looks
                    .next()
                    .and_then(|(step, (_, seen))| Some((step, cells(seen)?)));
                let heals = next.as_ref().is_some_and(|(step, it)| {
                    coding.decode(it, grid, *step) == expected(grid, *step)
                });
                walk.score.changing |= usize::from(next.is_some_and(|(_, it)| it != now));
                let is_last_look =
                    recording.is_whole && seen == snapshots.len() && index + 1 >= times.len();
                walk.wrong = Some(Wrong {
                    step,
                    got,
                    seen,
                    times: span,
                    is_last_look,
                    has_changed,
                    heals,
                });
                break;
            }
            walk.score.matches += usize::from(is_telling);
            (walk.right_to, before) = (Some(step), Some(now));
        }
        walk
    }
}
