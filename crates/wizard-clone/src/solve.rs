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

use crate::Input;
use crate::input::SIDE;

/// What is there after the last round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The number of fish: the answer.
    pub total: u128,
    pub(crate) fish: Counts,
    pub(crate) shark: Pos,
}

/// By cell, and then by direction.
pub(crate) type Counts = Grid<[u128; 8]>;

/// Plays all rounds.
pub fn solve(input: &Input) -> Outcome {
    let (mut fish, mut shark) = (Counts::new(SIDE, SIDE, [0; 8]), input.shark);
    input
        .fish()
        .for_each(|(pos, dir)| fish[pos][dir as usize] += 1);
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
        copies
            .zip(swum.cells().as_flattened())
            .for_each(|(copies, survivors)| *copies += survivors);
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
        for (faced, count) in Compass::ALL
            .into_iter()
            .zip(fish[from])
            .filter(|it| it.1 > 0)
        {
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
    let eaten = |[a, b, c]: [Pos; 3]| totals[a] + totals[b] + if c == a { 0 } else { totals[c] };
    walks
        .min_by_key(|&walk| Reverse(eaten(walk)))
        .expect("a walk")
}
