//! The rules as they read, with one function for each phase of a cast. The marbles stay on the grid.

use std::rc::Rc;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{Cast, Input};

/// A cell without a marble.
pub(crate) const EMPTY: u8 = 0;

#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) marbles: Grid<u8>,
    pub(crate) shark: Pos,
    /// All other cells, from the centre outwards. A *place* is an index into it. It never changes, so
    /// copies of a board share it.
    pub(crate) line: Rc<[Pos]>,
    pub(crate) score: u64,
    pub(crate) casts: Vec<Cast>,
    pub(crate) casts_done: usize,
    /// The waves of explosions so far in this cast.
    pub(crate) waves: usize,
    /// How many runs exploded the last time that they were looked at.
    pub(crate) runs_exploded: usize,
}

/// Equal marbles that follow each other on the line, from the place `first` outwards.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) first: usize,
    pub(crate) length: usize,
    pub(crate) marble: u8,
}

pub(crate) enum Event {
    Shattered {
        at: Pos,
        marble: u8,
    },
    HitEmptyCell {
        at: Pos,
    },
    Slid {
        from: usize,
        to: usize,
        count: usize,
    },
    Exploded {
        run: Run,
        is_last: bool,
    },
    PickedUp {
        runs: usize,
    },
    Transformed {
        run: Run,
        to: usize,
    },
    Dropped {
        runs: usize,
    },
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The sum of all marbles that exploded: the answer.
    pub score: u64,
    /// In the end, from the centre outwards. Past the marbles, it is filled up with 0.
    pub(crate) line: Vec<u8>,
}

impl Rules for Board {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        shatter,
        slide,
        explode,
        while something_exploded { slide, explode },
        transform
    ];

    /// The shark is at the centre, and the line spirals round it.
    fn start(input: &Input) -> Self {
        let side = input.marbles.height();
        let shark = Pos::new(side / 2, side / 2);
        Self {
            marbles: input.marbles.clone(),
            shark,
            line: line_round(shark, side).into(),
            score: 0,
            casts: input.casts().collect(),
            casts_done: 0,
            waves: 0,
            runs_exploded: 0,
        }
    }

    fn is_over(&self) -> bool {
        self.casts_done == self.casts.len()
    }

    fn score(&self) -> Outcome {
        Outcome {
            score: self.score,
            line: self.line.iter().map(|&at| self.marbles[at]).collect(),
        }
    }
}

/// The next cast shatters the marbles in its direction, as far as it reaches. They score nothing.
pub(crate) fn shatter(board: &mut Board, log: &mut Log<Event>) {
    let Cast { dir, reach } = board.casts[board.casts_done];
    board.casts_done += 1;
    board.waves = 0;
    let hit: Vec<Pos> = board.marbles.ray(board.shark, dir).take(reach).collect();
    for at in hit {
        match board.marbles[at] {
            EMPTY => log.push(Event::HitEmptyCell { at }),
            marble => log.push(Event::Shattered { at, marble }),
        }
        board.marbles[at] = EMPTY;
    }
}

/// The marbles slide along the line towards the centre, and close all gaps.
pub(crate) fn slide(board: &mut Board, log: &mut Log<Event>) {
    let Board { marbles, line, .. } = board;
    let mut first_free = 0;
    let mut place = 0;
    while place < line.len() {
        // The marbles from here to the next gap slide together.
        let (from, to) = (place, first_free);
        while place < line.len() && marbles[line[place]] != EMPTY {
            marbles.swap(line[place], line[first_free]);
            place += 1;
            first_free += 1;
        }
        let count = place - from;
        if count > 0 && from != to {
            log.push(Event::Slid { from, to, count });
        }
        place += 1;
    }
}

/// All runs of four or more explode at once, and each of their marbles scores its number.
pub(crate) fn explode(board: &mut Board, log: &mut Log<Event>) {
    let runs = board.runs();
    board.runs_exploded = 0;
    for (index, &run) in runs.iter().enumerate() {
        if run.length >= 4 {
            let is_last = index + 1 == runs.len();
            log.push(Event::Exploded { run, is_last });
            board.remove(run);
            board.score += run.length as u64 * u64::from(run.marble);
            board.runs_exploded += 1;
        }
    }
    if something_exploded(board) {
        board.waves += 1;
    }
}

/// Sliding and exploding repeat until nothing explodes.
fn something_exploded(board: &Board) -> bool {
    board.runs_exploded > 0
}

/// Each run becomes two marbles: its length, and then its number. Those that do not fit on the line
/// are dropped.
pub(crate) fn transform(board: &mut Board, log: &mut Log<Event>) {
    let runs = board.runs();
    log.push(Event::PickedUp { runs: runs.len() });
    board.marbles.cells_mut().fill(EMPTY);
    // The line has an even number of cells, so both marbles of a run fit, or neither.
    let room = board.line.len() / 2;
    for (index, &run) in runs.iter().take(room).enumerate() {
        let to = 2 * index;
        log.push(Event::Transformed { run, to });
        board.marbles[board.line[to]] = run.length as u8;
        board.marbles[board.line[to + 1]] = run.marble;
    }
    if runs.len() > room {
        let runs = runs.len() - room;
        log.push(Event::Dropped { runs });
    }
}

impl Board {
    /// All runs from the centre outwards, once the marbles have closed their gaps.
    pub(crate) fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (place, &at) in self.line.iter().enumerate() {
            let marble = self.marbles[at];
            if marble == EMPTY {
                break;
            }
            match runs.last_mut() {
                Some(run) if run.marble == marble => run.length += 1,
                _ => runs.push(Run {
                    first: place,
                    length: 1,
                    marble,
                }),
            }
        }
        runs
    }

    pub(crate) fn remove(&mut self, run: Run) {
        for place in run.first..run.first + run.length {
            self.marbles[self.line[place]] = EMPTY;
        }
    }
}

/// The line is found from its far end: go right from the top left cell, and turn right when blocked.
fn line_round(shark: Pos, side: usize) -> Vec<Pos> {
    let mut is_taken = Grid::new(side, side, false);
    let mut line = Vec::new();
    let mut at = Pos::new(0, 0);
    let mut dir = Dir::Right;
    while at != shark {
        match is_taken.step(at, dir) {
            Some(next) if !is_taken[next] => {
                is_taken[at] = true;
                line.push(at);
                at = next;
            }
            _ => dir = dir.turned(1),
        }
    }
    line.reverse();
    line
}
