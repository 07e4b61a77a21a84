//! The rules as they read: for each hole in turn, try each piece in each of its four turns.
//!
//! Pieces that fit one hole fit the same holes, so taking the first that fits never costs a cell.

use std::rc::Rc;

use gridkit::Turn;
use gridkit::rules::{Log, Phase, Rules};

use crate::figures::{Figure, Figures};
use crate::input::Input;

/// Holes and pieces are counted from 0, in the reading order of their first cells.
#[derive(Clone)]
pub(crate) struct Puzzle {
    pub(crate) holes: Rc<Figures>,
    pub(crate) pieces: Rc<Figures>,
    /// For each hole that has been tried, the piece that was found for it.
    pub(crate) fills: Vec<Option<Fill>>,
    /// For each piece, whether it has left the table.
    pub(crate) is_used: Vec<bool>,
    pub(crate) filled_cells: usize,
}

/// A piece in its hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fill {
    /// Which piece.
    pub piece: u32,
    /// The smallest turn that makes it fit.
    pub turn: Turn,
}

/// What goes where. Holes and pieces are counted from 0, in the reading order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// For each hole, the first piece that fits it and is not in an earlier hole.
    pub fills: Vec<Option<Fill>>,
    /// The cells of all filled holes: the answer.
    pub filled_cells: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    Fits {
        hole: usize,
        fill: Fill,
    },
    NothingFits {
        hole: usize,
    },
    Placed {
        hole: usize,
        piece: usize,
        cells: usize,
    },
}

impl Rules for Puzzle {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = gridkit::phases![
        find_piece,
        if is_found {
            place_piece
        }
    ];

    /// The 0s of the board are the holes, and the 1s of the table are the pieces.
    fn start(input: &Input) -> Self {
        let holes = Figures::joined_by_edges(&input.board, false);
        let pieces = Figures::joined_by_edges(&input.table, true);
        Self::new(holes, pieces)
    }

    fn is_over(&self) -> bool {
        self.fills.len() == self.holes.len()
    }

    fn score(&self) -> Outcome {
        Outcome {
            fills: self.fills.clone(),
            filled_cells: self.filled_cells,
        }
    }
}

/// The next hole gets the first piece on the table that fits it, if any does.
fn find_piece(puzzle: &mut Puzzle, log: &mut Log<Event>) {
    let hole = puzzle.fills.len();
    let found = puzzle.pieces_on_table().find_map(|piece| {
        let turn = fitting_turn(puzzle.pieces.get(piece), puzzle.holes.get(hole))?;
        Some(Fill {
            piece: piece as u32,
            turn,
        })
    });
    puzzle.fills.push(found);
    log.push(match found {
        Some(fill) => Event::Fits { hole, fill },
        None => Event::NothingFits { hole },
    });
}

/// A piece must match the hole exactly. It may be turned, but not flipped.
fn fitting_turn(piece: &Figure, hole: &Figure) -> Option<Turn> {
    if piece.size != hole.size {
        return None;
    }
    Turn::ALL
        .into_iter()
        .find(|&turn| piece.shape.turned(turn) == hole.shape)
}

fn is_found(puzzle: &Puzzle) -> bool {
    puzzle.latest_find().is_some()
}

/// The piece leaves the table for good, and every cell of its hole counts.
fn place_piece(puzzle: &mut Puzzle, log: &mut Log<Event>) {
    if let Some((hole, piece)) = puzzle.latest_find() {
        let cells = puzzle.holes.get(hole).size;
        puzzle.is_used[piece] = true;
        puzzle.filled_cells += cells;
        log.push(Event::Placed { hole, piece, cells });
    }
}

impl Puzzle {
    pub(crate) fn new(holes: Figures, pieces: Figures) -> Self {
        Self {
            fills: Vec::new(),
            is_used: vec![false; pieces.len()],
            filled_cells: 0,
            holes: Rc::new(holes),
            pieces: Rc::new(pieces),
        }
    }

    pub(crate) fn pieces_on_table(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(|&piece| !self.is_used[piece])
    }

    /// The hole that was tried last.
    pub(crate) fn latest_hole(&self) -> Option<usize> {
        self.fills.len().checked_sub(1)
    }

    /// That hole and its piece, if one was found.
    pub(crate) fn latest_find(&self) -> Option<(usize, usize)> {
        let hole = self.latest_hole()?;
        Some((hole, self.fills[hole]?.piece as usize))
    }
}
