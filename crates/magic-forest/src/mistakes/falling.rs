//! The faulty twins of a golem's way down.

use gridkit::Dir;
use gridkit::rules::Log;

use super::Made;
use super::Mistake::*;
use crate::input::{EAST, SOUTH, WEST};
use crate::rules::{Forest, Golem, Place, enter};

pub(super) fn faulty_enter(forest: &mut Forest, made: Made) {
    enter(forest, &mut Log::unread());
    let mut golem = forest.current_golem();
    if made.has(StartsInRow0) {
        golem = golem.dropped();
    }
    if made.has(SwapsEastAndWestExits) && matches!(golem.exit, EAST | WEST) {
        golem.exit = golem.exit.opposite();
    }
    forest.golem = Some(golem);
}

pub(super) fn faulty_fall(forest: &mut Forest, made: Made) {
    let sides = if made.has(RollsEastFirst) {
        [EAST, WEST]
    } else {
        [WEST, EAST]
    };
    let mut golem = forest.current_golem();
    let mut may_drop = true;
    loop {
        if may_drop && fits(forest, golem.centre.step(SOUTH), made) {
            golem = golem.dropped();
        } else if let Some(side) = sides
            .into_iter()
            .find(|&side| can_roll(forest, golem, side, made))
        {
            golem = rolled(golem, side, made);
            may_drop = !made.has(NeverDropsAgain);
        } else {
            break;
        }
    }
    forest.golem = Some(golem);
}

fn fits(forest: &Forest, centre: Place, made: Made) -> bool {
    let looked_up = |mut place: Place| {
        if made.has(ReadsNegativeRows) && place.row < 1 {
            place.row += forest.owners.height() as isize;
        }
        place
    };
    centre
        .cross()
        .into_iter()
        .all(|place| forest.obstacle_at(looked_up(place)).is_none())
}

fn can_roll(forest: &Forest, golem: Golem, side: Dir, made: Made) -> bool {
    let beside = golem.centre.step(side);
    let landing = beside.step(SOUTH);
    let may_start = golem.centre.row > 1 || !made.has(RollsOnlyInside);
    let may_pass = made.has(ChecksOnlyLanding) || fits(forest, beside, made);
    let may_land = if made.has(ChecksOnlyBeside) {
        let is_between_walls = 1 < landing.col && landing.col < forest.owners.width() as isize;
        is_between_walls && landing.row < forest.owners.height() as isize
    } else {
        fits(forest, landing, made)
    };
    may_start && may_pass && may_land
}

fn rolled(golem: Golem, side: Dir, made: Made) -> Golem {
    let mut rolled = golem.rolled(side);
    if made.has(NeverTurnsExit) {
        rolled.exit = golem.exit;
    } else if made.has(TurnsExitBackwards) {
        rolled.exit = rolled.exit.opposite();
    }
    rolled
}
