//! The faulty twin of the spirit's walk.

use gridkit::{Dir, Pos};

use super::Made;
use super::Mistake::*;
use crate::input::NORTH;
use crate::rules::{EMPTY, Forest};

pub(super) fn faulty_walk(forest: &mut Forest, made: Made) {
    let (start, own) = (forest.spirit_start(), forest.current_golem().number);
    let mut is_reached = forest.owners.map(|_| false);
    let (mut waiting, mut lowest_row) = (vec![start], 0);
    while let Some(from) = waiting.pop() {
        if std::mem::replace(&mut is_reached[from], true) {
            continue;
        }
        let owner = forest.owners[from];
        if made.has(ReusesOldScores) && owner != own {
            lowest_row = lowest_row.max(forest.scores[owner - 1]);
        } else {
            lowest_row = lowest_row.max(from.row + 1);
            waiting.extend(
                Dir::ALL
                    .into_iter()
                    .filter_map(|dir| step(forest, from, dir, made)),
            );
        }
    }
    forest
        .scores
        .push(lowest_row - usize::from(made.has(ScoresOneLess)));
}

/// The cell towards `dir`, if the spirit steps onto it.
fn step(forest: &Forest, from: Pos, dir: Dir, made: Made) -> Option<Pos> {
    let Forest {
        owners, is_exit, ..
    } = forest;
    let to = owners.step(from, dir).filter(|&to| owners[to] != EMPTY)?;
    if made.has(NeverStepsNorth) && dir == NORTH {
        return None;
    }
    if owners[to] == owners[from] {
        return Some(to);
    }
    let has_centre_behind = owners
        .step(from, dir.opposite())
        .is_some_and(|at| owners[at] == owners[from]);
    let may_leave =
        is_exit[from] || made.has(CrossesAnywhere) || made.has(CrossesBothWays) && is_exit[to];
    let is_refused = made.has(CrossesOnlyToExits) && !is_exit[to]
        || made.has(CrossesOnce) && owners[from] != forest.current_golem().number
        || made.has(CrossesOnlyStraight) && !has_centre_behind;
    (may_leave && !is_refused).then_some(to)
}
