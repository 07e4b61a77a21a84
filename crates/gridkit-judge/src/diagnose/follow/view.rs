//! One way to read a learner's variable as one of the followed grids.

use std::cell::LazyCell;
use std::collections::HashSet;

use gridkit::cli::replay::Holds;
use gridkit::protocol::{FollowedGrid, Steps};
use itertools::{Itertools, iproduct};

use super::recording::{Cell, Rows};

/// Where our cells are in a variable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Window<'a> {
    pub(super) variable: &'a str,
    pub(super) part: Part,
    /// The row and the column of our top left cell.
    pub(super) offset: usize,
    pub(super) is_transposed: bool,
}

/// What to take from the numbers in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Nth(usize),
    Count,
    Sum,
}

/// What a cell gives that lacks the part. It is far past any label or countdown, as are the numbers
/// with which learners mark a wall or an empty cell.
pub(super) const MISSING: i64 = -100_000;

/// How the learner's numbers differ from ours. Earlier ones are likelier.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Coding {
    Labels {
        from_zero: bool,
        keeps_expired: bool,
    },
    /// Ours, plus this.
    Countdown(i64),
    /// The step at which it ends, plus this.
    End(i64),
    /// The step at which it began, plus this.
    Start(i64),
    Same,
    /// Ours, with any other number for an empty cell.
    Things,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct View<'a> {
    pub(super) window: Window<'a>,
    /// An index of [`Steps::grids`].
    pub(super) grid: usize,
    pub(super) coding: Coding,
}

impl Part {
    pub(super) fn of(self, cell: &Cell) -> i64 {
        match self {
            Self::Nth(index) => cell.get(index).copied().unwrap_or(MISSING),
            Self::Count => cell.len() as i64,
            Self::Sum => cell.iter().fold(0, |sum, &it| sum.saturating_add(it)),
        }
    }
}

impl Window<'_> {
    /// In reading order.
    pub(super) fn cells(&self, rows: &Rows, steps: &Steps) -> Option<Vec<i64>> {
        let cell = |(row, col): (usize, usize)| {
            let (row, col) = if self.is_transposed {
                (col, row)
            } else {
                (row, col)
            };
            let cell = rows.get(row + self.offset)?.get(col + self.offset)?;
            Some(self.part.of(cell))
        };
        iproduct!(0..steps.height, 0..steps.width)
            .map(cell)
            .collect()
    }
}

impl Coding {
    pub(super) fn all_for(holds: Holds, part: Part) -> Vec<Self> {
        let labels = |expire: &[bool]| {
            iproduct!([false, true], expire)
                .map(|(from_zero, &keeps_expired)| Self::Labels {
                    from_zero,
                    keeps_expired,
                })
                .collect()
        };
        match holds {
            Holds::Counts => vec![Self::Same],
            _ if !matches!(part, Part::Nth(_)) => Vec::new(),
            Holds::Amounts => vec![Self::Same],
            Holds::Things { .. } => vec![Self::Things],
            Holds::Labels => labels(&[false]),
            Holds::ExpiringLabels => labels(&[false, true]),
            Holds::Countdowns => {
                let kinds: [fn(i64) -> Self; 3] = [Self::Countdown, Self::End, Self::Start];
                iproduct!(kinds, [0, 1, -1])
                    .map(|(kind, extra)| kind(extra))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn is_a_tick_off(self) -> bool {
        matches!(self, Self::Countdown(1 | -1) | Self::End(1 | -1))
    }

    /// The learner's `cells` after `step`, in our numbers.
    pub(super) fn decode(self, cells: &[i64], grid: &FollowedGrid, step: usize) -> Vec<i64> {
        let (ours, now) = (
            |step: usize, at: usize| grid.by_step[step][at].unwrap_or(0),
            step as i64,
        );
        let so_far = || grid.by_step[..=step].iter().flatten().flatten().copied();
        let life = LazyCell::new(|| so_far().max().unwrap_or(0));
        let things = LazyCell::new(|| so_far().collect::<HashSet<_>>());
        let decode = |(at, &value): (usize, &i64)| match self {
            Self::Same if value == MISSING => 0,
            Self::Same => value,
            Self::Things if grid.by_step[step][at].is_none() => 0,
            // An empty cell's marker is known by being no thing, and on an empty cell of ours.
            Self::Things if things.contains(&value) => value,
            Self::Things if value > 0 && ours(step, at) != grid.holds.nothing() => value,
            Self::Things => grid.holds.nothing(),
            _ if value.abs() >= -MISSING => 0,
            Self::Labels {
                from_zero,
                keeps_expired,
            } => {
                let label = value + i64::from(from_zero);
                let last = || {
                    (0..step)
                        .rev()
                        .map(|step| ours(step, at))
                        .find(|&it| it > 0)
                };
                if keeps_expired && ours(step, at) == 0 && last() == Some(label) {
                    0
                } else {
                    label
                }
            }
            Self::Countdown(extra) if value.max(0) == (ours(step, at) + extra).max(0) => {
                ours(step, at)
            }
            Self::Countdown(_) | Self::End(_) if value <= 0 => 0,
            Self::Countdown(extra) => value - extra,
            Self::End(extra) => value - extra - now,
            Self::Start(_) if value <= 0 && ours(step, at) == 0 => 0,
            Self::Start(extra) => value - extra + *life - now,
        };
        let least = if matches!(self, Self::Same | Self::Things) {
            i64::MIN
        } else {
            0
        };
        cells
            .iter()
            .enumerate()
            .map(decode)
            .map(|value| value.max(least))
            .collect_vec()
    }
}

pub(super) fn expected(grid: &FollowedGrid, step: usize) -> Vec<i64> {
    grid.by_step[step]
        .iter()
        .map(|cell| cell.unwrap_or(0))
        .collect()
}

pub(super) fn same_numbers(a: &[i64], b: &[i64]) -> bool {
    let sum = |cells: &[i64]| cells.iter().fold(0_i64, |sum, &it| sum.wrapping_add(it));
    sum(a) == sum(b) && a.iter().sorted().eq(b.iter().sorted())
}
