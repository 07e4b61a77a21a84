//! The fast solution: a depth-first search over the shark's choices, of which it has three at most.
//!
//! Undoing sixteen moves is hard to get right, and the sea is tiny. So each branch gets a copy of
//! its own, and nothing is ever undone.
//!
//! The fish move by number, so two tables are kept in step: who is on each cell, and where each fish
//! is. A direction belongs to the fish and not to the cell, so a swap cannot leave it behind.

use gridkit::{Compass, Grid, Pos};

use crate::input::{Fish, Input, SIDE};
use crate::rules::Outcome;

/// Tries every game.
pub fn solve(input: &Input) -> Outcome {
    let mut sea = Sea {
        cells: Grid::new(SIDE, SIDE, None),
        fish: [None; 16],
    };
    for (at, Fish { number, facing }) in sea.cells.positions().zip(input.fish()) {
        sea.put(usize::from(number) - 1, at, facing);
    }
    let mut outcome = Outcome::default();
    eat(sea, Pos::new(0, 0), 0, &mut outcome);
    outcome
}

/// The shark eats the fish `at` a cell, and goes on in every way that it can.
fn eat(mut sea: Sea, at: Pos, total: u32, outcome: &mut Outcome) {
    let meal = sea.cells[at].take().expect("prey");
    let (_, facing) = sea.fish[meal].take().expect("a living fish");
    let total = total + meal as u32 + 1;
    (0..16).for_each(|fish| sea.swim(fish, at));

    let mut prey = sea
        .cells
        .ray(at, facing)
        .filter(|&pos| sea.cells[pos].is_some())
        .peekable();
    if prey.peek().is_none() {
        outcome.best = outcome.best.max(total);
        outcome.totals.push(total);
    }
    prey.for_each(|next| eat(sea.clone(), next, total, outcome));
}

/// Here the fish are counted from 0.
#[derive(Clone)]
struct Sea {
    cells: Grid<Option<usize>>,
    fish: [Option<(Pos, Compass)>; 16],
}

impl Sea {
    fn swim(&mut self, fish: usize, shark: Pos) {
        let Some((from, facing)) = self.fish[fish] else {
            return;
        };
        let turns = (0..8).map(|eighths| facing.turned(-eighths));
        let mut ways = turns.filter_map(|dir| Some((self.cells.step(from, dir)?, dir)));
        let (to, facing) = ways
            .find(|&(to, _)| to != shark)
            .expect("the shark blocks one cell");
        self.cells[from] = None;
        if let Some(other) = self.cells[to] {
            let (_, other_facing) = self.fish[other].expect("a living fish");
            self.put(other, from, other_facing);
        }
        self.put(fish, to, facing);
    }

    fn put(&mut self, fish: usize, at: Pos, facing: Compass) {
        self.cells[at] = Some(fish);
        self.fish[fish] = Some((at, facing));
    }
}
