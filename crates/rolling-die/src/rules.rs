//! The rules as they read, with one function for each phase of an order.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{EAST, Input, NORTH, SOUTH, WEST};

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) map: Grid<u8>,
    pub(crate) die: Die,
    /// The die's cell.
    pub(crate) at: Pos,
    pub(crate) orders: Vec<Dir>,
    pub(crate) orders_done: usize,
    /// Whether the latest order was skipped.
    pub(crate) is_skipped: bool,
    pub(crate) printed: Vec<u8>,
}

/// The number on each face, by the way that the face looks now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Die {
    pub(crate) top: u8,
    pub(crate) bottom: u8,
    pub(crate) north: u8,
    pub(crate) south: u8,
    pub(crate) east: u8,
    pub(crate) west: u8,
}

pub(crate) enum Event {
    Skipped { at: Pos, order: Dir },
    Rolled { from: Pos, to: Pos, order: Dir },
    CopiedToCell { at: Pos, number: u8 },
    MovedToDie { at: Pos, number: u8, replaced: u8 },
    Printed { line: usize, number: u8 },
}

/// What is there after the last order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// A number for each order that was not skipped: the answer.
    pub printed: Vec<u8>,
    pub(crate) map: Grid<u8>,
    pub(crate) at: Pos,
}

impl Rules for Game {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![roll, if has_rolled { copy, print }];

    /// All six faces hold 0.
    fn start(input: &Input) -> Self {
        Self {
            map: input.map.clone(),
            die: Die::default(),
            at: input.start,
            orders: input.orders.clone(),
            orders_done: 0,
            is_skipped: false,
            printed: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        self.orders_done == self.orders.len()
    }

    fn score(&self) -> Outcome {
        Outcome {
            printed: self.printed.clone(),
            map: self.map.clone(),
            at: self.at,
        }
    }
}

/// The die tips over onto the cell that the next order points to. If the map has no such cell, the
/// whole order is skipped.
pub(crate) fn roll(game: &mut Game, log: &mut Log<Event>) {
    let order = game.orders[game.orders_done];
    game.orders_done += 1;
    let from = game.at;
    if let Some(to) = game.map.step(from, order) {
        log.push(Event::Rolled { from, to, order });
        game.at = to;
        game.die = tipped(game.die, order);
        game.is_skipped = false;
    } else {
        log.push(Event::Skipped { at: from, order });
        game.is_skipped = true;
    }
}

/// Four faces move on by a quarter of a turn. The two at the sides stay.
pub(crate) fn tipped(old: Die, order: Dir) -> Die {
    let mut new = old;
    match order {
        EAST => {
            new.east = old.top;
            new.bottom = old.east;
            new.west = old.bottom;
            new.top = old.west;
        }
        WEST => {
            new.west = old.top;
            new.bottom = old.west;
            new.east = old.bottom;
            new.top = old.east;
        }
        NORTH => {
            new.north = old.top;
            new.bottom = old.north;
            new.south = old.bottom;
            new.top = old.south;
        }
        SOUTH => {
            new.south = old.top;
            new.bottom = old.south;
            new.north = old.bottom;
            new.top = old.north;
        }
    }
    new
}

pub(crate) fn has_rolled(game: &Game) -> bool {
    !game.is_skipped
}

/// A cell that holds 0 takes the bottom face's number, and the face keeps it. Any other cell gives its
/// number to the bottom face, and becomes 0.
pub(crate) fn copy(game: &mut Game, log: &mut Log<Event>) {
    let at = game.at;
    if game.map[at] == 0 {
        let number = game.die.bottom;
        log.push(Event::CopiedToCell { at, number });
        game.map[at] = number;
    } else {
        let number = game.map[at];
        log.push(Event::MovedToDie {
            at,
            number,
            replaced: game.die.bottom,
        });
        game.die.bottom = number;
        game.map[at] = 0;
    }
}

/// The top face's number is printed on a line of its own.
pub(crate) fn print(game: &mut Game, log: &mut Log<Event>) {
    game.printed.push(game.die.top);
    log.push(Event::Printed {
        line: game.printed.len(),
        number: game.die.top,
    });
}
