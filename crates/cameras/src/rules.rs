//! The rules as they read: the turns of the next camera, the phases that follow one, and the count.
//! Every choice is tried on a copy of its own, so there is nothing to undo.

use std::cmp::Reverse;
use std::iter::zip;
use std::rc::Rc;

use gridkit::rules::{Choices, Goal, Log, Phase, Shown};
use gridkit::{Dir, Grid, Pos, phases};

use crate::camera::{Camera, Ways};
use crate::input::{Input, OPEN, WALL};

#[derive(Clone)]
pub(crate) struct Office {
    /// The map never changes, so all copies share it.
    pub(crate) cells: Rc<Grid<u8>>,
    /// In reading order.
    pub(crate) cameras: Vec<Camera>,
    /// How many of them have been turned.
    pub(crate) turned: usize,
    /// The latest choice.
    pub(crate) chosen: Ways,
    pub(crate) seen: Grid<bool>,
}

pub(crate) enum Event {
    Turned(Camera),
    /// The line of sight is `reach` cells long.
    Looked {
        from: Pos,
        way: Dir,
        reach: usize,
    },
}

/// What the search finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The fewest blind cells: the answer.
    pub best: u8,
    /// The blind cells of every choice of turns. The last camera's turn changes fastest.
    pub(crate) counts: Vec<u8>,
}

impl Choices for Office {
    type Input = Input;
    type Choice = Ways;
    type Event = Event;
    type Score = Reverse<u8>;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![turn, watch];
    const SHOWN: Shown = Shown::BestLine;
    const GOAL: Option<Goal> = Some(Goal::Fewest);

    fn start(input: &Input) -> Self {
        let camera = |at| Camera {
            at,
            kind: input.cells[at],
            ways: &[],
        };
        Self {
            cells: Rc::new(input.cells.clone()),
            cameras: input.cameras().map(camera).collect(),
            turned: 0,
            chosen: &[],
            seen: input.cells.map(|_| false),
        }
    }

    /// Any turn of the next camera. With no camera left, or none at all, the cells are counted.
    fn choices(&self) -> Vec<Ways> {
        match self.cameras.get(self.turned) {
            Some(next) => next.turns().to_vec(),
            None => Vec::new(),
        }
    }

    fn choose(&mut self, ways: Ways) {
        self.chosen = ways;
    }

    /// Fewer is better.
    fn score(&self) -> Reverse<u8> {
        Reverse(count(self))
    }

    fn outcome(scores: Vec<Reverse<u8>>) -> Outcome {
        let counts: Vec<u8> = scores.into_iter().map(|Reverse(blind)| blind).collect();
        Outcome {
            best: counts.iter().copied().min().unwrap_or(0),
            counts,
        }
    }
}

/// The next camera is turned as chosen.
pub(crate) fn turn(office: &mut Office, log: &mut Log<Event>) {
    let camera = &mut office.cameras[office.turned];
    camera.ways = office.chosen;
    office.turned += 1;
    log.push(Event::Turned(*camera));
}

/// It sees every cell on each of its lines of sight.
pub(crate) fn watch(office: &mut Office, log: &mut Log<Event>) {
    let Camera { at: from, ways, .. } = office.last_turned();
    for &way in ways {
        let mut reach = 0;
        for at in line_of_sight(&office.cells, from, way) {
            office.seen[at] = true;
            reach += 1;
        }
        log.push(Event::Looked { from, way, reach });
    }
}

/// Only a wall or the edge ends it. Other cameras, and cells that are seen already, do not.
pub(crate) fn line_of_sight(cells: &Grid<u8>, from: Pos, way: Dir) -> impl Iterator<Item = Pos> {
    cells.ray(from, way).take_while(|&at| cells[at] != WALL)
}

/// The blind cells: those that are open, and that no camera sees.
pub(crate) fn count(office: &Office) -> u8 {
    let cells = zip(office.cells.cells(), office.seen.cells());
    let blind = cells.filter(|&(&content, &is_seen)| content == OPEN && !is_seen);
    blind.count() as u8
}

impl Office {
    /// Panics at the start.
    pub(crate) fn last_turned(&self) -> Camera {
        self.cameras[self.turned - 1]
    }

    /// The open cells that a camera sees, whether or not another does.
    pub(crate) fn view(&self, camera: Camera) -> impl Iterator<Item = Pos> {
        let line = move |&way| line_of_sight(&self.cells, camera.at, way);
        let lines = camera.ways.iter().flat_map(line);
        lines.filter(|&at| self.cells[at] == OPEN)
    }

    /// How many cells of its view are not seen yet.
    pub(crate) fn gain(&self, camera: Camera) -> usize {
        self.view(camera).filter(|&at| !self.seen[at]).count()
    }
}
