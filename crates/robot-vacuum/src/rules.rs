//! The rules as they read, with one function for each thing that the robot does.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{CLEAN, DIRTY, Input, Robot, WALL};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Room {
    /// Each is [`DIRTY`], [`CLEAN`] or a [`WALL`].
    pub(crate) cells: Grid<u8>,
    pub(crate) robot: Robot,
    pub(crate) cleaned: usize,
    pub(crate) has_stopped: bool,
}

pub(crate) enum Event {
    Cleaned { at: Pos },
    Turned { from: Robot },
    Advanced { to: Pos },
    BackedUp { to: Pos },
    Stopped { wall: Pos },
}

/// The room when the robot stops.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How many cells it has cleaned: the answer.
    pub cleaned: usize,
    pub(crate) cells: Grid<u8>,
    pub(crate) robot: Robot,
}

impl Rules for Room {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    /// A step lasts until the robot has cleaned one more cell, or has stopped. It starts on a dirty
    /// cell, so in the first step it only cleans.
    const PHASES: &[Phase<Self, Event>] = phases![
        while has_to_back_up {
            back_up
        },
        while has_to_turn {
            turn_and_advance
        },
        if is_on_dirt {
            clean
        }
    ];

    fn start(input: &Input) -> Self {
        Self {
            cells: input.cells.clone(),
            robot: input.robot,
            cleaned: 0,
            has_stopped: false,
        }
    }

    fn is_over(&self) -> bool {
        self.has_stopped
    }

    fn score(&self) -> Outcome {
        Outcome {
            cleaned: self.cleaned,
            cells: self.cells.clone(),
            robot: self.robot,
        }
    }
}

impl Robot {
    /// The cell next to it, towards `dir`.
    pub(crate) fn neighbour(self, dir: Dir) -> Pos {
        self.at.step(dir).expect("the walls keep it off the edge")
    }

    pub(crate) fn ahead(self) -> Pos {
        self.neighbour(self.facing)
    }

    pub(crate) fn behind(self) -> Pos {
        self.neighbour(self.facing.opposite())
    }
}

impl Room {
    /// How many of the four cells next to `at` are dirty.
    pub(crate) fn dirt_around(&self, at: Pos) -> usize {
        let neighbours = self.cells.neighbours(at);
        neighbours.filter(|&next| self.cells[next] == DIRTY).count()
    }
}

fn is_on_dirt(room: &Room) -> bool {
    room.cells[room.robot.at] == DIRTY
}

/// The robot cleans its own cell.
fn clean(room: &mut Room, log: &mut Log<Event>) {
    room.cells[room.robot.at] = CLEAN;
    room.cleaned += 1;
    log.push(Event::Cleaned { at: room.robot.at });
}

/// Its own cell is clean, and a neighbour is dirty.
fn has_to_turn(room: &Room) -> bool {
    !is_on_dirt(room) && room.dirt_around(room.robot.at) > 0
}

/// It turns a quarter anticlockwise, whatever was ahead. If it now faces a dirty cell, it moves there.
fn turn_and_advance(room: &mut Room, log: &mut Log<Event>) {
    log.push(Event::Turned { from: room.robot });
    room.robot.facing = room.robot.facing.turned(-1);

    let ahead = room.robot.ahead();
    if room.cells[ahead] == DIRTY {
        room.robot.at = ahead;
        log.push(Event::Advanced { to: ahead });
    }
}

/// Its own cell is clean, and no neighbour is dirty.
fn has_to_back_up(room: &Room) -> bool {
    !room.has_stopped && !is_on_dirt(room) && room.dirt_around(room.robot.at) == 0
}

/// It moves back one cell, and still faces the same way. Only a wall behind it stops it, for good.
fn back_up(room: &mut Room, log: &mut Log<Event>) {
    let behind = room.robot.behind();
    if room.cells[behind] == WALL {
        room.has_stopped = true;
        log.push(Event::Stopped { wall: behind });
    } else {
        room.robot.at = behind;
        log.push(Event::BackedUp { to: behind });
    }
}
