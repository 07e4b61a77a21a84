//! The faulty twins of finding relics, removing them and refilling their cells.

use std::cmp::Reverse;

use gridkit::{Compass, Grid};
use itertools::Itertools;

use super::Made;
use super::Mistake::*;
use crate::rules::{EMPTY, Relic, SMALLEST_RELIC, Site, worth};

pub(super) fn faulty_relics(pieces: &Grid<u8>, made: Made) -> Vec<Relic> {
    let smallest = SMALLEST_RELIC + usize::from(made.has(NeedsFourPieces))
        - usize::from(made.has(PairsAreRelics));
    let joins_diagonally = made.has(JoinsDiagonally);
    let (mut relics, mut cells) = (Vec::new(), Vec::new());
    let mut unseen = pieces.clone();
    for first in pieces.positions() {
        let kind = std::mem::replace(&mut unseen[first], EMPTY);
        if kind == EMPTY {
            continue;
        }
        cells.clear();
        cells.push(first);
        let mut next = 0;
        while let Some(&from) = cells.get(next) {
            next += 1;
            for to in Compass::ALL.into_iter().filter_map(|dir| from.step(dir)) {
                if unseen.get(to) == Some(&kind) && (joins_diagonally || from.manhattan(to) == 1) {
                    unseen[to] = EMPTY;
                    cells.push(to);
                }
            }
        }
        if cells.len() >= smallest {
            let cells = cells.iter().copied().sorted().collect();
            relics.push(Relic { kind, cells });
        }
    }
    relics
}

pub(super) fn faulty_collect(site: &mut Site, made: Made) {
    let mut relics = faulty_relics(&site.pieces, made);
    if made.has(OneRelicAtATime) {
        relics.truncate(1);
    }
    site.remove(&relics);
    let is_left_out = made.has(ChainScoresNothing) && !site.links.is_empty();
    if !relics.is_empty() {
        site.links
            .push(if is_left_out { 0 } else { worth(&relics) });
    }
}

pub(super) fn faulty_refill(site: &mut Site, made: Made) {
    if made.has(PiecesFall) {
        site.pieces.fall(EMPTY, |_| false);
    }
    if made.has(WallStartsAgain) && site.links.len() == 1 {
        site.taken = 0;
    }
    // They come row by row from the top, and each sort keeps the order of what it finds equal.
    let mut holes = site.pieces.find_all(|&kind| kind == EMPTY).collect_vec();
    if !made.has(FillsFromTheTop) {
        holes.sort_by_key(|at| Reverse(at.row));
    }
    if made.has(FillsFromTheRight) {
        holes.sort_by_key(|at| Reverse(at.col));
    } else if !made.has(FillsRowByRow) {
        holes.sort_by_key(|at| at.col);
    }
    for (at, index) in holes.into_iter().zip(site.taken..site.wall.len()) {
        site.pieces[at] = if made.has(WallFromTheEnd) {
            site.wall[site.wall.len() - 1 - index]
        } else {
            site.wall[index]
        };
        site.taken += 1;
    }
}
