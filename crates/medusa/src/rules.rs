//! The rules as they read, with one function for each phase of a round. The cone and the cells that
//! a warrior hides are in `sight.rs`.

use std::cmp::Reverse;

use gridkit::Dir::{Down, Left, Right, Up};
use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};
use smallvec::SmallVec;

use crate::input::{Input, ROAD};
use crate::outcome::{Line, Outcome, Tally};
use crate::sight::{Cone, View};

/// The order for her step, for her facing and for a warrior's first step.
pub(crate) const UP_FIRST: [Dir; 4] = [Up, Down, Left, Right];
/// The order for a warrior's second step.
pub(crate) const LEFT_FIRST: [Dir; 4] = [Left, Right, Up, Down];

pub(crate) type Dirs = SmallVec<[Dir; 4]>;

#[derive(Clone)]
pub(crate) struct Town {
    pub(crate) is_road: Grid<bool>,
    pub(crate) park: Pos,
    /// M.
    pub(crate) warriors_at_start: usize,
    /// By road, from each cell that has a route.
    pub(crate) steps_to_park: Grid<Option<u32>>,
    pub(crate) medusa: Pos,
    /// From her gaze until she walks again.
    pub(crate) facing: Option<Dir>,
    pub(crate) views: Grid<View>,
    pub(crate) warriors: Vec<Warrior>,
    /// Of this round so far.
    pub(crate) tally: Tally,
    pub(crate) printed: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Warrior {
    pub(crate) at: Pos,
    pub(crate) is_stone: bool,
}

pub(crate) enum Event {
    /// She took the first of the `shortest` ways.
    Walked {
        from: Pos,
        to: Pos,
        shortest: Dirs,
    },
    SteppedOn {
        warriors: usize,
    },
    /// `counts` has the warriors in sight for up, down, left and right.
    Faced {
        facing: Dir,
        counts: [usize; 4],
    },
    TurnedToStone {
        at: Pos,
    },
    Chased(Chase),
    Attacked {
        warriors: usize,
    },
    Printed(Line),
}

/// One warrior's move.
pub(crate) struct Chase {
    pub(crate) from: Pos,
    pub(crate) to: Pos,
    /// What he found before each step, or before he stopped.
    pub(crate) choices: SmallVec<[Choice; 2]>,
}

/// The ways that bring a warrior nearer to her, in this step's order. He takes the first open one.
pub(crate) struct Choice {
    pub(crate) open: Dirs,
    pub(crate) into_sight: Dirs,
}

impl Rules for Town {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![walk, if is_on_her_way { gaze, chase, attack }];

    fn start(input: &Input) -> Self {
        let is_road = input.map.map(|&cell| cell == ROAD);
        let steps_to_park = is_road.distances([input.park], |&is_road| is_road);
        let printed = match steps_to_park[input.home] {
            Some(_) => Vec::new(),
            None => vec![Line::NoRoute],
        };
        let warriors = input.warriors.iter().map(|&at| Warrior {
            at,
            is_stone: false,
        });
        Self {
            views: is_road.map(|_| View::OutsideCone),
            is_road,
            park: input.park,
            warriors_at_start: input.warriors.len(),
            steps_to_park,
            medusa: input.home,
            facing: None,
            warriors: warriors.collect(),
            tally: Tally::default(),
            printed,
        }
    }

    fn is_over(&self) -> bool {
        self.medusa == self.park || self.steps_to_park[self.medusa].is_none()
    }

    fn score(&self) -> Outcome {
        Outcome {
            lines: self.printed.clone(),
        }
    }
}

pub(crate) fn is_on_her_way(town: &Town) -> bool {
    town.medusa != town.park
}

/// The last round's gaze wears off, and she takes a step along a shortest route. At the park the game
/// ends. Anywhere else, the warriors whom she steps on are removed, and are counted nowhere.
pub(crate) fn walk(town: &mut Town, log: &mut Log<Event>) {
    town.tally = Tally::default();
    town.facing = None;
    town.views.cells_mut().fill(View::OutsideCone);
    for warrior in &mut town.warriors {
        warrior.is_stone = false;
    }

    let from = town.medusa;
    let shortest = town.shortest_ways(from);
    town.medusa = town.neighbour(from, shortest[0]);
    log.push(Event::Walked {
        from,
        to: town.medusa,
        shortest,
    });

    if town.medusa == town.park {
        print(town, Line::AtThePark, log);
    } else if let warriors @ 1.. = remove_warriors_on_her_cell(town) {
        log.push(Event::SteppedOn { warriors });
    }
}

/// She takes the first facing with the most warriors in sight, and those turn to stone.
pub(crate) fn gaze(town: &mut Town, log: &mut Log<Event>) {
    let cone = |facing| Cone::new(town.medusa, facing, town.warrior_cells());
    let counts = UP_FIRST.map(|facing| {
        let cone = cone(facing);
        town.warrior_cells()
            .filter(|&at| cone.view(at) == View::InSight)
            .count()
    });
    let first_with_most = (0..4).min_by_key(|&index| (Reverse(counts[index]), index));
    let facing = UP_FIRST[first_with_most.expect("four facings")];
    town.views = cone(facing).views(town.side());
    town.facing = Some(facing);
    log.push(Event::Faced { facing, counts });

    for warrior in &mut town.warriors {
        if town.views[warrior.at] == View::InSight {
            warrior.is_stone = true;
            town.tally.stones += 1;
            log.push(Event::TurnedToStone { at: warrior.at });
        }
    }
}

/// Each warrior who is not stone takes up to two steps towards her, and keeps out of her sight.
pub(crate) fn chase(town: &mut Town, log: &mut Log<Event>) {
    for index in 0..town.warriors.len() {
        let Warrior { at: from, is_stone } = town.warriors[index];
        if is_stone {
            continue;
        }
        let (mut at, mut choices) = (from, SmallVec::new());
        for order in [UP_FIRST, LEFT_FIRST] {
            let (into_sight, open): (Dirs, Dirs) = town
                .nearer_ways(at, order)
                .partition(|&dir| town.views[town.neighbour(at, dir)] == View::InSight);
            let way = open.first().copied();
            choices.push(Choice { open, into_sight });
            let Some(way) = way else { break };
            at = town.neighbour(at, way);
            town.tally.steps += 1;
        }
        town.warriors[index].at = at;
        log.push(Event::Chased(Chase {
            from,
            to: at,
            choices,
        }));
    }
}

/// The warriors on her cell attack her and are removed. The round's line is printed.
pub(crate) fn attack(town: &mut Town, log: &mut Log<Event>) {
    let warriors = remove_warriors_on_her_cell(town);
    town.tally.attackers = warriors;
    log.push(Event::Attacked { warriors });
    print(town, Line::Round(town.tally), log);
}

/// Says how many they were.
fn remove_warriors_on_her_cell(town: &mut Town) -> usize {
    let before = town.warriors.len();
    town.warriors.retain(|warrior| warrior.at != town.medusa);
    before - town.warriors.len()
}

fn print(town: &mut Town, line: Line, log: &mut Log<Event>) {
    town.printed.push(line);
    log.push(Event::Printed(line));
}

impl Town {
    pub(crate) fn side(&self) -> usize {
        self.is_road.height()
    }

    pub(crate) fn warrior_cells(&self) -> impl Iterator<Item = Pos> {
        self.warriors.iter().map(|warrior| warrior.at)
    }

    /// The next cell on a way that stays in the town.
    pub(crate) fn neighbour(&self, from: Pos, dir: Dir) -> Pos {
        self.is_road.step(from, dir).expect("a cell of the town")
    }

    /// The ways on which a shortest route to the park starts, in her order.
    fn shortest_ways(&self, from: Pos) -> Dirs {
        let is_shortest = |&dir: &Dir| {
            let left = self
                .is_road
                .step(from, dir)
                .and_then(|to| self.steps_to_park[to]);
            left.is_some_and(|left| Some(left + 1) == self.steps_to_park[from])
        };
        UP_FIRST.into_iter().filter(is_shortest).collect()
    }

    /// The cells that she has yet to walk, from her own to the park. Without a route, just her own.
    pub(crate) fn route(&self) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(self.medusa), |&from| {
            let way = *self.shortest_ways(from).first()?;
            Some(self.neighbour(from, way))
        })
    }

    /// The ways that lessen the Manhattan distance to her, in this `order`. Roads do not matter.
    pub(crate) fn nearer_ways(&self, from: Pos, order: [Dir; 4]) -> impl Iterator<Item = Dir> {
        let is_nearer = move |to: Pos| to.manhattan(self.medusa) < from.manhattan(self.medusa);
        order
            .into_iter()
            .filter(move |&dir| from.step(dir).is_some_and(is_nearer))
    }
}
