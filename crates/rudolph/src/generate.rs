//! Games that are aimed at each rule. Only points are printed, so a wrong step shows only once it
//! changes a collision: most games have small forces, and go on for some rounds.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Compass, Grid, Pos};
use itertools::Itertools;

use crate::input::{Input, Listed, MAX_SIDE};
use crate::rules::distance;
use crate::solve::solve;

const MOST_SANTAS: usize = 30;

gridkit::generator! {
    Side 3..=MAX_SIDE, largest 50 => largest;
    "any" 3..=50, any, "any cells and any forces"
        "위치와 힘이 모두 무작위",
    "few" 3..=8, |rng, side| scattered(rng, side, 1..=4, 1..=10), "up to four Santas, and few rounds"
        "산타가 4명 이하이고 턴이 적음",
    "crowded" 3..=9, |rng, side| scattered(rng, side, 3..=MOST_SANTAS, 2..=30), "so many Santas that they block and shove each other"
        "산타가 많아서 서로 막고 밀어냄",
    "ties" 3..=13, ties, "several Santas are equally near to Rudolph"
        "루돌프와 거리가 같은 산타가 여럿임",
    "queues" 4..=12, queues, "Santas in rows, columns and diagonals through Rudolph, for chains of shoves"
        "산타가 루돌프와 같은 행, 열, 대각선에 늘어서서 연쇄적으로 밀림",
    "long" 7..=25, |rng, side| scattered(rng, side, 5..=MOST_SANTAS, 40..=150), "many rounds, with small forces"
        "힘이 작고 턴이 많음",
    "far" 12..=50, far, "Rudolph is in a corner, and the Santas are near the opposite one"
        "루돌프는 구석에, 산타는 반대쪽 구석 근처에 있음",
}

fn any(rng: &mut Rng, side: usize) -> Input {
    Input {
        rudolph_force: rng.often_extreme(1..=side),
        santa_force: rng.often_extreme(1..=side),
        ..scattered(rng, side, 1..=MOST_SANTAS, 1..=100)
    }
}

fn scattered(
    rng: &mut Rng,
    side: usize,
    santas: RangeInclusive<usize>,
    rounds: RangeInclusive<usize>,
) -> Input {
    let count = rng.often_extreme(santas);
    let cells = rng.cells(side, side, count + 1);
    game(rng, side, cells[0], &cells[1..], rounds)
}

/// The Santas fill the rings of equal distance round Rudolph, from some ring outwards.
fn ties(rng: &mut Rng, side: usize) -> Input {
    let mut cells = rng.cells(side, side, side * side);
    let rudolph = cells.remove(0);
    let least = distance(rudolph, cells[0]).min(distance(rudolph, cells[1]));
    cells.retain(|&at| distance(rudolph, at) >= least);
    cells.sort_by_key(|&at| distance(rudolph, at));
    cells.truncate(rng.within(2..=8));
    game(rng, side, rudolph, &cells, side / 2..=2 * side)
}

fn queues(rng: &mut Rng, side: usize) -> Input {
    let board = Grid::new(side, side, ());
    let rudolph = Pos::new(rng.below(side), rng.below(side));
    let dirs = rng.shuffled(Compass::ALL).into_iter();
    let open_dirs = dirs.filter(|&dir| board.step(rudolph, dir).is_some());
    let rays = open_dirs
        .take(rng.within(1..=5))
        .flat_map(|dir| board.ray(rudolph, dir));
    let cells = rays.take(MOST_SANTAS).collect_vec();
    game(rng, side, rudolph, &cells, 1..=15)
}

fn far(rng: &mut Rng, side: usize) -> Input {
    let rudolph = Pos::new(*rng.pick(&[0, side - 1]), *rng.pick(&[0, side - 1]));
    let (reach, count) = (side / 4 + 1, rng.within(1..=6));
    let across = |own: usize, inset: usize| (side - 1 - own).abs_diff(inset);
    let insets = rng.cells(reach, reach, count).into_iter();
    let cells = insets.map(|inset| {
        Pos::new(
            across(rudolph.row, inset.row),
            across(rudolph.col, inset.col),
        )
    });
    game(rng, side, rudolph, &cells.collect_vec(), side..=3 * side)
}

/// Mostly the whole crowd drifts off an edge within some hundred rounds. With these forces, one game
/// in ten or twenty has Santas who last to the end.
fn largest(rng: &mut Rng, side: usize) -> Input {
    let draw = |rng: &mut Rng| Input {
        rudolph_force: 3,
        santa_force: side.min(rng.within(4..=8)),
        ..scattered(rng, side, MOST_SANTAS..=MOST_SANTAS, 1000..=1000)
    };
    rng.best_of(60, draw, |input| solve(input).points.iter().sum::<usize>())
}

/// Small forces, and Santas on these `cells`. Neither their numbers nor their lines follow the cells.
fn game(
    rng: &mut Rng,
    side: usize,
    rudolph: Pos,
    cells: &[Pos],
    rounds: RangeInclusive<usize>,
) -> Input {
    let numbers = rng.shuffled(1..=cells.len());
    let listed = numbers
        .into_iter()
        .zip(cells)
        .map(|(number, &at)| Listed { number, at });
    let mut santas = rng.shuffled(listed);
    // Some games are listed in order, so that a program that needs that passes them.
    if rng.percent(30) {
        santas.sort_by_key(|listed| listed.number);
    }
    let mut force = || side.min(1 + rng.weighted::<usize>(&[5, 4, 2, 1]));
    Input {
        side,
        rudolph_force: force(),
        santa_force: force(),
        rounds: rng.within(rounds),
        rudolph,
        santas,
    }
}
