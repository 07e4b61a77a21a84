//! Faulty twins of her route, her step and the end of her walk.

use gridkit::Dir;
use gridkit::rules::{Log, Rules};
use itertools::Itertools;

use super::Made;
use super::Mistake::*;
use crate::input::Input;
use crate::outcome::{Line, Outcome, Tally};
use crate::rules::{Town, UP_FIRST, Warrior, is_on_her_way, walk};

/// She keeps to a wrong route because no other cell is given a distance.
pub(super) fn faulty_start(input: &Input, made: Made) -> Town {
    let mut town = Town::start(input);
    let order = if made.has(RouteClockwise) {
        Dir::CLOCKWISE
    } else {
        UP_FIRST
    };
    let (from, to) = if made.has(RouteFromThePark) {
        (input.park, input.home)
    } else {
        (input.home, input.park)
    };
    let route = town
        .is_road
        .shortest_path(from, to, order, |_, next| town.is_road[next]);
    let mut on_route = town.is_road.map(|_| None);
    for at in route.into_iter().flatten() {
        on_route[at] = town.steps_to_park[at];
    }
    town.steps_to_park = on_route;
    town
}

pub(super) fn faulty_walk(town: &mut Town, made: Made) {
    let mut warriors = town.warriors.clone();
    walk(town, &mut Log::unread());
    if !is_on_her_way(town) {
        return;
    }
    let is_stepped_on = |warrior: &mut Warrior| warrior.at == town.medusa;
    let stepped_on = warriors.extract_if(.., is_stepped_on).collect_vec();
    // Those who are left on her cell attack at the end of the round.
    if made.has(SteppedOnAttack) {
        warriors.extend(stepped_on);
    } else if made.has(StepsOnOne) {
        warriors.extend(stepped_on.into_iter().skip(1));
    }
    for warrior in &mut warriors {
        warrior.is_stone &= made.has(StoneForEver);
    }
    town.warriors = warriors;
}

pub(super) fn faulty_score(town: &Town, made: Made) -> Outcome {
    let mut lines = town.printed.clone();
    if made.has(EndsWithTheWarriors) {
        // While any warrior is left, one is stone.
        lines.retain(|&line| line != Line::Round(Tally::default()));
    }
    if made.has(NoLastLine) {
        lines.retain(|&line| line != Line::AtThePark);
    }
    if made.has(NoRouteIsZero) && lines == [Line::NoRoute] {
        lines = vec![Line::AtThePark];
    }
    Outcome { lines }
}
