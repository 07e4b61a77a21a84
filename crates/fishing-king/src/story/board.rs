//! Where things are, for both the sentences and the pictures.

use std::cmp::Reverse;

use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::input::Shark;
use crate::rules::{Event, Sea, Swim, Walls};

pub(super) fn largest_sharks(sea: &Sea) -> Grid<Option<Shark>> {
    let mut largest = Grid::new(sea.walls.height, sea.walls.width, None::<Shark>);
    for &shark in &sea.sharks {
        if largest[shark.at].is_none_or(|other| other.size < shark.size) {
            largest[shark.at] = Some(shark);
        }
    }
    largest
}

/// The sharks that turn round come first, so that a busy phase leaves out the others.
pub(super) fn swims(events: &[Event]) -> impl Iterator<Item = &Swim> {
    let swims = events.iter().filter_map(|event| match event {
        Event::Swam(swim) => Some(swim),
        _ => None,
    });
    swims.sorted_by_key(|swim| (swim.turns == 0, swim.before.at))
}

/// The cell of a shark's turn, counted from 1. It meets its two walls alternately.
pub(super) fn turning_cell(walls: Walls, Swim { before, .. }: &Swim, turn: usize) -> Pos {
    let towards = match turn % 2 {
        1 => before.facing,
        _ => before.facing.opposite(),
    };
    walls.last_cell(before.at, towards)
}

/// What one shark eats in one second.
pub(super) struct Meal {
    pub(super) at: Pos,
    pub(super) eater: u32,
    /// From the largest.
    pub(super) eaten: Vec<u32>,
}

/// In reading order.
pub(super) fn meals(events: &[Event]) -> Vec<Meal> {
    let eaten = events.iter().filter_map(|event| match *event {
        Event::Eaten { shark, by_size } => Some((shark, by_size)),
        _ => None,
    });
    let by_cell = eaten
        .sorted_by_key(|(shark, _)| (shark.at, Reverse(shark.size)))
        .chunk_by(|&(shark, by_size)| (shark.at, by_size));
    let meals = by_cell.into_iter().map(|((at, eater), eaten)| Meal {
        at,
        eater,
        eaten: eaten.map(|(shark, _)| shark.size).collect(),
    });
    meals.collect()
}
