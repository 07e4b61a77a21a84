//! Faulty twins of the warriors' steps and of their attack.

use gridkit::{Dir, Pos};

use super::Made;
use super::Mistake::*;
use crate::outcome::Line;
use crate::rules::{LEFT_FIRST, Town, UP_FIRST};
use crate::sight::View;

pub(super) fn faulty_chase(town: &mut Town, made: Made) {
    let first = if made.has(LeftFirstTwice) {
        LEFT_FIRST
    } else {
        UP_FIRST
    };
    let second = if made.has(UpFirstTwice) {
        UP_FIRST
    } else {
        LEFT_FIRST
    };
    for index in 0..town.warriors.len() {
        if town.warriors[index].is_stone {
            continue;
        }
        for order in [first, second] {
            let Some(to) = next_cell(town, town.warriors[index].at, order, made) else {
                break;
            };
            town.warriors[index].at = to;
            let is_uncounted = to == town.medusa && made.has(LastStepUncounted);
            town.tally.steps += usize::from(!is_uncounted);
        }
    }
}

fn next_cell(town: &Town, from: Pos, order: [Dir; 4], made: Made) -> Option<Pos> {
    let tried = if made.has(TriesOneWay) {
        1
    } else {
        order.len()
    };
    let may_enter = |&to: &Pos| match town.views[to] {
        _ if made.has(KeepsToRoads) && !town.is_road[to] => false,
        View::InSight => made.has(EntersSight),
        View::Hidden => !made.has(AvoidsHiddenCells),
        View::OutsideCone => true,
    };
    let ways = town.nearer_ways(from, order).take(tried);
    ways.map(|dir| town.neighbour(from, dir)).find(may_enter)
}

pub(super) fn faulty_attack(town: &mut Town, made: Made) {
    let attackers = town.warrior_cells().filter(|&at| at == town.medusa).count();
    town.tally.attackers = if made.has(OneAttacker) {
        attackers.min(1)
    } else {
        attackers
    };
    if !made.has(AttackersStay) {
        town.warriors.retain(|warrior| warrior.at != town.medusa);
    }
    town.printed.push(Line::Round(town.tally));
}
