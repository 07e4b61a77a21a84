//! The rules as they read, with one function for each phase of a turn.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Compass, Grid, Pos, phases};
use itertools::Itertools;

use crate::input::{Fireball, Input};

#[derive(Clone)]
pub(crate) struct Sky {
    /// The fireballs on each cell.
    pub(crate) fireballs: Grid<Vec<Fireball>>,
    pub(crate) turns_left: usize,
}

pub(crate) enum Event {
    /// `ball` is as it was before the flight.
    Flew {
        ball: Fireball,
        to: Pos,
    },
    Split {
        at: Pos,
        merged: Vec<Fireball>,
        parity: Parity,
        pieces: [Fireball; 4],
    },
    Vanished {
        at: Pos,
        merged: Vec<Fireball>,
    },
}

/// Of the numbers of the directions that meet on a cell.
#[derive(Clone, Copy)]
pub(crate) enum Parity {
    AllEven,
    AllOdd,
    Mixed,
}

/// What is left after the last turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Of all fireballs: the answer.
    pub mass: u64,
    /// In order.
    pub(crate) fireballs: Vec<Fireball>,
}

impl Rules for Sky {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![fly, merge_and_split];

    fn start(input: &Input) -> Self {
        let mut fireballs = Grid::new(input.side, input.side, Vec::new());
        for ball in input.fireballs() {
            fireballs[ball.at].push(ball);
        }
        Self {
            fireballs,
            turns_left: input.turns,
        }
    }

    fn is_over(&self) -> bool {
        self.turns_left == 0
    }

    fn score(&self) -> Outcome {
        Outcome {
            mass: self.total_mass(),
            fireballs: self.all_fireballs().sorted().collect(),
        }
    }
}

impl Sky {
    /// Cell by cell, in reading order.
    pub(crate) fn all_fireballs(&self) -> impl Iterator<Item = Fireball> {
        self.fireballs.cells().iter().flatten().copied()
    }

    pub(crate) fn total_mass(&self) -> u64 {
        self.all_fireballs().map(|ball| u64::from(ball.mass)).sum()
    }
}

/// All fireballs fly at once, each as many cells as its speed. Past one edge lies the opposite one.
fn fly(sky: &mut Sky, log: &mut Log<Event>) {
    let mut landed = sky.fireballs.map(|_| Vec::new());
    for ball in sky.all_fireballs() {
        let to = landed.wrapped(ball.at, ball.facing, ball.speed as usize);
        log.push(Event::Flew { ball, to });
        landed[to].push(Fireball { at: to, ..ball });
    }
    sky.fireballs = landed;
    sky.turns_left -= 1;
}

/// Two or more on a cell merge, and split into four pieces, which stay there until the next turn.
/// Pieces of mass 0 vanish. Both divisions round down.
fn merge_and_split(sky: &mut Sky, log: &mut Log<Event>) {
    for at in sky.fireballs.positions() {
        let count = sky.fireballs[at].len() as u32;
        if count < 2 {
            continue;
        }
        let merged = std::mem::take(&mut sky.fireballs[at]);
        let total_mass: u32 = merged.iter().map(|ball| ball.mass).sum();
        let total_speed: u32 = merged.iter().map(|ball| ball.speed).sum();

        let mass = total_mass / 5;
        if mass == 0 {
            log.push(Event::Vanished { at, merged });
            continue;
        }
        let speed = total_speed / count;
        let parity = parity_of(&merged);
        let directions = match parity {
            Parity::AllEven | Parity::AllOdd => [0, 2, 4, 6],
            Parity::Mixed => [1, 3, 5, 7],
        };

        let pieces = directions.map(|direction| Fireball {
            at,
            mass,
            speed,
            facing: Compass::ALL[direction],
        });
        sky.fireballs[at].extend(pieces);
        log.push(Event::Split {
            at,
            merged,
            parity,
            pieces,
        });
    }
}

fn parity_of(merged: &[Fireball]) -> Parity {
    if merged.iter().all(|ball| ball.direction() % 2 == 0) {
        Parity::AllEven
    } else if merged.iter().all(|ball| ball.direction() % 2 == 1) {
        Parity::AllOdd
    } else {
        Parity::Mixed
    }
}
