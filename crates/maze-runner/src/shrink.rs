//! Smaller games. Each keeps the runners and the exit on empty cells, and no runner on the exit.

use gridkit::cli::{Format, Shrinker};
use gridkit::{Cut, Pos, runs};
use itertools::{Itertools, chain, iproduct};

use crate::input::Input;
use crate::solve::solve;

const LEAST_SIDE: usize = 4;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    weight,
    variations: |input, _| {
        chain!(
            fewer_rounds(input),
            later_starts(input),
            fewer_runners(input),
            narrower(input),
            weaker_walls(input)
        )
        .collect()
    },
};

fn weight(input: &Input) -> Vec<usize> {
    let strengths = input
        .walls
        .cells()
        .iter()
        .map(|&strength| usize::from(strength));
    let walls = strengths.clone().filter(|&strength| strength > 0).count();
    vec![
        input.side(),
        input.rounds,
        input.runners.len(),
        walls,
        strengths.sum(),
    ]
}

fn rounds_played(input: &Input) -> usize {
    input.rounds - solve(input).rounds_left
}

/// One round more than were played keeps a fault that shows only after the last escape.
fn fewer_rounds(input: &Input) -> impl Iterator<Item = Input> {
    let played = rounds_played(input);
    [
        1,
        2,
        3,
        played / 2,
        played.saturating_sub(1),
        played,
        played + 1,
    ]
    .into_iter()
    .filter(|rounds| (1..input.rounds).contains(rounds))
    .sorted()
    .dedup()
    .map(|rounds| input.with_rounds(rounds))
}

/// The maze after some rounds is an input too, and is that much closer to a late fault.
fn later_starts(input: &Input) -> impl Iterator<Item = Input> {
    let played = rounds_played(input);
    [
        played.saturating_sub(1),
        played.saturating_sub(2),
        played / 2,
        2,
        1,
    ]
    .into_iter()
    .filter(move |skipped| (1..played).contains(skipped))
    .unique()
    .map(|skipped| {
        let outcome = solve(&input.with_rounds(skipped));
        Input {
            walls: outcome.walls,
            runners: outcome.runners,
            exit: Pos::from_one_based(outcome.exit),
            rounds: input.rounds - skipped,
        }
    })
}

fn fewer_runners(input: &Input) -> impl Iterator<Item = Input> {
    let count = input.runners.len();
    let halves = [0..count / 2, count / 2..count];
    chain(halves, (0..count).map(|index| index..index + 1))
        .filter(move |dropped| dropped.len() < count)
        .map(|dropped| {
            let mut fewer = input.clone();
            fewer.runners.drain(dropped);
            fewer
        })
}

/// Without one row and one column in which nobody stands. The outer ones change the least.
fn narrower(input: &Input) -> impl Iterator<Item = Input> {
    let side = input.side();
    let unused = |line_of: fn(&Pos) -> usize| {
        let used = chain(&input.runners, [&input.exit])
            .map(line_of)
            .collect_vec();
        let lines = (0..side).filter(|line| side > LEAST_SIDE && !used.contains(line));
        lines
            .sorted_by_key(|&line| line.min(side - 1 - line))
            .take(4)
            .collect_vec()
    };
    iproduct!(unused(|at| at.row), unused(|at| at.col)).map(move |(row, col)| {
        let cut = Cut::cross(Pos::new(row, col), 1);
        Input {
            walls: input.walls.without(&cut),
            runners: input.runners.iter().map(|&at| cut.moved(at)).collect(),
            exit: cut.moved(input.exit),
            rounds: input.rounds,
        }
    })
}

/// Ever smaller groups of walls are taken away, made as weak as can be, or halved.
fn weaker_walls(input: &Input) -> Vec<Input> {
    let walls = input.walls.find_all(|&strength| strength > 0).collect_vec();
    let runs = runs(walls.len(), &[1, 2, 4, 8, 24]);
    let groups = runs.into_iter().map(|run| &walls[run]);
    let changes: [fn(u8) -> u8; 3] = [|_| 0, |_| 1, |strength| strength.div_ceil(2)];
    let weakened = |(change, group): (fn(u8) -> u8, &[Pos])| {
        let mut weaker = input.clone();
        for &at in group {
            weaker.walls[at] = change(weaker.walls[at]);
        }
        weaker
    };
    iproduct!(changes, groups).map(weakened).collect()
}
