//! The fast solution, in O(M + N²) a round.
//!
//! The square needs no search. Each runner has one best square with the exit. Its side is 1 more than
//! the greater of their differences in rows and in columns. It lies as far up and left as it can, so it
//! *ends* at the later of their rows and the later of their columns, unless the grid's edge stops it:
//!
//! ```text
//! . # # R .      R is 2 rows and 1 column from E, so the side is 3.
//! . # # # .      The square ends at E's row and at R's column,
//! . # E # .      and so it starts one column left of both.
//! ```
//!
//! The least of the runners' squares, by side, top row and left column, is the one to turn.

use gridkit::{Grid, Pos, Turn};

use crate::input::Input;
use crate::rules::Outcome;

/// Plays until all have escaped, or for K rounds.
pub fn solve(input: &Input) -> Outcome {
    let Input {
        mut walls,
        mut runners,
        mut exit,
        rounds: mut rounds_left,
    } = input.clone();
    let mut steps = 0;
    while rounds_left > 0 {
        rounds_left -= 1;
        for runner in &mut runners {
            if let Some(next) = next_cell(*runner, exit, &walls) {
                *runner = next;
                steps += 1;
            }
        }
        runners.retain(|&runner| runner != exit);
        let squares = runners.iter().map(|&runner| Square::best_for(runner, exit));
        let Some(square) = squares.min() else { break };
        square.turn_and_wear(&mut walls);
        square.carry(&mut exit);
        runners.iter_mut().for_each(|runner| square.carry(runner));
    }
    Outcome {
        steps,
        exit: exit.one_based(),
        rounds_left,
        walls,
        runners,
    }
}

fn next_cell(from: Pos, exit: Pos, walls: &Grid<u8>) -> Option<Pos> {
    let towards = |own: usize, goal: usize| goal.clamp(own.saturating_sub(1), own + 1);
    let vertical = Pos::new(towards(from.row, exit.row), from.col);
    let sideways = Pos::new(from.row, towards(from.col, exit.col));
    [vertical, sideways]
        .into_iter()
        .find(|&to| to != from && walls[to] == 0)
}

/// The fields stand in the order of the tie-breaks, so the least square is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Square {
    side: usize,
    top: usize,
    left: usize,
}

impl Square {
    fn best_for(runner: Pos, exit: Pos) -> Self {
        let reach = runner
            .row
            .abs_diff(exit.row)
            .max(runner.col.abs_diff(exit.col));
        Self {
            side: reach + 1,
            top: runner.row.max(exit.row).saturating_sub(reach),
            left: runner.col.max(exit.col).saturating_sub(reach),
        }
    }

    fn turn_and_wear(self, walls: &mut Grid<u8>) {
        let Self { side, top, left } = self;
        walls.turn_square(Pos::new(top, left), side, Turn::Quarter);
        for row in top..top + side {
            for strength in &mut walls.row_mut(row)[left..left + side] {
                *strength = strength.saturating_sub(1);
            }
        }
    }

    /// What is outside the square stays where it is.
    fn carry(self, at: &mut Pos) {
        let Self { side, top, left } = self;
        if (top..top + side).contains(&at.row) && (left..left + side).contains(&at.col) {
            let (down, across) = (at.row - top, at.col - left);
            *at = Pos::new(top + across, left + side - 1 - down);
        }
    }
}
