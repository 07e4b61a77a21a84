//! Mazes that are aimed at each rule. In an open one all are out within a few rounds, so most have many
//! walls. No runner ever starts on the exit.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::input::{Input, MAX_SIDE, STRONGEST};
use crate::solve::solve;

const MOST_RUNNERS: usize = 10;
const MOST_ROUNDS: usize = 100;

gridkit::generator! {
    Side 4..=MAX_SIDE, largest 10 => longest;
    "any" 4..=10, any, "any walls, runners and K"
        "벽, 참가자, K 모두 무작위",
    "short" 4..=7, |rng, side| any(rng, side).with_rounds(rng.within(1..=4)), "a K of at most 4, which mostly cuts the game off"
        "K가 4 이하라서 대개 참가자가 남은 채로 끝남",
    "open" 4..=10, open, "few walls, so that the last escape ends the game"
        "벽이 적어서 모두 탈출하고 끝남",
    "walled" 4..=10, |rng, side| walled(rng, side, 2..=MOST_RUNNERS), "many strong walls, which take long to wear down"
        "내구도가 높은 벽이 많음",
    "ties" 4..=10, ties, "runners whose squares are equally small"
        "크기가 같은 정사각형 후보가 여러 개 나옴",
    "far" 4..=10, far, "the exit on one edge and the runners on the opposite one, so that the squares are large"
        "출구와 참가자가 반대쪽 끝에 있어서 정사각형이 큼",
    "shared" 4..=8, shared, "several runners start on one cell"
        "여러 참가자가 같은 칸에서 시작함",
}

fn any(rng: &mut Rng, side: usize) -> Input {
    let count = rng.often_extreme(1..=MOST_RUNNERS);
    let (percent, strongest) = (rng.within(20..=90), rng.often_extreme(1..=STRONGEST));
    let walls = walls(rng, side, percent, 1..=strongest);
    scattered(rng, walls, count).with_rounds(rng.often_extreme(1..=MOST_ROUNDS))
}

fn open(rng: &mut Rng, side: usize) -> Input {
    let (percent, count) = (rng.within(0..=20), rng.within(1..=MOST_RUNNERS));
    let walls = walls(rng, side, percent, 1..=3);
    scattered(rng, walls, count)
}

fn walled(rng: &mut Rng, side: usize, runners: RangeInclusive<usize>) -> Input {
    let (percent, count) = (rng.within(70..=100), rng.within(runners));
    let walls = walls(rng, side, percent, 5..=STRONGEST);
    let input = scattered(rng, walls, count);
    cut_off_at_times(rng, input)
}

fn longest(rng: &mut Rng, side: usize) -> Input {
    let draw = |rng: &mut Rng| scattered(rng, Grid::new(side, side, STRONGEST), MOST_RUNNERS);
    rng.best_of(20, draw, |input| Reverse(solve(input).rounds_left))
}

/// The runners stand on a square ring round the exit, and walls hold most of them there.
fn ties(rng: &mut Rng, side: usize) -> Input {
    let walls = walls(rng, side, 85, 1..=STRONGEST);
    let exit = Pos::new(rng.below(side), rng.below(side));
    let reach = rng.within(2..=side / 2);
    let is_on_ring = |at: &Pos| at.row.abs_diff(exit.row).max(at.col.abs_diff(exit.col)) == reach;
    let mut runners = rng.shuffled(walls.positions().filter(is_on_ring));
    runners.truncate(rng.within(2..=6));
    let input = game(walls, runners, exit);
    cut_off_at_times(rng, input)
}

fn far(rng: &mut Rng, side: usize) -> Input {
    let walls = walls(rng, side, 80, 1..=STRONGEST);
    let (exit_edge, is_transposed) = (*rng.pick(&[0, side - 1]), rng.percent(50));
    let cell = |edge, along| match is_transposed {
        false => Pos::new(edge, along),
        true => Pos::new(along, edge),
    };
    let exit = cell(exit_edge, rng.often_extreme(0..=side - 1));
    let mut runners = rng.shuffled((0..side).map(|along| cell(side - 1 - exit_edge, along)));
    runners.truncate(rng.within(1..=4));
    let input = game(walls, runners, exit);
    cut_off_at_times(rng, input)
}

fn shared(rng: &mut Rng, side: usize) -> Input {
    let mut input = walled(rng, side, 1..=4);
    let joining = (0..rng.within(1..=6))
        .map(|_| *rng.pick(&input.runners))
        .collect_vec();
    input.runners = rng.shuffled([input.runners, joining].concat());
    input
}

/// Two in three games are cut off by K, before their last escape.
fn cut_off_at_times(rng: &mut Rng, input: Input) -> Input {
    let played = input.rounds - solve(&input).rounds_left;
    match rng.below(3) {
        0 => input,
        _ => input.with_rounds(rng.within(1..=(played - 1).max(1))),
    }
}

fn walls(rng: &mut Rng, side: usize, percent: usize, strengths: RangeInclusive<u8>) -> Grid<u8> {
    Grid::from_fn(side, side, |_| {
        if rng.percent(percent) {
            rng.number(strengths.clone())
        } else {
            0
        }
    })
}

/// The exit and `count` runners are each on a cell of their own.
fn scattered(rng: &mut Rng, walls: Grid<u8>, count: usize) -> Input {
    let cells = rng.cells(walls.height(), walls.width(), 1 + count);
    game(walls, cells[1..].to_vec(), cells[0])
}

/// A game of the most rounds. The walls make room for the runners and the exit.
pub(crate) fn game(mut walls: Grid<u8>, runners: Vec<Pos>, exit: Pos) -> Input {
    for &at in runners.iter().chain([&exit]) {
        walls[at] = 0;
    }
    Input {
        walls,
        runners,
        exit,
        rounds: MOST_ROUNDS,
    }
}
