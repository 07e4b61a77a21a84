//! Mazes that are aimed at each rule.

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};

use crate::Input;
use crate::input::{MAX_SIDE, OPEN, START};

gridkit::generator! {
    Side 2..=MAX_SIDE, largest 20 => winding;
    "scattered" 2..=12, scattered, "a quarter of the cells are walls",
    "winding" 5..=12, winding, "long walls with one gap each, so the way turns back",
}

fn scattered(rng: &mut Rng, side: usize) -> Input {
    maze(side, |_| rng.percent(25))
}

fn winding(rng: &mut Rng, side: usize) -> Input {
    let gaps: Vec<usize> = (0..side).map(|_| rng.below(side)).collect();
    maze(side, |pos| pos.row % 2 == 1 && pos.col != gaps[pos.row])
}

fn maze(side: usize, mut is_wall: impl FnMut(Pos) -> bool) -> Input {
    let mut input = Input { maze: Grid::from_fn(side, side, |pos| is_wall(pos).into()) };
    for corner in [START, input.goal()] {
        input.maze[corner] = OPEN;
    }
    input
}
