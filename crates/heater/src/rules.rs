//! The rules as they read, with one function for each phase of a round.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{Heater, Input, MAX_ROUNDS};

pub(crate) const FULL_STRENGTH: i32 = 5;

#[derive(Clone)]
pub(crate) struct House {
    pub(crate) temperatures: Grid<i32>,
    /// For each side of each cell, whether a wall stands there.
    pub(crate) walls: Grid<[bool; 4]>,
    pub(crate) heaters: Vec<Heater>,
    pub(crate) watched: Vec<Pos>,
    pub(crate) target: i32,
    pub(crate) chocolates: usize,
    /// What the last check found.
    pub(crate) is_warm_enough: bool,
}

/// A cell that a heater's air reaches, and how strong it is there.
#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub(crate) at: Pos,
    pub(crate) strength: i32,
}

pub(crate) enum Event {
    Blew { heater: Heater, air: Vec<Reached> },
    Passed { from: Pos, to: Pos, amount: i32 },
    HeldByWall { from: Pos, to: Pos },
    Cooled { at: Pos },
    StayedAtZero { at: Pos },
    Ate,
    Checked { too_cold: Vec<Pos> },
}

/// How the test ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The chocolates eaten, or 101 if 100 rounds are not enough.
    pub answer: usize,
    pub(crate) temperatures: Grid<i32>,
}

impl Rules for House {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![blow, mix, cool, count, check];

    /// Every cell is at 0. A wall is one for the cells on both of its sides.
    fn start(input: &Input) -> Self {
        let mut walls = input.cells.map(|_| [false; 4]);
        for wall in &input.walls {
            walls[wall.at][wall.side as usize] = true;
            walls[wall.beyond][wall.side.opposite() as usize] = true;
        }
        Self {
            temperatures: input.cells.map(|_| 0),
            walls,
            heaters: input.heaters().collect(),
            watched: input.watched().collect(),
            target: input.target,
            chocolates: 0,
            is_warm_enough: false,
        }
    }

    fn is_over(&self) -> bool {
        self.is_warm_enough || self.chocolates == MAX_ROUNDS
    }

    fn score(&self) -> Outcome {
        Outcome {
            answer: if self.is_warm_enough {
                self.chocolates
            } else {
                MAX_ROUNDS + 1
            },
            temperatures: self.temperatures.clone(),
        }
    }
}

impl House {
    pub(crate) fn has_wall(&self, at: Pos, side: Dir) -> bool {
        self.walls[at][side as usize]
    }

    /// The next cell, unless a wall or the edge of the grid is in the way.
    pub(crate) fn open_step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        if self.has_wall(from, dir) {
            return None;
        }
        self.temperatures.step(from, dir)
    }

    /// Where air goes on to: straight ahead, or a step sideways and then a step ahead.
    fn onward(&self, from: Pos, ahead: Dir) -> [Option<Pos>; 3] {
        let diagonal = |side| self.open_step(self.open_step(from, side)?, ahead);
        let [one, other] = sideways(ahead);
        [diagonal(one), self.open_step(from, ahead), diagonal(other)]
    }

    /// The cells that a heater warms. Each counts once, however many routes lead to it.
    fn air_of(&self, Heater { at, facing }: Heater) -> Vec<Reached> {
        let mut air = Vec::new();
        let mut cells = Vec::from_iter(self.open_step(at, facing));
        for strength in (1..=FULL_STRENGTH).rev() {
            let mut further = Vec::new();
            for at in cells {
                air.push(Reached { at, strength });
                for next in self.onward(at, facing).into_iter().flatten() {
                    if !further.contains(&next) {
                        further.push(next);
                    }
                }
            }
            cells = further;
        }
        air
    }

    /// 2 for a corner, 1 for another outer cell, and 0 for an inner one.
    pub(crate) fn outer_lines_through(&self, at: Pos) -> usize {
        let in_outer_row = at.row == 0 || at.row == self.temperatures.height() - 1;
        let in_outer_col = at.col == 0 || at.col == self.temperatures.width() - 1;
        usize::from(in_outer_row) + usize::from(in_outer_col)
    }
}

pub(crate) fn sideways(ahead: Dir) -> [Dir; 2] {
    match ahead {
        Dir::Left | Dir::Right => [Dir::Up, Dir::Down],
        Dir::Up | Dir::Down => [Dir::Left, Dir::Right],
    }
}

/// Each cell gains the strength of each heater's air there.
pub(crate) fn blow(house: &mut House, log: &mut Log<Event>) {
    for &heater in &house.heaters {
        let air = house.air_of(heater);
        for reached in &air {
            house.temperatures[reached.at] += reached.strength;
        }
        log.push(Event::Blew { heater, air });
    }
}

/// All at once, each cell gives each colder neighbour a quarter of their difference, rounded down,
/// unless a wall parts them.
pub(crate) fn mix(house: &mut House, log: &mut Log<Event>) {
    let before = house.temperatures.clone();
    for from in before.positions() {
        for dir in Dir::ALL {
            let Some(to) = before.step(from, dir) else {
                continue;
            };
            let amount = (before[from] - before[to]) / 4;
            if amount <= 0 {
                continue;
            }
            if house.has_wall(from, dir) {
                log.push(Event::HeldByWall { from, to });
            } else {
                house.temperatures[from] -= amount;
                house.temperatures[to] += amount;
                log.push(Event::Passed { from, to, amount });
            }
        }
    }
}

/// Each outer cell loses 1, unless it is at 0.
pub(crate) fn cool(house: &mut House, log: &mut Log<Event>) {
    for at in house.temperatures.positions() {
        if house.outer_lines_through(at) == 0 {
            continue;
        }
        if house.temperatures[at] > 0 {
            house.temperatures[at] -= 1;
            log.push(Event::Cooled { at });
        } else {
            log.push(Event::StayedAtZero { at });
        }
    }
}

/// One chocolate is eaten.
pub(crate) fn count(house: &mut House, log: &mut Log<Event>) {
    house.chocolates += 1;
    log.push(Event::Ate);
}

/// The test ends if no watched cell is below K.
pub(crate) fn check(house: &mut House, log: &mut Log<Event>) {
    let mut too_cold = house.watched.clone();
    too_cold.retain(|&at| house.temperatures[at] < house.target);
    house.is_warm_enough = too_cold.is_empty();
    log.push(Event::Checked { too_cold });
}
