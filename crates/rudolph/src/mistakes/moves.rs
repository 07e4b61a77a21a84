//! Faulty choices of a target and of a step.

use gridkit::{Dir, Pos};
use itertools::Itertools;

use super::Made;
use super::Mistake::*;
use super::collision::faulty_collide;
use crate::rules::{Game, Mover, distance, step_towards};

pub(super) fn faulty_move(game: &mut Game, made: Made) {
    match game.mover {
        Mover::Rudolph => faulty_charge(game, made),
        Mover::Santa => faulty_chase(game, made),
    }
}

fn faulty_charge(game: &mut Game, made: Made) {
    game.round += 1;
    if let Some(target) = faulty_target(game, made) {
        let (dir, to) = step_towards(game, target);
        game.rudolph = to;
        if let Some(index) = game.santa_at(to) {
            faulty_collide(game, index, dir, made);
        }
    }
    game.mover = Mover::Santa;
}

fn faulty_target(game: &Game, made: Made) -> Option<Pos> {
    let measure = if made.has(PicksByManhattan) {
        Pos::manhattan
    } else {
        distance
    };
    let rank = |coordinate: usize, smaller_first| {
        coordinate as isize * if made.has(smaller_first) { 1 } else { -1 }
    };
    let tie_break = |index: usize, at: Pos| {
        let (row, col) = (
            rank(at.row, PicksSmallerRow),
            rank(at.col, PicksSmallerColumn),
        );
        if made.has(PicksLowestNumber) {
            (index as isize, 0)
        } else if made.has(PicksColumnFirst) {
            (col, row)
        } else {
            (row, col)
        }
    };
    game.on_board()
        .filter(|&(index, _)| !(made.has(PicksOnlyAwake) && game.is_stunned(index)))
        .min_by_key(|&(index, at)| (measure(game.rudolph, at), tie_break(index, at)))
        .map(|(_, at)| at)
}

fn faulty_chase(game: &mut Game, made: Made) {
    for (index, old_cell) in game.on_board().collect_vec() {
        let from = match game.santas[index].at {
            _ if game.is_stunned(index) => continue,
            None if made.has(ActsAfterShovedOut) => old_cell,
            None => continue,
            Some(_) if made.has(ActsFromOldCell) => old_cell,
            Some(at) => at,
        };
        if let Some((dir, to)) = faulty_step(game, from, made) {
            game.santas[index].at = Some(to);
            if to == game.rudolph {
                let thrown = if made.has(ThrowsForwards) {
                    dir
                } else {
                    dir.opposite()
                };
                faulty_collide(game, index, thrown.into(), made);
            }
        }
    }
    game.mover = Mover::Rudolph;
}

fn faulty_step(game: &Game, from: Pos, made: Made) -> Option<(Dir, Pos)> {
    let mut dirs = if made.has(TakesDownBeforeRight) {
        Dir::ALL
    } else {
        Dir::CLOCKWISE
    };
    if made.has(TakesLastEqualStep) {
        dirs.reverse();
    }
    let measure = if made.has(TakesFirstNearerStep) {
        Pos::manhattan
    } else {
        distance
    };
    let to_rudolph = |at| measure(at, game.rudolph);
    let is_free = |at| game.santa_at(at).is_none();
    dirs.into_iter()
        .filter_map(|dir| Some((dir, game.board.step(from, dir)?)))
        .filter(|&(_, to)| to_rudolph(to) < to_rudolph(from) || made.has(StepsAway))
        .filter(|&(_, to)| made.has(GivesUpWhenBlocked) || is_free(to))
        .min_by_key(|&(_, to)| to_rudolph(to))
        .filter(|&(_, to)| is_free(to))
}
