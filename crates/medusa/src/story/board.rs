//! Where things are, for the sentences, the pictures and the clues. Warriors on one cell all do the
//! same, so they are told of together.

use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;

use crate::rules::{Chase, Dirs, Event, Town, UP_FIRST};
use crate::sight::{Offset, View};

pub(super) fn warrior_counts(town: &Town) -> Grid<u32> {
    let mut counts = town.is_road.map(|_| 0);
    for at in town.warrior_cells() {
        counts[at] += 1;
    }
    counts
}

/// The cells of this `view` that have warriors, in reading order, each after its number of them.
pub(super) fn groups(town: &Town, view: View) -> impl Iterator<Item = (usize, Pos)> {
    let cells = town
        .warrior_cells()
        .filter(move |&at| town.views[at] == view);
    cells.sorted().dedup_with_count()
}

/// The cell of a stone who hides `cell`, just after her gaze, and whether he is straight ahead of her.
pub(super) fn hider(town: &Town, cell: Pos) -> Option<(Pos, bool)> {
    let facing = town.facing?;
    let offset = |at| Offset::of(at, town.medusa, facing);
    let mut stones = town
        .warrior_cells()
        .filter(|&at| town.views[at] == View::InSight);
    let at = stones.find(|&at| offset(at).hides(offset(cell)))?;
    Some((at, offset(at).aside == 0))
}

/// The facing that she took, and the warriors in sight for each of the four.
pub(super) fn facings(events: &[Event]) -> Option<(Dir, [usize; 4])> {
    events.iter().find_map(|event| match *event {
        Event::Faced { facing, counts } => Some((facing, counts)),
        _ => None,
    })
}

/// The facings that have as many warriors in sight as the one she took, with that one.
pub(super) fn best_facings(facing: Dir, counts: [usize; 4]) -> Dirs {
    let is_best = |&dir: &Dir| counts[dir as usize] == counts[facing as usize];
    UP_FIRST.into_iter().filter(is_best).collect()
}

/// The move from each cell, in reading order, after the number of warriors who make it.
pub(super) fn chases(events: &[Event]) -> impl Iterator<Item = (usize, &Chase)> {
    let chases = events.iter().filter_map(|event| match event {
        Event::Chased(chase) => Some(chase),
        _ => None,
    });
    chases
        .sorted_by_key(|chase| chase.from)
        .dedup_by_with_count(|one, other| one.from == other.from)
}

/// The steps that he took.
pub(super) fn ways(chase: &Chase) -> Dirs {
    chase
        .choices
        .iter()
        .filter_map(|choice| choice.open.first().copied())
        .collect()
}
