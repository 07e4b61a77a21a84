//! The fast solution: the turns on one cell are a single choice, the first dirty neighbour in a
//! fixed order.
//!
//! ```text
//!   4        The robot faces north. It turns before it looks, so the cell ahead comes last.
//! 1 ^ 3      If none of the four is dirty it has not turned at all, and backs up to 2.
//!   2
//! ```
//!
//! So each pass of the loop is one move, and the room's own walls keep every move on the grid.

use gridkit::{Grid, Padded};

use crate::input::{CLEAN, DIRTY, Input, Robot, WALL};
use crate::rules::Outcome;

/// Lets the robot clean.
pub fn solve(input: &Input) -> Outcome {
    let (height, width) = (input.cells.height(), input.cells.width());
    let mut room = Padded::new(height, width, WALL, WALL);
    for (pos, &cell) in input.cells.iter() {
        let slot = room.slot(pos);
        room[slot] = cell;
    }

    let (mut at, mut facing) = (room.slot(input.robot.at), input.robot.facing);
    let mut cleaned = 1;
    room[at] = CLEAN;
    loop {
        let mut ways = (1..=4).map(|turns| facing.turned(-turns));
        if let Some(way) = ways.find(|&way| room[room.step(at, way)] == DIRTY) {
            (at, facing) = (room.step(at, way), way);
            room[at] = CLEAN;
            cleaned += 1;
        } else {
            let behind = room.step(at, facing.opposite());
            if room[behind] == WALL {
                break;
            }
            at = behind;
        }
    }

    Outcome {
        cleaned,
        cells: Grid::from_fn(height, width, |pos| room[room.slot(pos)]),
        robot: Robot {
            at: room.pos(at),
            facing,
        },
    }
}
