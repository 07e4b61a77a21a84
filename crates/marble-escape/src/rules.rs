//! The rules of one move as they read: the marbles roll, and then we look at what has dropped.
//! `search.rs` tries every line of moves.

use std::rc::Rc;

use gridkit::rules::Log;
use gridkit::{Dir, Pos};
use smallvec::SmallVec;

use crate::input::{Input, MOST_MOVES, Marbles};

/// One line of play.
#[derive(Clone)]
pub(crate) struct Game {
    /// As it was at the start.
    pub(crate) board: Rc<Input>,
    /// A marble that has dropped is at the hole.
    pub(crate) marbles: Marbles,
    pub(crate) moves: SmallVec<[Move; MOST_MOVES]>,
    pub(crate) verdict: Verdict,
}

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) from: Marbles,
    pub(crate) dir: Dir,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Playing,
    Won,
    BlueDropped,
    BothDropped,
}

#[derive(Clone, Copy)]
pub(crate) enum Colour {
    Red,
    Blue,
}

/// What ends a marble's roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    Wall,
    OtherMarble,
    Hole,
}

pub(crate) enum Event {
    Rolled {
        colour: Colour,
        from: Pos,
        to: Pos,
        stop: Stop,
    },
    Looked(Verdict),
}

/// Both marbles roll as far as they can. The one in front goes first, so that it is at rest by the
/// time that the other could meet it.
pub(crate) fn roll(game: &mut Game, log: &mut Log<Event>) {
    let Some(dir) = game.last_tilt() else { return };
    let mut roll_one = |colour, from, other| {
        let (to, stop) = end_of_roll(&game.board, from, other, dir);
        log.push(Event::Rolled {
            colour,
            from,
            to,
            stop,
        });
        to
    };
    let Marbles { mut red, mut blue } = game.marbles;
    if is_in_front(blue, red, dir) {
        blue = roll_one(Colour::Blue, blue, red);
        red = roll_one(Colour::Red, red, blue);
    } else {
        red = roll_one(Colour::Red, red, blue);
        blue = roll_one(Colour::Blue, blue, red);
    }
    game.marbles = Marbles { red, blue };
}

pub(crate) fn is_in_front(marble: Pos, other: Pos, dir: Dir) -> bool {
    match dir {
        Dir::Up => marble.row < other.row,
        Dir::Down => marble.row > other.row,
        Dir::Left => marble.col < other.col,
        Dir::Right => marble.col > other.col,
    }
}

fn end_of_roll(board: &Input, from: Pos, other: Pos, dir: Dir) -> (Pos, Stop) {
    let mut at = from;
    for next in board.walls.ray(from, dir) {
        if board.walls[next] {
            break;
        }
        // The hole is asked about first, since a marble that has dropped blocks nothing.
        if next == board.hole {
            return (next, Stop::Hole);
        }
        if next == other {
            return (at, Stop::OtherMarble);
        }
        at = next;
    }
    (at, Stop::Wall)
}

/// Red wins only if it drops alone.
pub(crate) fn look(game: &mut Game, log: &mut Log<Event>) {
    let red_dropped = game.marbles.red == game.board.hole;
    let blue_dropped = game.marbles.blue == game.board.hole;
    game.verdict = match (red_dropped, blue_dropped) {
        (false, false) => Verdict::Playing,
        (true, false) => Verdict::Won,
        (false, true) => Verdict::BlueDropped,
        (true, true) => Verdict::BothDropped,
    };
    log.push(Event::Looked(game.verdict));
}

impl Game {
    pub(crate) fn new(input: &Input) -> Self {
        Self {
            board: Rc::new(input.clone()),
            marbles: input.marbles,
            moves: SmallVec::new(),
            verdict: Verdict::Playing,
        }
    }

    /// Notes a move, for the phases to act on.
    pub(crate) fn tilt(&mut self, dir: Dir) {
        let from = self.marbles;
        self.moves.push(Move { from, dir });
    }

    /// A copy, one whole move on.
    pub(crate) fn after(&self, dir: Dir) -> Self {
        let mut next = self.clone();
        next.tilt(dir);
        roll(&mut next, &mut Log::unread());
        look(&mut next, &mut Log::unread());
        next
    }

    pub(crate) fn last_tilt(&self) -> Option<Dir> {
        self.moves.last().map(|last| last.dir)
    }

    pub(crate) fn line(&self) -> Vec<Dir> {
        self.moves.iter().map(|made| made.dir).collect()
    }
}
