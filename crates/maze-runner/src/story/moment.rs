//! What sentences, pictures and clues all read from a moment of the game.

use gridkit::cli::replay;
use gridkit::{Pos, Rect};

use crate::rules::{Event, Maze};

pub(super) type Moment<'a> = replay::Moment<'a, Maze, Event>;

/// The square of this round, once there is one. Until then the state has that of the round before.
pub(super) fn square_of(Moment { phase, state, .. }: Moment) -> Option<Rect> {
    let is_chosen = !matches!(phase, Some("step" | "escape")) && !state.runners.is_empty();
    state.square.filter(|_| is_chosen)
}

/// Of the runners on a cell.
pub(super) fn numbers_on(at: Pos, maze: &Maze) -> Vec<usize> {
    let here = maze.runners.iter().filter(|runner| runner.at == at);
    here.map(|runner| runner.number).collect()
}
