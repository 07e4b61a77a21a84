//! The faulty twin of the choice of a move.

use std::cmp::Reverse;

use gridkit::{Grid, Pos};
use itertools::iproduct;

use super::Made;
use super::Mistake::*;
use super::collecting::{faulty_collect, faulty_refill, faulty_relics};
use crate::input::SIDE;
use crate::rules::{ANGLES, Move, Site, can_refill, centres, turned, worth};

pub(super) fn faulty_choose(site: &mut Site, made: Made) {
    let angles = &ANGLES[..ANGLES.len() - usize::from(made.has(NeverTurns270))];
    let is_missed = |at: &Pos| made.has(MissesTheLastCentres) && at.row.max(at.col) == SIDE - 2;
    let mut moves = Vec::new();
    for (index, centre) in iproduct!(0..angles.len(), centres().filter(|at| !is_missed(at))) {
        let angle = if made.has(TurnsAnticlockwise) {
            ANGLES[ANGLES.len() - 1 - index]
        } else {
            ANGLES[index]
        };
        let value = faulty_value(site, turned(&site.pieces, centre, angle), made);
        let tried = Move {
            centre,
            angle,
            value,
        };
        moves.push((faulty_rank(index, centre, made), tried));
    }
    moves.sort_by_key(|&(rank, _)| rank);
    if made.has(LastOfTheBest) {
        moves.reverse();
    }
    let with_a_value = moves
        .into_iter()
        .map(|(_, it)| it)
        .filter(|it| it.value > 0);
    site.chosen = with_a_value.min_by_key(|it| Reverse(it.value));
    site.has_ended_early = site.chosen.is_none();
}

/// A tie goes to the least.
fn faulty_rank(angle: usize, Pos { row, col }: Pos, made: Made) -> [usize; 3] {
    let row = if made.has(LargestRow) {
        SIDE - row
    } else {
        row
    };
    let col = if made.has(LargestColumn) {
        SIDE - col
    } else {
        col
    };
    let mut rank = if made.has(RowBeforeColumn) {
        [angle, row, col]
    } else {
        [angle, col, row]
    };
    if made.has(CentreBeforeAngle) {
        rank.rotate_left(1);
    }
    rank
}

/// Of the move that leaves these `pieces`.
fn faulty_value(site: &Site, pieces: Grid<u8>, made: Made) -> usize {
    let relics = faulty_relics(&pieces, made);
    if made.has(ValuesTheLargestRelic) {
        let sizes = relics.iter().map(|relic| relic.cells.len());
        sizes.max().unwrap_or(0)
    } else if made.has(ValuesTheNumberOfRelics) {
        relics.len()
    } else if made.has(ValuesTheChain) && !relics.is_empty() {
        let mut copy = Site {
            pieces,
            ..site.clone()
        };
        faulty_collect(&mut copy, made);
        while can_refill(&copy) {
            faulty_refill(&mut copy, made);
            faulty_collect(&mut copy, made);
        }
        copy.links.iter().sum()
    } else {
        worth(&relics)
    }
}
