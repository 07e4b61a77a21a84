//! Faulty stuns, throws and shoves.

use gridkit::Compass;

use super::Made;
use super::Mistake::*;
use crate::rules::{Game, Mover, fly};

pub(super) fn faulty_collide(game: &mut Game, index: usize, dir: Compass, made: Made) {
    let (force, wakes_in) = (game.force(), game.round + stunned_rounds(game.mover, made));
    if !(made.has(KeepsOldStun) && game.is_stunned(index)) {
        game.santas[index].wakes_in = wakes_in;
    }
    let flies_further = game.mover == Mover::Santa
        && (made.has(ThrowsFromOwnCell) || (made.has(ShovesHimself) && force == 1));
    let flight = fly(game, index, dir, force + usize::from(flies_further));
    if flight.to.is_some() || !made.has(NoPointsWhenThrownOut) {
        game.santas[index].points += force;
    }

    let mut landed = index;
    while let Some(shoved) = game.sharing_a_cell_with(landed) {
        fly(
            game,
            shoved,
            dir,
            if made.has(ShovesByForce) { force } else { 1 },
        );
        if made.has(ShoveStuns) {
            game.santas[shoved].wakes_in = wakes_in;
        }
        if made.has(ShoveScores) {
            game.santas[shoved].points += force;
        }
        landed = shoved;
    }
}

/// The round of the collision is one of them.
fn stunned_rounds(mover: Mover, made: Made) -> usize {
    match mover {
        Mover::Rudolph if made.has(MissesOneTurn) => 1,
        Mover::Santa if made.has(MissesTwoTurns) => 3,
        _ if made.has(WakesEarly) => 1,
        _ => 2,
    }
}
