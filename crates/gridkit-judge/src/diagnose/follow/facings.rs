//! Follows the way that each thing faces, which goes wrong a step before its place does.
//!
//! Learners number the directions as they like, so their numbering is learnt from the steps that are right.

use std::collections::HashMap;

use gridkit::cli::replay::Holds;
use itertools::{Itertools, iproduct};

use super::candidates::{MOST_FIELDS, as_grid, as_list};
use super::evidence;
use super::layout::{MISSING, Window};
use super::place::Place;
use super::recording::{Observed, Snapshot, until};
use super::track::Track;

/// Of each input, the numbering is learnt from so many looks.
const FIRST_LOOKS: usize = 8;
/// A variable must have changed in step with ours so often, or it may be chance or only the input.
const LEAST_MATCHES: usize = 5;
/// What a number that stands for no direction is shown as.
const UNKNOWN: i64 = 9;

/// Where a variable has the direction of the thing on each cell.
#[derive(Clone, Copy)]
enum Reading<'a> {
    OnCells(Window<'a>),
    /// In an entry for each thing of the main grid, found by its key or else by its place. Thing 1 has `first`.
    ByNumber {
        variable: &'a str,
        field: usize,
        first: i64,
        is_keyed: bool,
    },
}

/// A step after which the main grid is right, and when that was seen.
type Look = (usize, usize);

struct Numbered<'a> {
    reading: Reading<'a>,
    /// From the learner's numbers to ours.
    directions: HashMap<i64, i64>,
}

/// For the first of `all`, as far as its `main` grid is right.
pub(super) fn first_wrong(main: &Track<'_>, all: &[Observed<'_>]) -> Option<Place> {
    let failing = all.first().filter(|it| !it.steps.facings.is_empty())?;
    let early = all
        .iter()
        .map(|it| (it, looks(main, it).take(FIRST_LOOKS).collect_vec()))
        .collect_vec();
    let readings = failing
        .recording
        .variables
        .keys()
        .flat_map(|it| readings(all, it));
    let numbered = readings.filter_map(|it| Numbered::learnt(it, &early));
    let (matches, best) = numbered
        .map(|it| (it.matches(&early), it))
        .min_by_key(|(matches, _)| std::cmp::Reverse(*matches))?;
    let wrong = |input: &Observed<'_>| looks(main, input).find(|&look| !best.is_right(input, look));
    if matches < LEAST_MATCHES || !evidence::goes_with_failure(all, |it| wrong(it).is_some())? {
        return None;
    }

    let (step, time) = wrong(failing)?;
    let ours = |step: usize| {
        failing.steps.facings[step]
            .iter()
            .map(|it| it.unwrap_or(0))
            .collect_vec()
    };
    let snapshots = best.reading.snapshots(failing, time);
    let got = best.decoded(snapshots.last()?, failing, step)?;
    let place = Place::of_boards(
        best.reading.variable(),
        Holds::Facings,
        step,
        failing.steps.width,
        [ours(step), got],
    );
    let since = looks(main, failing)
        .take_while(|it| it.0 < step)
        .last()
        .map_or(0, |it| it.1);
    let value = |it: &Snapshot| Some(best.reading.cells(it, failing, step)?[place.comparison.cell]);
    let recent = snapshots
        .iter()
        .rev()
        .tuple_windows()
        .take_while(|(it, _)| it.time > since);
    let line = recent
        .into_iter()
        .find(|(it, before)| value(it) != value(before))
        .and_then(|(it, _)| it.line);
    Some(Place {
        line,
        last_change: line.or(snapshots.last()?.line),
        before: step.checked_sub(1).map(ours),
        lines_run: failing.recording.lines_run(&(since..time)),
        ..place
    })
}

fn looks(main: &Track<'_>, input: &Observed<'_>) -> impl Iterator<Item = Look> + use<> {
    let (walk, known) = (main.walk(input), input.steps.facings.len());
    walk.looks
        .into_iter()
        .take_while(move |&(step, _)| Some(step) <= walk.right_to && step < known)
}

fn readings<'a>(all: &[Observed<'_>], variable: &'a str) -> Vec<Reading<'a>> {
    let by_number =
        iproduct!(0..MOST_FIELDS, [0, 1], [false, true]).map(|(field, first, is_keyed)| {
            Reading::ByNumber {
                variable,
                field,
                first,
                is_keyed,
            }
        });
    let windows = as_grid(all, variable)
        .into_iter()
        .flatten()
        .chain(as_list(all, variable));
    windows.map(Reading::OnCells).chain(by_number).collect()
}

impl<'a> Reading<'a> {
    fn variable(self) -> &'a str {
        match self {
            Self::OnCells(Window { variable, .. }) | Self::ByNumber { variable, .. } => variable,
        }
    }

    fn snapshots<'b>(self, input: &'b Observed<'_>, time: usize) -> &'b [Snapshot] {
        input
            .recording
            .variables
            .get(self.variable())
            .map_or(&[], |all| until(all, time))
    }

    /// With the things where we have them after `step`.
    fn cells(self, snapshot: &Snapshot, input: &Observed<'_>, step: usize) -> Option<Vec<i64>> {
        let rows = snapshot.rows();
        match self {
            Self::OnCells(window) => window.cells(rows, input.steps),
            Self::ByNumber {
                field,
                first,
                is_keyed,
                ..
            } => {
                let of = |number: Option<i64>| {
                    let key = number? - 1 + first;
                    let entry = match is_keyed {
                        true => rows
                            .iter()
                            .find(|it| it.iter().flatten().next() == Some(&key)),
                        false => rows.get(usize::try_from(key).ok()?),
                    };
                    entry?.iter().flatten().nth(field).copied()
                };
                Some(
                    input.steps.grids[0].by_step[step]
                        .iter()
                        .map(|&it| of(it).unwrap_or(MISSING))
                        .collect(),
                )
            }
        }
    }
}

impl<'a> Numbered<'a> {
    /// Each of our directions takes the number that it most often has. `None` if two would share one.
    fn learnt(reading: Reading<'a>, early: &[(&Observed<'_>, Vec<Look>)]) -> Option<Self> {
        let mut pairs = Vec::new();
        for (input, looks) in early {
            for &(step, time) in looks {
                let theirs = reading.cells(reading.snapshots(input, time).last()?, input, step)?;
                pairs.extend(
                    input.steps.facings[step]
                        .iter()
                        .zip(theirs)
                        .filter_map(|(ours, theirs)| Some(((*ours)?, theirs))),
                );
            }
        }
        let commonest = pairs
            .into_iter()
            .counts()
            .into_iter()
            .sorted_by_key(|&(pair, count)| (std::cmp::Reverse(count), pair));
        let numbers = commonest
            .map(|(pair, _)| pair)
            .unique_by(|&(ours, _)| ours)
            .collect_vec();
        let directions: HashMap<_, _> = numbers
            .iter()
            .map(|&(ours, theirs)| (theirs, ours))
            .collect();
        let is_numbering = directions.len() == numbers.len()
            && directions.len() > 2
            && !directions.contains_key(&MISSING);
        is_numbering.then_some(Self {
            reading,
            directions,
        })
    }

    /// In our numbers, with 0 where we compare nothing.
    fn decoded(&self, snapshot: &Snapshot, input: &Observed<'_>, step: usize) -> Option<Vec<i64>> {
        let pairs = self
            .reading
            .cells(snapshot, input, step)?
            .into_iter()
            .zip(&input.steps.facings[step]);
        Some(
            pairs
                .map(|(theirs, ours)| {
                    ours.map_or(0, |_| *self.directions.get(&theirs).unwrap_or(&UNKNOWN))
                })
                .collect(),
        )
    }

    fn is_right(&self, input: &Observed<'_>, (step, time): Look) -> bool {
        let got = self
            .reading
            .snapshots(input, time)
            .last()
            .and_then(|it| self.decoded(it, input, step));
        got.is_some_and(|got| {
            got.into_iter()
                .eq(input.steps.facings[step].iter().map(|it| it.unwrap_or(0)))
        })
    }

    /// The steps in which the variable changed and was right, before it was first wrong.
    fn matches(&self, early: &[(&Observed<'_>, Vec<Look>)]) -> usize {
        let of_one = |(input, looks): &(&Observed<'_>, Vec<Look>)| {
            let right = looks.iter().take_while(|&&look| self.is_right(input, look));
            let telling =
                right.filter(|(step, _)| input.steps.facings[*step].iter().any(Option::is_some));
            telling
                .map(|&(_, time)| self.reading.snapshots(input, time).len())
                .dedup()
                .skip(1)
                .count()
        };
        early.iter().map(of_one).sum()
    }
}
