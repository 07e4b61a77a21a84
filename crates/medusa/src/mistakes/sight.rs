//! The faulty twin of her gaze.

use std::cmp::Reverse;

use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;

use super::Made;
use super::Mistake::*;
use crate::rules::{Town, UP_FIRST};
use crate::sight::{Offset, View};

pub(super) fn faulty_gaze(town: &mut Town, made: Made) {
    let mut order = if made.has(FacesClockwise) {
        Dir::CLOCKWISE
    } else {
        UP_FIRST
    };
    if made.has(LastFacingWins) {
        order.reverse();
    }
    let cones = order.map(|facing| FaultyCone::new(town, facing, made));
    let best = cones.iter().min_by_key(|cone| Reverse(cone.worth(town)));
    let cone = best.expect("four facings");

    let mut stones = Vec::new();
    for warrior in &mut town.warriors {
        if cone.view(warrior.at) == View::InSight {
            warrior.is_stone = true;
            stones.push(warrior.at);
        }
    }
    town.tally.stones = count(stones.into_iter(), made.has(OneStoneACell));
    town.facing = Some(cone.facing);
    town.views = Grid::from_fn(town.side(), town.side(), |at| cone.view(at));
}

fn count(warriors: impl Iterator<Item = Pos>, is_one_a_cell: bool) -> usize {
    if is_one_a_cell {
        warriors.unique().count()
    } else {
        warriors.count()
    }
}

struct FaultyCone<'a> {
    medusa: Pos,
    facing: Dir,
    /// What hides other cells.
    obstacles: Vec<Offset>,
    made: Made<'a>,
}

impl<'a> FaultyCone<'a> {
    fn new(town: &Town, facing: Dir, made: Made<'a>) -> Self {
        let mut cells = town.warrior_cells().collect_vec();
        if made.has(NoRoadHides) && !cells.is_empty() {
            cells.extend(town.is_road.find_all(|&is_road| !is_road));
        }
        let offsets = cells
            .into_iter()
            .map(|at| Offset::of(at, town.medusa, facing));
        let obstacles = offsets.filter(|&it| is_in_cone(it, made)).collect();
        Self {
            medusa: town.medusa,
            facing,
            obstacles,
            made,
        }
    }

    fn view(&self, cell: Pos) -> View {
        let cell = Offset::of(cell, self.medusa, self.facing);
        if !is_in_cone(cell, self.made) {
            View::OutsideCone
        } else if self.obstacles.iter().any(|&it| hides(it, cell, self.made)) {
            View::Hidden
        } else {
            View::InSight
        }
    }

    /// The count by which the facing is chosen.
    fn worth(&self, town: &Town) -> usize {
        let counted = town.warrior_cells().filter(|&at| match self.view(at) {
            View::InSight => true,
            View::Hidden => self.made.has(FacesTheHidden),
            View::OutsideCone => false,
        });
        count(counted, self.made.has(FacesMostCells))
    }
}

fn is_in_cone(cell: Offset, made: Made) -> bool {
    cell.is_in_cone() && !(cell.aside.abs() == cell.ahead && made.has(NoDiagonals))
}

fn hides(obstacle: Offset, cell: Offset, made: Made) -> bool {
    let behind = cell.ahead - obstacle.ahead;
    let sideways = (cell.aside - obstacle.aside).abs();
    if behind <= 0 || sideways > behind || made.has(NobodyHides) {
        false
    } else if obstacle.aside == 0 {
        sideways == 0 || made.has(CentreHidesWedge)
    } else if made.has(OnlyLineHidden) {
        sideways == 0
    } else if made.has(WedgeIsHollow) && sideways != 0 && sideways != behind {
        false
    } else {
        obstacle.hides(cell) || made.has(WedgeSpreadsInwards)
    }
}
