//! One way to read a learner's variable as one of the followed grids.

use gridkit::cli::protocol::{FollowedGrid, Steps};
use gridkit::cli::replay::Holds;
use itertools::{Itertools, iproduct};

use super::recording::Rows;

/// Where our cells are in a variable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Window<'a> {
    pub(super) variable: &'a str,
    /// Which of a cell's numbers.
    pub(super) part: usize,
    /// The row and the column of our top left cell.
    pub(super) offset: usize,
    pub(super) is_transposed: bool,
}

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
}

#[derive(Clone, Copy, Debug)]
pub(super) struct View<'a> {
    pub(super) window: Window<'a>,
    /// An index of [`Steps::grids`].
    pub(super) grid: usize,
    pub(super) coding: Coding,
}

impl Window<'_> {
    /// In reading order, with -1 for a cell that lacks the part.
    pub(super) fn cells(&self, rows: &Rows, steps: &Steps) -> Option<Vec<i64>> {
        let cell = |(row, col): (usize, usize)| {
            let (row, col) = if self.is_transposed { (col, row) } else { (row, col) };
            let cell = rows.get(row + self.offset)?.get(col + self.offset)?;
            Some(cell.get(self.part).copied().unwrap_or(-1))
        };
        iproduct!(0..steps.height, 0..steps.width).map(cell).collect()
    }
}

impl Coding {
    pub(super) fn all_for(holds: Holds) -> Vec<Self> {
        let labels = |expire: &[bool]| {
            iproduct!([false, true], expire)
                .map(|(from_zero, &keeps_expired)| Self::Labels { from_zero, keeps_expired })
                .collect()
        };
        match holds {
            Holds::Labels => labels(&[false]),
            Holds::ExpiringLabels => labels(&[false, true]),
            Holds::Countdowns => {
                let kinds: [fn(i64) -> Self; 3] = [Self::Countdown, Self::End, Self::Start];
                iproduct!(kinds, [0, 1, -1]).map(|(kind, extra)| kind(extra)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn is_a_tick_off(self) -> bool {
        matches!(self, Self::Countdown(1 | -1) | Self::End(1 | -1))
    }

    /// The learner's `cells` after `step`, in our numbers.
    pub(super) fn decode(self, cells: &[i64], grid: &FollowedGrid, step: usize) -> Vec<u32> {
        // Far past any label or countdown, so it marks a wall or an empty cell.
        const MARKER: i64 = 100_000;
        let (ours, now) =
            (|step: usize, at: usize| i64::from(grid.by_step[step][at].unwrap_or(0)), step as i64);
        let life = || (0..cells.len()).map(|at| ours(0, at)).max().unwrap_or(0);
        let decode = |(at, &value): (usize, &i64)| match self {
            _ if value.abs() >= MARKER => 0,
            Self::Labels { from_zero, keeps_expired } => {
                let label = value + i64::from(from_zero);
                let last = || (0..step).rev().map(|step| ours(step, at)).find(|&it| it > 0);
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
            Self::Start(extra) => value - extra + life() - now,
        };
        cells.iter().enumerate().map(decode).map(|value| value.max(0) as u32).collect_vec()
    }
}

pub(super) fn expected(grid: &FollowedGrid, step: usize) -> Vec<u32> {
    grid.by_step[step].iter().map(|cell| cell.unwrap_or(0)).collect()
}

pub(super) fn same_numbers(a: &[u32], b: &[u32]) -> bool {
    let sum = |cells: &[u32]| cells.iter().map(|&it| u64::from(it)).sum::<u64>();
    sum(a) == sum(b) && a.iter().sorted().eq(b.iter().sorted())
}
