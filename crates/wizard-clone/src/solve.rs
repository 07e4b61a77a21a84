//! The fast solution, in O(1) a round, however many fish there are.
//!
//! Fish on one cell that face one way stay together for good. So keep only a count for each of the
//! 16 cells and 8 directions, and move each count as one fish. The copies are the old counts.
//!
//! A smell needs no countdown: store the last round in which it blocks the fish.
//!
//! The shark has at most 64 walks. Try them in dictionary order, and keep the first of the best.

use std::cmp::Reverse;

use gridkit::Dir::{Down, Left, Right, Up};
use gridkit::{Compass, Grid, Pos};
use itertools::iproduct;

use crate::input::{Input, SIDE};
use crate::rules::{Counts, Outcome};

/// Plays all rounds.
pub fn solve(input: &Input) -> Outcome {
    let mut fish = Counts::new(SIDE, SIDE, [0; 8]);
    for (pos, dir) in input.fish() {
        fish[pos][dir as usize] += 1;
    }
    let mut shark = input.shark;
    let mut smells_until = Grid::new(SIDE, SIDE, 0);

    for round in 1..=input.rounds {
        let mut swum = swim(&fish, |pos| pos != shark && smells_until[pos] < round);
        let totals = swum.map(|counts| counts.iter().sum());
        for pos in best_walk(&totals, shark) {
            shark = pos;
            swum[pos] = [0; 8];
            if totals[pos] > 0 {
                smells_until[pos] = round + 2;
            }
        }
        let copies = fish.cells_mut().as_flattened_mut().iter_mut();
        for (count, survivors) in copies.zip(swum.cells().as_flattened()) {
            *count += survivors;
        }
    }
    Outcome {
        total: fish.cells().as_flattened().iter().sum(),
        fish,
        shark,
    }
}

fn swim(fish: &Counts, is_open: impl Fn(Pos) -> bool) -> Counts {
    let mut swum = Counts::new(SIDE, SIDE, [0; 8]);
    for from in fish.positions() {
        for (faced, count) in Compass::ALL.into_iter().zip(fish[from]) {
            if count == 0 {
                continue;
            }
            let turns = (0..8).map(|eighths| faced.turned(-eighths));
            let mut ways = turns.filter_map(|dir| Some((fish.step(from, dir)?, dir)));
            let (to, dir) = ways.find(|&(to, _)| is_open(to)).unwrap_or((from, faced));
            swum[to][dir as usize] += count;
        }
    }
    swum
}

/// The three cells that it enters.
fn best_walk(totals: &Grid<u128>, start: Pos) -> [Pos; 3] {
    let dirs = [Up, Left, Down, Right];
    let walks = iproduct!(dirs, dirs, dirs).filter_map(|(one, two, three)| {
        let first = totals.step(start, one)?;
        let second = totals.step(first, two)?;
        Some([first, second, totals.step(second, three)?])
    });
    // Only the third cell can be one that was entered before.
    let eaten = |[first, second, third]: [Pos; 3]| {
        let last_meal = if third == first { 0 } else { totals[third] };
        totals[first] + totals[second] + last_meal
    };
    walks
        .min_by_key(|&walk| Reverse(eaten(walk)))
        .expect("a walk")
}
