//! Finds the variables that really track the followed grids.
//!
//! A grid passes through half-way states, so it is looked at only when one chosen line is about to
//! run, as if a print stood there. Every view of every variable is tried with every line, on several
//! inputs, and the one that keeps in step with ours for longest wins.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use gridkit::cli::protocol::Steps;
use itertools::{Itertools, iproduct};

use super::recording::{Recording, Snapshot};
use super::view::{Coding, View, Window, expected};

const MOST_PARTS: usize = 4;
/// A variable must show a likeness to ours within this many changes.
pub(super) const FIRST_SNAPSHOTS: usize = 250;
/// And it must do so on this many inputs or steps, or it may be chance.
const LEAST_EVIDENCE: usize = 3;

/// One input, by the rules and by the learner's program.
pub(super) struct Observed<'a> {
    pub(super) steps: &'a Steps,
    pub(super) recording: Recording,
    pub(super) is_accepted: bool,
}

/// When to look.
#[derive(Clone, Copy, Debug)]
struct Clock {
    line: i64,
    /// The step that is over when the line first runs. At -1, not even the start is set up.
    first_step: isize,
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
    near_misses: usize,
    /// Inputs on which it changed from one look to the next.
    changing: usize,
    /// Inputs on which the line ran more than once.
    repeating: usize,
    /// The line of an outer loop runs less often than one within a step.
    looks: Reverse<usize>,
}

/// How a track went on one input.
#[derive(Default)]
pub(super) struct Walk {
    /// The last step at which it was right.
    pub(super) right_to: Option<usize>,
    pub(super) wrong: Option<Wrong>,
    /// It was right at the last look that there was.
    pub(super) ends_right: bool,
    /// A cell went from something to nothing.
    clears: bool,
    score: Score,
}

pub(super) struct Wrong {
    pub(super) step: usize,
    pub(super) got: Vec<u32>,
    /// Which snapshots are new since the look before.
    pub(super) snapshots: std::ops::Range<usize>,
    /// The program changed it no more, and may have left in the middle of the step.
    pub(super) is_last_look: bool,
    pub(super) has_changed: bool,
    /// At the next step it is right again.
    pub(super) heals: bool,
}

/// For each followed grid, the best track, if there is a good one.
pub(super) fn best_tracks<'a>(all: &'a [Observed<'_>]) -> Vec<Track<'a>> {
    let lines: BTreeSet<i64> =
        all.iter().flat_map(|it| it.recording.lines.keys().copied()).collect();
    let variables: BTreeSet<&String> =
        all.iter().flat_map(|it| it.recording.variables.keys()).collect();
    let best_use = |(variable, part): (&'a String, usize)| {
        let windows = windows(all, variable, part);
        let tracks = windows.iter().flat_map(|&window| views(all, window)).filter_map(|view| {
            let tracks = iproduct!(&lines, [0, 1, -1])
                .map(|(&line, first_step)| Track::scored(view, Clock { line, first_step }, all));
            // Such a line runs half-way through step 1, and only seems to show the start.
            let blames_right_start = |track: &Track<'_>| {
                track.score.matches > 0
                    && all.iter().any(|it| {
                        track.walk(it).wrong.is_some_and(|it| it.step == 0) && track.has_start(it)
                    })
            };
            let mut ranked = tracks.sorted_by_key(|track| Reverse(track.score));
            ranked.find(|track| !blames_right_start(track)).filter(|track| track.is_credible(all))
        });
        // With a choice of offsets, one of them may well make the first step right by chance.
        let has_choice = windows.iter().any(|it| it.offset != windows[0].offset);
        best(tracks).filter(|track| !has_choice || track.score.matches > all.len())
    };
    // A variable's part is one thing. Scents, say, look like their sharks at the start.
    let uses = iproduct!(variables, 0..MOST_PARTS)
        .filter_map(best_use)
        .into_group_map_by(|it| it.view.grid);
    uses.into_values()
        .filter_map(|tracks| best(tracks.into_iter()))
        .sorted_by_key(|it| it.view.grid)
        .collect()
}

/// The first of the best.
fn best<'a>(tracks: impl Iterator<Item = Track<'a>>) -> Option<Track<'a>> {
    tracks.min_by_key(|track| Reverse(track.score))
}

/// Those at the offsets that leave out the fewest of the cells that the program changes.
fn windows<'a>(all: &[Observed<'_>], variable: &'a str, part: usize) -> Vec<Window<'a>> {
    let left_out = |&offset: &usize| -> Option<usize> {
        let mut count = 0;
        for Observed { steps, recording, .. } in all {
            let Some(last) = recording.variables.get(variable).and_then(|it| it.last()) else {
                continue;
            };
            Window { variable, part, offset, is_transposed: false }.cells(last.rows(), steps)?;
            let cells =
                last.rows().iter().enumerate().flat_map(|(row, it)| {
                    it.iter().enumerate().map(move |(col, it)| (row, col, it))
                });
            let is_inside = |at: usize, len| (offset..offset + len).contains(&at);
            let outside = cells.filter(|&(row, col, _)| {
                !is_inside(row, steps.height) || !is_inside(col, steps.width)
            });
            // Unused cells and walls are all alike, so each further value is one that was written.
            count += outside
                .filter_map(|(.., cell)| cell.get(part))
                .filter(|&&it| it > 0)
                .unique()
                .count();
        }
        Some(count)
    };
    // An array that is one or two larger than the board counts from 1.
    let first = all.iter().find_map(|it| {
        Some((it.recording.variables.get(variable)?.last()?.rows().len(), it.steps.height))
    });
    let is_unusual = |offset| {
        first.is_some_and(|(rows, height)| (height + 1..=height + 2).contains(&rows) && offset != 1)
    };
    let offsets = (0..=2).filter_map(|offset| Some((offset, left_out(&offset)?)));
    let offsets = offsets.min_set_by_key(|&(offset, count)| (count, is_unusual(offset)));
    iproduct!([false, true], offsets)
        .map(|(is_transposed, (offset, _))| Window { variable, part, offset, is_transposed })
        .collect()
}

/// Those that ever have the numbers of one of our first grids, on two inputs.
fn views<'a>(all: &[Observed<'_>], window: Window<'a>) -> Vec<View<'a>> {
    let early: Vec<Vec<Vec<i64>>> = (all.iter())
        .map(|it| {
            let snapshots = it
                .recording
                .variables
                .get(window.variable)
                .into_iter()
                .flatten()
                .take(FIRST_SNAPSHOTS);
            let cells = snapshots.filter_map(|snapshot| window.cells(snapshot.rows(), it.steps));
            cells.filter(|cells| !cells.iter().all_equal()).dedup().collect()
        })
        .collect();
    let is_like = |view: &View<'_>| {
        let alike = all.iter().zip(&early).filter(|(it, early)| {
            let grid = &it.steps.grids[view.grid];
            (0..grid.by_step.len().min(3)).any(|step| {
                let ours = expected(grid, step);
                !ours.iter().all_equal()
                    && early
                        .iter()
                        .any(|cells| same_numbers(&view.coding.decode(cells, grid, step), &ours))
            })
        });
        alike.take(2).count() == 2
    };
    let grids = all[0].steps.grids.iter().enumerate();
    let views = grids.flat_map(|(grid, it)| {
        Coding::all_for(it.holds).into_iter().map(move |coding| View { window, grid, coding })
    });
    views.filter(is_like).collect()
}

fn same_numbers(a: &[u32], b: &[u32]) -> bool {
    let sum = |cells: &[u32]| cells.iter().map(|&it| u64::from(it)).sum::<u64>();
    sum(a) == sum(b) && a.iter().sorted().eq(b.iter().sorted())
}

impl<'a> Track<'a> {
    fn scored(view: View<'a>, clock: Clock, all: &[Observed<'_>]) -> Self {
        let is_on_time = !view.coding.is_a_tick_off();
        let mut track = Self { view, clock, score: Score { is_on_time, ..Score::default() } };
        for Walk { score, .. } in all.iter().map(|it| track.walk(it)).collect_vec() {
            track.score.matches += score.matches;
            track.score.near_misses += score.near_misses;
            track.score.changing += score.changing;
            track.score.repeating += score.repeating;
            track.score.looks.0 += score.looks.0;
        }
        track
    }

    fn is_credible(&self, all: &[Observed<'_>]) -> bool {
        let Score { matches, near_misses, changing, .. } = self.score;
        // Swapping row and column once is a bug. Only doing it everywhere is a layout.
        let is_layout = || {
            all.iter().filter(|it| self.walk(it).right_to == Some(it.steps.last)).count()
                >= LEAST_EVIDENCE
        };
        // Labels that never change may be only the input. Countdowns are the program's own work.
        let is_input = changing < 2 && self.view.coding != Coding::Countdown(0);
        let is_likely = matches + near_misses >= LEAST_EVIDENCE && !is_input;
        is_likely && (!self.view.window.is_transposed || is_layout()) && self.may_keep_expired(all)
    }

    /// Leaving expired labels in place is a habit, unless the program clears others, or goes wrong
    /// only once one is left.
    fn may_keep_expired(&self, all: &[Observed<'_>]) -> bool {
        let Coding::Labels { from_zero, keeps_expired: true } = self.view.coding else {
            return true;
        };
        let coding = Coding::Labels { from_zero, keeps_expired: false };
        let strict = Self { view: View { coding, ..self.view }, ..*self };
        let walks = all.iter().map(|it| (self.walk(it), strict.walk(it))).collect_vec();
        let wrong = walks.iter().filter_map(|(own, strict)| {
            Some((own.wrong.as_ref()?.step, strict.wrong.as_ref()?.step))
        });
        let is_the_cause = wrong.clone().count() >= LEAST_EVIDENCE
            && wrong.clone().all(|(own, strict)| strict < own);
        !is_the_cause && !walks.iter().any(|(own, _)| own.clears)
    }

    /// Whether the start is ever in this variable or, where each step makes a new grid, in one that
    /// this is then handed to.
    pub(super) fn has_start(&self, Observed { steps, recording, .. }: &Observed<'_>) -> bool {
        let (View { window, grid, coding }, own) = (self.view, self.snapshots(recording));
        let is_start = |snapshot: &Snapshot| {
            let cells = window.cells(snapshot.rows(), steps);
            cells.is_some_and(|it| {
                coding.decode(&it, &steps.grids[grid], 0) == expected(&steps.grids[grid], 0)
            })
        };
        let is_handed_on = |other: &&Vec<Snapshot>| {
            let mut handed = other.iter().skip(1).take(FIRST_SNAPSHOTS).filter(|it| !is_start(it));
            let before =
                |it: &Snapshot| own[..own.partition_point(|own| own.time <= it.time)].last();
            handed.any(|it| before(it).is_some_and(|own| own.rows() == it.rows()))
        };
        let mut related = recording.variables.values().filter(is_handed_on);
        related.any(|snapshots| snapshots.iter().take(FIRST_SNAPSHOTS).any(is_start))
    }

    /// The same, but with no tick forgiven.
    pub(super) fn on_time(&self) -> Self {
        Self { view: View { coding: Coding::Countdown(0), ..self.view }, ..*self }
    }

    pub(super) fn snapshots<'b>(&self, recording: &'b Recording) -> &'b [Snapshot] {
        recording.variables.get(self.view.window.variable).map_or(&[], Vec::as_slice)
    }

    pub(super) fn walk(&self, Observed { steps, recording, .. }: &Observed<'_>) -> Walk {
        let View { window, grid, coding } = self.view;
        let (grid, snapshots) = (&steps.grids[grid], self.snapshots(recording));
        let times = recording.lines.get(&self.clock.line).map_or(&[][..], Vec::as_slice);
        let seen_by = |time: usize| snapshots.partition_point(|it| it.time <= time);
        let cells = |seen: usize| window.cells(snapshots.get(seen.checked_sub(1)?)?.rows(), steps);
        let looks = times
            .iter()
            .map(|&time| seen_by(time))
            .chain(recording.is_whole.then_some(snapshots.len()));
        let looks = (self.clock.first_step..).zip(looks.enumerate()).filter(|(step, _)| *step >= 0);
        let mut looks = looks
            .map(|(step, look)| (step as usize, look))
            .take_while(|(step, _)| *step < grid.by_step.len());

        let mut walk = Walk::default();
        (walk.score.looks.0, walk.score.repeating) = (times.len(), usize::from(times.len() > 1));
        let mut before: (usize, Option<Vec<i64>>) = (0, None);
        while let Some((step, (index, seen))) = looks.next() {
            let Some(now) = cells(seen) else { break };
            let has_changed =
                before.1.as_ref().map_or(step > 0 && !now.iter().all_equal(), |it| *it != now);
            if index == times.len() && !has_changed {
                break;
            }
            walk.score.changing |= usize::from(has_changed && before.1.is_some());
            let (ours, got) = (expected(grid, step), coding.decode(&now, grid, step));
            let pairs = before.1.iter().flatten().zip(&now);
            walk.clears |= pairs.into_iter().any(|(&was, &is)| was > 0 && is <= 0);
            let is_telling = !now.iter().all_equal()
                && ours.iter().any(|&it| it > 0)
                && (step == 0 || has_changed);
            walk.ends_right = got == ours && seen == snapshots.len();
            if got != ours {
                walk.score.near_misses = usize::from(is_telling && same_numbers(&got, &ours));
                let next = looks.next().and_then(|(step, (_, seen))| Some((step, cells(seen)?)));
                let heals = next.as_ref().is_some_and(|(step, it)| {
                    coding.decode(it, grid, *step) == expected(grid, *step)
                });
                walk.score.changing |= usize::from(next.is_some_and(|(_, it)| it != now));
                let is_last_look =
                    recording.is_whole && seen == snapshots.len() && index + 1 >= times.len();
                walk.wrong = Some(Wrong {
                    step,
                    got,
                    snapshots: before.0..seen,
                    is_last_look,
                    has_changed,
                    heals,
                });
                break;
            }
            walk.score.matches += usize::from(is_telling);
            (walk.right_to, before) = (Some(step), (seen, Some(now)));
        }
        walk
    }
}
