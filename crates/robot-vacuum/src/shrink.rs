//! Smaller inputs. The format's own cuts would take away the outer walls, and not move the robot
//! with its cell.

use std::iter::successors;
use std::ops::Range;

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::{Cut, Dir, Pos};

use crate::input::{CLEAN, DIRTY, Input, Robot, WALL};
use crate::solve::solve;

/// With more floor than this, no single cell is changed.
const MOST_CHANGED_SINGLY: usize = 100;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    vec![
        input.side(),
        input.cells.cells().len(),
        floor(input).len(),
        input.robot.facing.clockwise_index(),
    ]
}

fn variations(input: &Input, _: &mut Rng) -> Vec<Input> {
    let Input { cells, robot } = input;
    let rows = cuts(cells.height(), robot.at.row).map(Cut::rows);
    let cols = cuts(cells.width(), robot.at.col).map(Cut::cols);
    let mut all: Vec<Input> = rows.chain(cols).map(|cut| without(input, &cut)).collect();

    let end = solve(input).cells;
    let is_off_the_route = |at| end[at] != CLEAN;
    let is_never_seen = |at| is_off_the_route(at) && end.neighbours(at).all(is_off_the_route);
    all.push(with_walls(input, *robot, is_off_the_route));
    all.push(with_walls(input, *robot, is_never_seen));

    let floor = floor(input);
    if floor.len() <= MOST_CHANGED_SINGLY {
        for &wall in &floor {
            all.push(with_walls(input, *robot, |at| at == wall));
        }
    }
    // The robot starts one cell on, or where it was, and in each direction.
    let starts = floor.iter().filter(|at| at.manhattan(robot.at) <= 1);
    for &at in starts {
        for facing in Dir::CLOCKWISE {
            all.push(with_walls(input, Robot { at, facing }, |at| at == robot.at));
        }
    }
    all
}

fn floor(input: &Input) -> Vec<Pos> {
    input.cells.find_all(|&cell| cell == DIRTY).collect()
}

/// Runs of the inner rows or columns on either side of the robot's, the longest first.
fn cuts(count: usize, own: usize) -> impl Iterator<Item = Range<usize>> {
    let lens = successors(Some(count), |&len| (len > 1).then(|| len.div_ceil(2)));
    lens.flat_map(move |len| {
        [1..own, own + 1..count - 1]
            .into_iter()
            .flat_map(move |side| {
                let end = side.end;
                side.step_by(len).map(move |at| at..end.min(at + len))
            })
    })
}

/// The robot must lie outside the `cut`.
fn without(input: &Input, cut: &Cut) -> Input {
    let cells = input.cells.without(cut);
    let robot = Robot {
        at: cut.moved(input.robot.at),
        ..input.robot
    };
    Input::walled(cells.height(), cells.width(), robot, |at| cells[at] == WALL)
}

fn with_walls(input: &Input, robot: Robot, is_added: impl Fn(Pos) -> bool) -> Input {
    let cells = &input.cells;
    Input::walled(cells.height(), cells.width(), robot, |at| {
        cells[at] == WALL || is_added(at)
    })
}
