//! The rules as they read, with one function for each phase of a second.

use std::collections::VecDeque;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{Input, Order, START};

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) has_apple: Grid<bool>,
    /// The snake's cells, from the head to the tail. There is always one.
    pub(crate) body: VecDeque<Pos>,
    pub(crate) facing: Dir,
    /// The head has gone over the edge, from the first cell of `body`.
    pub(crate) is_off_board: bool,
    pub(crate) has_crashed: bool,
    pub(crate) second: usize,
    pub(crate) orders: Vec<Order>,
    /// How many of the orders have been carried out.
    pub(crate) obeyed: usize,
    pub(crate) meals: Vec<Meal>,
}

/// When and where an apple was eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meal {
    pub(crate) second: usize,
    pub(crate) at: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Wall,
    Tail,
    /// Any part but the tail.
    Body,
}

pub(crate) enum Event {
    Advanced { from: Pos, to: Option<Pos> },
    Crashed(Obstacle),
    Ate { at: Pos },
    TailLeft { at: Pos },
    Turned { order: Order, from: Dir, to: Dir },
}

/// How the game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The second of the crash: the answer.
    pub second: usize,
    /// The head's last cell on the board.
    pub(crate) head: Pos,
    pub(crate) meals: Vec<Meal>,
}

impl Rules for Game {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        advance,
        if has_hit_something {
            crash
        },
        if is_alive {
            eat_or_follow,
            if is_time_to_turn {
                turn
            }
        }
    ];

    /// The snake is one cell long, at the top left, and faces right.
    fn start(input: &Input) -> Self {
        let mut has_apple = Grid::new(input.side, input.side, false);
        for &at in &input.apples {
            has_apple[at] = true;
        }
        Self {
            has_apple,
            body: VecDeque::from([START]),
            facing: Dir::Right,
            is_off_board: false,
            has_crashed: false,
            second: 0,
            orders: input.orders.clone(),
            obeyed: 0,
            meals: Vec::new(),
        }
    }

    /// Only a crash ends the game. After the last order, the snake goes straight on.
    fn is_over(&self) -> bool {
        self.has_crashed
    }

    fn score(&self) -> Outcome {
        Outcome {
            second: self.second,
            head: self.head(),
            meals: self.meals.clone(),
        }
    }
}

impl Game {
    pub(crate) fn head(&self) -> Pos {
        self.body[0]
    }

    pub(crate) fn tail(&self) -> Pos {
        self.body[self.body.len() - 1]
    }
}

/// A new second begins, and the head goes one cell forward. The tail does not move yet.
pub(crate) fn advance(game: &mut Game, log: &mut Log<Event>) {
    game.second += 1;
    let from = game.head();
    let to = game.has_apple.step(from, game.facing);
    match to {
        Some(cell) => game.body.push_front(cell),
        None => game.is_off_board = true,
    }
    log.push(Event::Advanced { from, to });
}

/// The head is off the board, or on any other part of the snake, the tail included.
pub(crate) fn has_hit_something(game: &Game) -> bool {
    let head = game.head();
    game.is_off_board || game.body.iter().skip(1).any(|&part| part == head)
}

/// The game ends in this second.
pub(crate) fn crash(game: &mut Game, log: &mut Log<Event>) {
    game.has_crashed = true;
    log.push(Event::Crashed(if game.is_off_board {
        Obstacle::Wall
    } else if game.head() == game.tail() {
        Obstacle::Tail
    } else {
        Obstacle::Body
    }));
}

fn is_alive(game: &Game) -> bool {
    !game.has_crashed
}

/// An apple under the head is eaten, and the tail stays. Without one, the tail leaves its cell.
pub(crate) fn eat_or_follow(game: &mut Game, log: &mut Log<Event>) {
    let at = game.head();
    if game.has_apple[at] {
        game.has_apple[at] = false;
        let second = game.second;
        game.meals.push(Meal { second, at });
        log.push(Event::Ate { at });
    } else {
        log.push(Event::TailLeft { at: game.tail() });
        game.body.pop_back();
    }
}

/// An order's time counts from the start of the game.
pub(crate) fn is_time_to_turn(game: &Game) -> bool {
    let next = game.orders.get(game.obeyed);
    next.is_some_and(|order| order.second == game.second)
}

/// The head turns a quarter where it is. It goes the new way in the next second.
pub(crate) fn turn(game: &mut Game, log: &mut Log<Event>) {
    let (order, from) = (game.orders[game.obeyed], game.facing);
    let to = order.turn.applied_to(from);
    game.facing = to;
    game.obeyed += 1;
    log.push(Event::Turned { order, from, to });
}
