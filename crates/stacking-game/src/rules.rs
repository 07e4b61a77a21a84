//! The rules as they read, with one function for each phase of one piece's move.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{BLUE, Input, Piece, RED};

pub(crate) const MAX_TURNS: usize = 1000;
/// A stack of this many pieces, or of more, ends the game.
pub(crate) const ENDING_HEIGHT: usize = 4;

/// Pieces go by their index, so piece 1 is 0.
#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) colours: Grid<u8>,
    pub(crate) pieces: Vec<Piece>,
    /// The pieces on each cell, from the bottom up.
    pub(crate) stacks: Grid<Vec<usize>>,
    /// The pieces that are lifted and have not yet landed, from the bottom up.
    pub(crate) group: Vec<usize>,
    pub(crate) turn: usize,
    /// The piece whose move it is.
    pub(crate) mover: usize,
    /// Whether the mover has reversed in this move.
    pub(crate) has_bounced: bool,
    pub(crate) has_ended: bool,
}

pub(crate) enum Event {
    /// The mover was blocked while it `faced` that way.
    Bounced {
        faced: Dir,
    },
    /// It is blocked in its new direction too.
    Stayed,
    Lifted {
        from: Pos,
        count: usize,
        left: usize,
    },
    Landed {
        to: Pos,
        count: usize,
        is_red: bool,
    },
    Counted {
        at: Pos,
        height: usize,
    },
}

/// When the game stops, and how it then stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The turn in which four pieces are stacked, unless that has not happened by turn 1,000.
    pub last_turn: Option<usize>,
    /// How often it was a piece's move, whether or not the piece could go.
    pub(crate) moves: usize,
    /// Each piece, with the number of pieces under it.
    pub(crate) pieces: Vec<(Piece, usize)>,
}

impl Rules for Game {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] =
        phases![if is_blocked { bounce }, if can_go { lift, land }, check];

    fn start(input: &Input) -> Self {
        let mut stacks = input.colours.map(|_| Vec::new());
        for (index, piece) in input.pieces.iter().enumerate() {
            stacks[piece.at].push(index);
        }
        Self {
            colours: input.colours.clone(),
            pieces: input.pieces.clone(),
            stacks,
            group: Vec::new(),
            turn: 1,
            mover: 0,
            has_bounced: false,
            has_ended: false,
        }
    }

    fn is_over(&self) -> bool {
        self.has_ended || self.turn > MAX_TURNS
    }

    fn score(&self) -> Outcome {
        let earlier_moves = (self.turn - 1) * self.pieces.len() + self.mover;
        let placed = |index| (self.pieces[index], self.pieces_under(index));
        Outcome {
            last_turn: self.has_ended.then_some(self.turn),
            moves: earlier_moves + usize::from(self.has_ended),
            pieces: (0..self.pieces.len()).map(placed).collect(),
        }
    }
}

impl Game {
    /// The cell in front of the mover, unless that is blue or off the board.
    pub(crate) fn open_cell_ahead(&self) -> Option<Pos> {
        let Piece { at, facing } = self.pieces[self.mover];
        let ahead = self.colours.step(at, facing);
        ahead.filter(|&ahead| self.colours[ahead] != BLUE)
    }

    pub(crate) fn pieces_under(&self, piece: usize) -> usize {
        let stack = &self.stacks[self.pieces[piece].at];
        stack.iter().take_while(|&&other| other != piece).count()
    }

    pub(crate) fn reverse(&mut self, piece: usize) {
        self.pieces[piece].facing = self.pieces[piece].facing.opposite();
    }

    /// After the last piece, a new turn starts with the first.
    pub(crate) fn pass_to_next_piece(&mut self) {
        self.has_bounced = false;
        self.mover += 1;
        if self.mover == self.pieces.len() {
            self.mover = 0;
            self.turn += 1;
        }
    }
}

fn is_blocked(game: &Game) -> bool {
    game.open_cell_ahead().is_none()
}

fn can_go(game: &Game) -> bool {
    !is_blocked(game)
}

/// The mover reverses its own direction, and keeps the new one even if that is blocked too.
pub(crate) fn bounce(game: &mut Game, log: &mut Log<Event>) {
    let faced = game.pieces[game.mover].facing;
    game.reverse(game.mover);
    game.has_bounced = true;
    log.push(Event::Bounced { faced });
    if is_blocked(game) {
        log.push(Event::Stayed);
    }
}

/// The mover and all the pieces above it leave their cell. Those below it stay.
pub(crate) fn lift(game: &mut Game, log: &mut Log<Event>) {
    let from = game.pieces[game.mover].at;
    let left = game.pieces_under(game.mover);
    game.group = game.stacks[from].split_off(left);
    let count = game.group.len();
    log.push(Event::Lifted { from, count, left });
}

/// The group goes on top of the cell ahead. If that is red, the group alone is turned upside down.
pub(crate) fn land(game: &mut Game, log: &mut Log<Event>) {
    let to = game.open_cell_ahead().expect("the mover can go");
    let (count, is_red) = (game.group.len(), game.colours[to] == RED);
    if is_red {
        game.group.reverse();
    }
    for piece in game.group.drain(..) {
        game.pieces[piece].at = to;
        game.stacks[to].push(piece);
    }
    log.push(Event::Landed { to, count, is_red });
}

/// Four or more pieces on the mover's cell end the game at once. Otherwise the next piece moves.
pub(crate) fn check(game: &mut Game, log: &mut Log<Event>) {
    let at = game.pieces[game.mover].at;
    let height = game.stacks[at].len();
    log.push(Event::Counted { at, height });
    if height >= ENDING_HEIGHT {
        game.has_ended = true;
    } else {
        game.pass_to_next_piece();
    }
}
