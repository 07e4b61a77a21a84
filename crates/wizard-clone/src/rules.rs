//! The rules as they read, with one function for each phase of a round.

use gridkit::Dir::{self, Down, Left, Right, Up};
use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Compass, Grid, Pos, phases};
use itertools::{Itertools, iproduct};

use crate::input::{Input, SIDE};

/// A smell lasts for the round in which it is made, and for two more.
pub(crate) const SMELL_ROUNDS: u32 = 3;
/// The order of the directions, by which the shark's walks are compared.
pub(crate) const DICTIONARY_ORDER: [Dir; 4] = [Up, Left, Down, Right];

#[derive(Clone)]
pub(crate) struct Sea {
    pub(crate) fish: Vec<School>,
    /// The fish as they were when they were last copied.
    pub(crate) copies: Vec<School>,
    pub(crate) shark: Pos,
    /// The rounds that each cell's smell has left, or 0 if it has none.
    pub(crate) smells: Grid<u32>,
    pub(crate) rounds_left: usize,
}

/// Fish on one cell that face one way. They all do the same, so they are only counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct School {
    pub(crate) at: Pos,
    pub(crate) facing: Compass,
    pub(crate) count: u128,
}

/// What keeps a fish from going some way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Obstacle {
    Edge,
    Shark,
    Smell,
}

/// Three steps of the shark, and the cells that they enter.
#[derive(Clone, Copy)]
pub(crate) struct Walk {
    pub(crate) steps: [Dir; 3],
    pub(crate) cells: [Pos; 3],
}

pub(crate) enum Event {
    Copied {
        count: u128,
    },
    Swam {
        school: School,
        to: Pos,
        facing: Compass,
    },
    Stuck {
        school: School,
    },
    Walked {
        from: Pos,
        walk: Walk,
        meal: u128,
        /// The other walks that would eat as many, in dictionary order.
        tied: Vec<Walk>,
    },
    /// It leaves a smell.
    Ate {
        at: Pos,
        count: u128,
    },
    Faded {
        at: Pos,
        rounds_left: u32,
    },
    Appeared {
        count: u128,
    },
}

/// What is there after the last round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The number of fish: the answer.
    pub total: u128,
    pub(crate) fish: Counts,
    pub(crate) shark: Pos,
}

/// Numbers of fish by cell, and then by direction.
pub(crate) type Counts = Grid<[u128; 8]>;

impl Rules for Sea {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![copy, swim, hunt, fade, appear];

    fn start(input: &Input) -> Self {
        let fish = input.fish().map(|(at, facing)| School {
            at,
            facing,
            count: 1,
        });
        Self {
            fish: merged(fish.collect()),
            copies: Vec::new(),
            shark: input.shark,
            smells: Grid::new(SIDE, SIDE, 0),
            rounds_left: input.rounds,
        }
    }

    fn is_over(&self) -> bool {
        self.rounds_left == 0
    }

    fn score(&self) -> Outcome {
        Outcome {
            total: total(&self.fish),
            fish: by_direction(&self.fish),
            shark: self.shark,
        }
    }
}

/// Every fish is copied, with its cell and its direction. The copies wait until the round's end.
pub(crate) fn copy(sea: &mut Sea, log: &mut Log<Event>) {
    sea.copies = sea.fish.clone();
    log.push(Event::Copied {
        count: total(&sea.copies),
    });
}

/// Each fish turns anticlockwise until the way is open, swims one cell, and keeps the new direction.
/// If no way is open, it stays as it was.
pub(crate) fn swim(sea: &mut Sea, log: &mut Log<Event>) {
    let mut swum = Vec::new();
    for &school in &sea.fish {
        if let Some((to, facing)) = first_open_way(sea, school) {
            log.push(Event::Swam { school, to, facing });
            swum.push(School {
                at: to,
                facing,
                count: school.count,
            });
        } else {
            log.push(Event::Stuck { school });
            swum.push(school);
        }
    }
    sea.fish = merged(swum);
}

fn first_open_way(sea: &Sea, school: School) -> Option<(Pos, Compass)> {
    for turns in 0..8 {
        let facing = school.facing.turned(-turns);
        if let Ok(to) = way(sea, school.at, facing) {
            return Some((to, facing));
        }
    }
    None
}

/// The next cell in a direction. A fish cannot go off the grid, to the shark or to a smell.
pub(crate) fn way(sea: &Sea, from: Pos, facing: Compass) -> Result<Pos, Obstacle> {
    match sea.smells.step(from, facing) {
        None => Err(Obstacle::Edge),
        Some(to) if to == sea.shark => Err(Obstacle::Shark),
        Some(to) if sea.smells[to] > 0 => Err(Obstacle::Smell),
        Some(to) => Ok(to),
    }
}

/// The shark takes the walk that eats the most fish, even if that is none. A tie goes to the first in
/// dictionary order. The fish on the cells that it enters are removed, and leave a smell.
pub(crate) fn hunt(sea: &mut Sea, log: &mut Log<Event>) {
    let fish_on = by_cell(&sea.fish);
    let mut best_walks = walks(sea, DICTIONARY_ORDER)
        .into_iter()
        .max_set_by_key(|&walk| meal(walk, &fish_on));
    let walk = best_walks.remove(0);
    log.push(Event::Walked {
        from: sea.shark,
        walk,
        meal: meal(walk, &fish_on),
        tied: best_walks,
    });
    for at in walk.cells {
        sea.shark = at;
        let count = count_on(at, &sea.fish);
        if count > 0 {
            log.push(Event::Ate { at, count });
            sea.fish.retain(|school| school.at != at);
            sea.smells[at] = SMELL_ROUNDS;
        }
    }
}

/// All walks that stay within the grid, sorted by this `order`. A walk may come back to a cell.
pub(crate) fn walks(sea: &Sea, order: [Dir; 4]) -> Vec<Walk> {
    let mut walks = Vec::new();
    for (one, two, three) in iproduct!(order, order, order) {
        if let Some(first) = sea.smells.step(sea.shark, one)
            && let Some(second) = sea.smells.step(first, two)
            && let Some(third) = sea.smells.step(second, three)
        {
            walks.push(Walk {
                steps: [one, two, three],
                cells: [first, second, third],
            });
        }
    }
    walks
}

/// How many fish a walk eats. A cell that it enters twice counts once.
pub(crate) fn meal(walk: Walk, fish_on: &Grid<u128>) -> u128 {
    let mut meal = 0;
    for (step, at) in walk.cells.into_iter().enumerate() {
        if !walk.cells[..step].contains(&at) {
            meal += fish_on[at];
        }
    }
    meal
}

/// Each smell has one round less left, so those from two rounds ago vanish.
pub(crate) fn fade(sea: &mut Sea, log: &mut Log<Event>) {
    for at in sea.smells.positions() {
        if sea.smells[at] > 0 {
            sea.smells[at] -= 1;
            log.push(Event::Faded {
                at,
                rounds_left: sea.smells[at],
            });
        }
    }
}

/// The copies appear as they were made, even on the shark's cell or on a smell. That ends the round.
pub(crate) fn appear(sea: &mut Sea, log: &mut Log<Event>) {
    log.push(Event::Appeared {
        count: total(&sea.copies),
    });
    sea.fish = merged([sea.fish.as_slice(), sea.copies.as_slice()].concat());
    sea.rounds_left -= 1;
}

/// The same fish, sorted, with one school for each cell and direction.
pub(crate) fn merged(mut schools: Vec<School>) -> Vec<School> {
    schools.sort();
    let mut merged: Vec<School> = Vec::new();
    for school in schools {
        match merged.last_mut() {
            Some(last) if last.at == school.at && last.facing == school.facing => {
                last.count += school.count;
            }
            _ => merged.push(school),
        }
    }
    merged
}

pub(crate) fn total(schools: &[School]) -> u128 {
    schools.iter().map(|school| school.count).sum()
}

pub(crate) fn count_on(at: Pos, schools: &[School]) -> u128 {
    let here = schools.iter().filter(|school| school.at == at);
    here.map(|school| school.count).sum()
}

pub(crate) fn by_cell(schools: &[School]) -> Grid<u128> {
    Grid::from_fn(SIDE, SIDE, |at| count_on(at, schools))
}

pub(crate) fn by_direction(schools: &[School]) -> Counts {
    let mut counts = Counts::new(SIDE, SIDE, [0; 8]);
    for school in schools {
        counts[school.at][school.facing as usize] += school.count;
    }
    counts
}
