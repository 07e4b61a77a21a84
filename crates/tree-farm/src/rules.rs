//! The rules as they read, tree by tree, with one function for each season.

use std::iter::repeat_n;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Compass, Grid, Pos, phases};

use crate::input::Input;

#[derive(Clone)]
pub(crate) struct Farm {
    /// The ages of the living trees on each cell, youngest first.
    pub(crate) trees: Grid<Vec<u32>>,
    /// From spring to summer, the ages of the trees that have died, youngest first.
    pub(crate) dead: Grid<Vec<u32>>,
    pub(crate) food: Grid<u32>,
    /// The table A.
    pub(crate) supply: Grid<u32>,
    pub(crate) years_left: usize,
}

pub(crate) enum Event {
    /// The youngest `trees` of a cell have `eaten` so much in all.
    Fed {
        at: Pos,
        trees: usize,
        eaten: u32,
    },
    /// The oldest `trees` of a cell.
    Starved {
        at: Pos,
        trees: usize,
    },
    Rotted {
        at: Pos,
        food: u32,
    },
    Bred {
        at: Pos,
        parents: usize,
    },
    Supplied,
}

/// The farm after the last winter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    pub(crate) counts: Grid<usize>,
    pub(crate) food: Grid<u32>,
}

impl Outcome {
    /// The number of living trees: the answer.
    pub fn living(&self) -> usize {
        self.counts.cells().iter().sum()
    }
}

impl Rules for Farm {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![spring, summer, autumn, winter];

    /// Every cell has 5 food, whatever A says.
    fn start(input: &Input) -> Self {
        let no_trees = input.supply.map(|_| Vec::new());
        let mut trees = no_trees.clone();
        for (at, age) in input.trees() {
            let younger = trees[at].iter().filter(|&&other| other < age).count();
            trees[at].insert(younger, age);
        }
        Self {
            trees,
            dead: no_trees,
            food: input.supply.map(|_| 5),
            supply: input.supply.clone(),
            years_left: input.years,
        }
    }

    fn is_over(&self) -> bool {
        self.years_left == 0
    }

    fn score(&self) -> Outcome {
        Outcome {
            counts: self.trees.map(Vec::len),
            food: self.food.clone(),
        }
    }
}

impl Farm {
    pub(crate) fn living(&self) -> usize {
        self.trees.cells().iter().map(Vec::len).sum()
    }

    /// The eight cells around `at`, without those outside the farm.
    pub(crate) fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> + use<> {
        let around = Compass::ALL.map(|dir| self.trees.step(at, dir));
        around.into_iter().flatten()
    }

    /// New trees have age 1, so they go in front of all others.
    pub(crate) fn add_seedlings(&mut self, at: Pos, count: usize) {
        self.trees[at].splice(0..0, repeat_n(1, count));
    }
}

/// On each cell, youngest first, a tree eats as much food as its age and grows a year older. Once
/// the food is too little for one tree, it is too little for all after it, and they die.
pub(crate) fn spring(farm: &mut Farm, log: &mut Log<Event>) {
    for at in farm.trees.positions() {
        let (mut food, mut fed) = (farm.food[at], 0);
        for age in &mut farm.trees[at] {
            if food < *age {
                break;
            }
            food -= *age;
            *age += 1;
            fed += 1;
        }
        let (eaten, starved) = (farm.food[at] - food, farm.trees[at].len() - fed);
        farm.food[at] = food;
        if fed > 0 {
            log.push(Event::Fed {
                at,
                trees: fed,
                eaten,
            });
        }
        if starved > 0 {
            farm.dead[at].extend(farm.trees[at].drain(fed..));
            log.push(Event::Starved { at, trees: starved });
        }
    }
}

/// Each dead tree adds half its age, rounded down, to the food of its cell.
pub(crate) fn summer(farm: &mut Farm, log: &mut Log<Event>) {
    for at in farm.dead.positions() {
        if !farm.dead[at].is_empty() {
            let food = farm.dead[at].iter().map(|age| age / 2).sum();
            farm.food[at] += food;
            farm.dead[at].clear();
            log.push(Event::Rotted { at, food });
        }
    }
}

/// Each tree whose age is a multiple of 5 puts a new tree on each neighbour of its cell.
pub(crate) fn autumn(farm: &mut Farm, log: &mut Log<Event>) {
    for at in farm.trees.positions() {
        let parents = farm.trees[at].iter().filter(|&&age| can_breed(age)).count();
        if parents > 0 {
            for neighbour in farm.neighbours(at) {
                farm.add_seedlings(neighbour, parents);
            }
            log.push(Event::Bred { at, parents });
        }
    }
}

pub(crate) fn can_breed(age: u32) -> bool {
    age.is_multiple_of(5)
}

/// Every cell gains the food that A gives for it, and the year is over.
pub(crate) fn winter(farm: &mut Farm, log: &mut Log<Event>) {
    for at in farm.food.positions() {
        farm.food[at] += farm.supply[at];
    }
    farm.years_left -= 1;
    log.push(Event::Supplied);
}
