//! The rules as they read: where a wall can go, the phases that follow, and the score. Every choice
//! is tried on a copy of its own, so no trial sees another's walls or viruses.

use gridkit::rules::{Choices, Goal, Log, Phase, Shown};
use gridkit::{Pos, phases};

use crate::cell_set::CellSet;
use crate::floor::Floor;
use crate::input::{Input, NEW_WALLS};

#[derive(Clone)]
pub(crate) struct Lab {
    pub(crate) floor: Floor,
    /// The cells chosen so far.
    pub(crate) new_walls: Vec<Pos>,
}

pub(crate) enum Event {
    Built { at: Pos },
    Infected { wave: usize, cells: CellSet },
}

/// What the search finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The most safe cells: the answer.
    pub best: usize,
    /// The safe cells of every choice of three walls, in reading order.
    pub(crate) scores: Vec<usize>,
}

impl Choices for Lab {
    type Input = Input;
    type Choice = Pos;
    type Event = Event;
    type Score = Option<usize>;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        build,
        if has_three_walls {
            spread
        }
    ];
    const SHOWN: Shown = Shown::BestLine;
    const GOAL: Option<Goal> = Some(Goal::Most);

    fn start(input: &Input) -> Self {
        Self {
            floor: Floor::of(input),
            new_walls: Vec::new(),
        }
    }

    /// A wall can go on any empty cell. The order of the three makes no difference, so each comes
    /// after the one before it in reading order.
    fn choices(&self) -> Vec<Pos> {
        if has_three_walls(self) {
            return Vec::new();
        }
        match self.new_walls.last() {
            Some(&last) => self.floor.empty.after(last).iter().collect(),
            None => self.floor.empty.iter().collect(),
        }
    }

    fn choose(&mut self, at: Pos) {
        self.new_walls.push(at);
    }

    /// The cells that are still empty, connected or not. Fewer than three walls have no score.
    fn score(&self) -> Option<usize> {
        has_three_walls(self).then_some(self.floor.empty.len())
    }

    fn outcome(scores: Vec<Option<usize>>) -> Outcome {
        let scores: Vec<usize> = scores.into_iter().flatten().collect();
        Outcome {
            best: scores.iter().copied().max().unwrap_or(0),
            scores,
        }
    }
}

/// The chosen cell becomes a wall.
pub(crate) fn build(lab: &mut Lab, log: &mut Log<Event>) {
    if let Some(&at) = lab.new_walls.last() {
        lab.floor.put_wall(at);
        log.push(Event::Built { at });
    }
}

pub(crate) fn has_three_walls(lab: &Lab) -> bool {
    lab.new_walls.len() == NEW_WALLS
}

/// Every empty cell above, below, left or right of a virus is infected, until there is no such cell.
pub(crate) fn spread(lab: &mut Lab, log: &mut Log<Event>) {
    let mut wave = 0;
    loop {
        let cells = lab.floor.empty.next_to(lab.floor.viruses);
        if cells.is_empty() {
            return;
        }
        wave += 1;
        lab.floor.infect(cells);
        log.push(Event::Infected { wave, cells });
    }
}
