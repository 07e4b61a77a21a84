//! One way to read a learner's variable as one of the followed grids.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::iter::successors;

use gridkit::cli::replay::Holds;
use gridkit::protocol::FollowedGrid;
use itertools::{Itertools, iproduct};

use super::layout::{MISSING, Part, Window};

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
    /// Anything is there unless the cell holds this.
    Present {
        empty: i64,
    },
    /// Ours, but an amount goes on below 0.
    BelowZero,
    /// Ours, on a board that may have been turned as a whole.
    Turned,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct View<'a> {
    pub(super) window: Window<'a>,
    /// An index of the grids of a replay.
    pub(super) grid: usize,
    pub(super) coding: Coding,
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
            _ if matches!(part, Part::Count | Part::Sum) => Vec::new(),
            Holds::Amounts => vec![Self::Same, Self::BelowZero, Self::Turned],
            Holds::Things { .. } => vec![Self::Things, Self::Turned],
            Holds::Presence => [0, -1].map(|empty| Self::Present { empty }).into(),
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
        self.decode_as(cells, grid, step, &grid.by_step[step])
    }

    /// At a moment of `step` when our cells are `own`.
    pub(super) fn decode_as(
        self,
        cells: &[i64],
        grid: &FollowedGrid,
        step: usize,
        own: &[Option<i64>],
    ) -> Vec<i64> {
        if self == Self::Turned {
            let plain = if grid.holds == Holds::Amounts {
                Self::Same
            } else {
                Self::Things
            };
            let turns = turns(cells).map(|it| plain.decode_as(&it, grid, step, own));
            let differing = |got: &Vec<i64>| {
                got.iter()
                    .zip(own)
                    .filter(|(got, ours)| **got != ours.unwrap_or(0))
                    .count()
            };
            return turns.min_by_key(differing).unwrap_or_default();
        }
        let board = |at: usize| if at == step { own } else { &grid.by_step[at] };
        let (ours, now) = (
            |step: usize, at: usize| board(step)[at].unwrap_or(0),
            step as i64,
        );
        let so_far = || (0..=step).flat_map(board).flatten().copied();
        let life = LazyCell::new(|| so_far().max().unwrap_or(0));
        let things = LazyCell::new(|| so_far().collect::<HashSet<_>>());
        let decode = |(at, &value): (usize, &i64)| match self {
            _ if own[at].is_none() => grid.holds.nothing(),
            Self::Same if value == MISSING => 0,
            Self::Same | Self::BelowZero | Self::Turned => value,
            Self::Present { empty } => i64::from(value != empty && value != MISSING),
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

/// The board itself, and its three turns if it is a square.
pub(super) fn turns(cells: &[i64]) -> impl Iterator<Item = Vec<i64>> {
    successors(Some(cells.to_vec()), |it| turned(it)).take(4)
}

/// By a quarter, if it is a square.
fn turned(cells: &[i64]) -> Option<Vec<i64>> {
    let side = Some(cells.len().isqrt()).filter(|side| side * side == cells.len())?;
    Some(
        iproduct!(0..side, (0..side).rev())
            .map(|(col, row)| cells[row * side + col])
            .collect(),
    )
}

pub(super) fn expected(grid: &FollowedGrid, step: usize) -> Vec<i64> {
    filled(grid, &grid.by_step[step])
}

/// A cell that is not compared is empty, in ours and in the learner's alike.
pub(super) fn filled(grid: &FollowedGrid, cells: &[Option<i64>]) -> Vec<i64> {
    let nothing = grid.holds.nothing();
    cells.iter().map(|cell| cell.unwrap_or(nothing)).collect()
}

pub(super) fn same_numbers(a: &[i64], b: &[i64]) -> bool {
    let sum = |cells: &[i64]| cells.iter().fold(0_i64, |sum, &it| sum.wrapping_add(it));
    sum(a) == sum(b) && a.iter().sorted().eq(b.iter().sorted())
}
