//! The rules as they read, with one function for each phase of a golem's round.

use std::collections::VecDeque;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{Arrival, EAST, Input, NORTH, SOUTH, WEST};

/// The owner of a cell that no golem is on.
pub(crate) const EMPTY: usize = 0;

#[derive(Clone)]
pub(crate) struct Forest {
    /// The number of the golem that has settled on each cell, from 1.
    pub(crate) owners: Grid<usize>,
    pub(crate) is_exit: Grid<bool>,
    pub(crate) arrivals: Vec<Arrival>,
    /// The latest golem, unless it has overflowed.
    pub(crate) golem: Option<Golem>,
    /// One for each round that is over.
    pub(crate) scores: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Golem {
    pub(crate) number: usize,
    pub(crate) centre: Place,
    pub(crate) exit: Dir,
}

/// A row and a column as the statement counts them: from 1, with rows 0, -1 and -2 north of the forest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) row: isize,
    pub(crate) col: isize,
}

/// Why a golem does not fit somewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Wall(Dir),
    Golem { at: Pos },
}

pub(crate) enum Event {
    Entered {
        golem: Golem,
    },
    Dropped {
        from: Golem,
        to: Golem,
    },
    Rolled {
        from: Golem,
        to: Golem,
        side: Dir,
    },
    Stopped {
        golem: Golem,
    },
    Overflowed {
        golem: Golem,
    },
    Stayed {
        golem: Golem,
    },
    /// A shortest `way` from the centre to the `row`.
    Walked {
        way: Vec<Pos>,
        row: usize,
    },
}

/// What the spirits have scored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// For each golem, with 0 for one that overflowed.
    pub(crate) scores: Vec<usize>,
}

impl Outcome {
    /// The answer.
    pub fn total(&self) -> usize {
        self.scores.iter().sum()
    }
}

impl Rules for Forest {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        enter,
        fall,
        settle,
        if has_stayed {
            walk
        }
    ];

    fn start(input: &Input) -> Self {
        Self {
            owners: Grid::new(input.height, input.width, EMPTY),
            is_exit: Grid::new(input.height, input.width, false),
            arrivals: input.arrivals.clone(),
            golem: None,
            scores: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        self.scores.len() == self.arrivals.len()
    }

    fn score(&self) -> Outcome {
        Outcome {
            scores: self.scores.clone(),
        }
    }
}

/// The next golem starts wholly outside, with its south arm just above row 1.
pub(crate) fn enter(forest: &mut Forest, log: &mut Log<Event>) {
    let Arrival { col, exit } = forest.arrivals[forest.scores.len()];
    let golem = Golem {
        number: forest.scores.len() + 1,
        centre: Place {
            row: -1,
            col: col as isize,
        },
        exit,
    };
    log.push(Event::Entered { golem });
    forest.golem = Some(golem);
}

/// It drops if it can, or else rolls west, or else rolls east, until it can do none of these.
pub(crate) fn fall(forest: &mut Forest, log: &mut Log<Event>) {
    let mut golem = forest.current_golem();
    loop {
        let from = golem;
        if forest.fits(from.centre.step(SOUTH)) {
            golem = from.dropped();
            log.push(Event::Dropped { from, to: golem });
        } else if let Some(side) = [WEST, EAST]
            .into_iter()
            .find(|&side| forest.can_roll(from, side))
        {
            golem = from.rolled(side);
            log.push(Event::Rolled {
                from,
                to: golem,
                side,
            });
        } else {
            break;
        }
    }
    log.push(Event::Stopped { golem });
    forest.golem = Some(golem);
}

/// If part of it is still north of row 1, all golems are removed and it scores nothing. Otherwise it stays.
pub(crate) fn settle(forest: &mut Forest, log: &mut Log<Event>) {
    let golem = forest.current_golem();
    if golem.centre.step(NORTH).row < 1 {
        log.push(Event::Overflowed { golem });
        forest.owners.cells_mut().fill(EMPTY);
        forest.is_exit.cells_mut().fill(false);
        forest.golem = None;
        forest.scores.push(0);
    } else {
        log.push(Event::Stayed { golem });
        forest.put(golem);
    }
}

fn has_stayed(forest: &Forest) -> bool {
    forest.golem.is_some()
}

/// The spirit goes from the centre to the lowest row that it can reach, and scores that row's number.
pub(crate) fn walk(forest: &mut Forest, log: &mut Log<Event>) {
    let way = forest.explore(forest.spirit_start()).way_down();
    let row = way[way.len() - 1].row + 1;
    log.push(Event::Walked { way, row });
    forest.scores.push(row);
}

/// Where a spirit can go.
pub(crate) struct Explored {
    /// The nearest first.
    pub(crate) reached: Vec<Pos>,
    /// For each reached cell but the start, the one before it on a shortest way.
    previous: Grid<Option<Pos>>,
}

impl Explored {
    /// A shortest way from the start to the lowest row that was reached.
    fn way_down(&self) -> Vec<Pos> {
        let mut end = self.reached[0];
        for &at in &self.reached {
            if at.row > end.row {
                end = at;
            }
        }
        let mut way: Vec<_> = std::iter::successors(Some(end), |&at| self.previous[at]).collect();
        way.reverse();
        way
    }
}

impl Forest {
    /// Panics before the first golem, and after an overflow.
    pub(crate) fn current_golem(&self) -> Golem {
        self.golem.expect("a golem that has entered")
    }

    pub(crate) fn spirit_start(&self) -> Pos {
        self.cell(self.current_golem().centre)
            .expect("a centre in the forest")
    }

    /// The cell at `place`, if that is in the forest.
    pub(crate) fn cell(&self, place: Place) -> Option<Pos> {
        self.owners
            .shifted(Pos::new(0, 0), (place.row - 1, place.col - 1))
    }

    /// What is at `place`. North of the forest there is nothing, but the side walls go on.
    pub(crate) fn obstacle_at(&self, place: Place) -> Option<Obstacle> {
        if place.col < 1 {
            Some(Obstacle::Wall(WEST))
        } else if place.col > self.owners.width() as isize {
            Some(Obstacle::Wall(EAST))
        } else if place.row > self.owners.height() as isize {
            Some(Obstacle::Wall(SOUTH))
        } else {
            let at = self.cell(place)?;
            (self.owners[at] != EMPTY).then_some(Obstacle::Golem { at })
        }
    }

    /// What a golem with this `centre` would run into.
    pub(crate) fn obstacle(&self, centre: Place) -> Option<Obstacle> {
        centre
            .cross()
            .into_iter()
            .find_map(|place| self.obstacle_at(place))
    }

    pub(crate) fn fits(&self, centre: Place) -> bool {
        self.obstacle(centre).is_none()
    }

    /// A roll goes one cell to the side and then one down, and the golem must fit after each.
    pub(crate) fn can_roll(&self, golem: Golem, side: Dir) -> bool {
        let beside = golem.centre.step(side);
        self.fits(beside) && self.fits(beside.step(SOUTH))
    }

    /// Writes the golem on those of its cells that are in the forest.
    pub(crate) fn put(&mut self, golem: Golem) {
        for place in golem.centre.cross() {
            if let Some(at) = self.cell(place) {
                self.owners[at] = golem.number;
                self.is_exit[at] |= place == golem.exit_place();
            }
        }
    }

    /// A spirit moves freely within a golem, and from an exit onto any cell of another.
    pub(crate) fn can_step(&self, from: Pos, to: Pos) -> bool {
        self.owners[to] != EMPTY && (self.owners[to] == self.owners[from] || self.is_exit[from])
    }

    /// A breadth-first search from `start`.
    pub(crate) fn explore(&self, start: Pos) -> Explored {
        let mut previous = self.owners.map(|_| None);
        let mut reached = Vec::new();
        let mut queue = VecDeque::from([start]);
        while let Some(from) = queue.pop_front() {
            reached.push(from);
            for to in self.owners.neighbours(from) {
                if to != start && previous[to].is_none() && self.can_step(from, to) {
                    previous[to] = Some(from);
                    queue.push_back(to);
                }
            }
        }
        Explored { reached, previous }
    }
}

impl Golem {
    pub(crate) fn dropped(self) -> Self {
        Self {
            centre: self.centre.step(SOUTH),
            ..self
        }
    }

    /// The exit turns anticlockwise on a roll west, and clockwise on a roll east.
    pub(crate) fn rolled(self, side: Dir) -> Self {
        Self {
            centre: self.centre.step(side).step(SOUTH),
            exit: self.exit.turned(if side == WEST { -1 } else { 1 }),
            ..self
        }
    }

    pub(crate) fn exit_place(self) -> Place {
        self.centre.step(self.exit)
    }
}

impl Place {
    pub(crate) fn step(self, dir: Dir) -> Self {
        let (down, right) = dir.offset();
        Self {
            row: self.row + down,
            col: self.col + right,
        }
    }

    /// The five cells of a golem whose centre is here.
    pub(crate) fn cross(self) -> [Self; 5] {
        [
            self.step(SOUTH),
            self.step(WEST),
            self.step(EAST),
            self.step(NORTH),
            self,
        ]
    }
}
