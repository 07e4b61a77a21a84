//! The rules as they read: the four directions, the two phases of a move, and the score. Every move is
//! tried on a copy of its own, so no game sees another's board.

use std::cmp::Reverse;

use gridkit::rules::{Choices, Goal, Log, Phase, Shown};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{EMPTY, Input, MOVES};

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) tiles: Grid<u32>,
    /// The moves chosen so far.
    pub(crate) moves: Vec<Dir>,
    pub(crate) score: Score,
}

/// A larger tile is better. Of games with the same, the replay shows one that makes it soonest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score {
    pub(crate) largest: u32,
    /// The move that first made it, or 0 if it was there from the start.
    pub(crate) made_in: Reverse<usize>,
}

pub(crate) enum Event {
    /// Each move reports it, so that a clue can look at the board even if nothing slides.
    Began,
    Slid {
        tile: u32,
        from: Pos,
        to: Pos,
    },
    Merged {
        tile: u32,
        near: Pos,
        far: Pos,
    },
}

/// What the search finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The largest tile of any game: the answer.
    pub largest: u32,
    /// Of all games, from five times up to five times right.
    pub(crate) scores: Vec<Score>,
}

impl Choices for Game {
    type Input = Input;
    type Choice = Dir;
    type Event = Event;
    type Score = Score;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![slide, merge];
    const SHOWN: Shown = Shown::BestLine;
    const GOAL: Option<Goal> = Some(Goal::Most);

    fn start(input: &Input) -> Self {
        Self {
            tiles: input.tiles.clone(),
            moves: Vec::new(),
            score: Score::new(input.largest(), 0),
        }
    }

    /// Any direction, even one that changes nothing. No move makes a tile smaller, so the games of
    /// exactly five moves cover the shorter ones.
    fn choices(&self) -> Vec<Dir> {
        if self.moves.len() < MOVES {
            Dir::ALL.to_vec()
        } else {
            Vec::new()
        }
    }

    fn choose(&mut self, dir: Dir) {
        self.moves.push(dir);
    }

    fn score(&self) -> Score {
        self.score
    }

    fn outcome(scores: Vec<Score>) -> Outcome {
        Outcome::of(scores)
    }
}

/// In each line, the tiles close up towards the chosen side.
pub(crate) fn slide(game: &mut Game, log: &mut Log<Event>) {
    log.push(Event::Began);
    for line in game.lines() {
        close_up(&mut game.tiles, line, log);
    }
}

/// Going from the chosen side, two equal neighbours become one tile, and then the line closes up again.
/// Until it does, the cell that a merge has emptied keeps the new tile from merging again.
pub(crate) fn merge(game: &mut Game, log: &mut Log<Event>) {
    for line in game.lines() {
        let mut has_merged = false;
        for depth in 1..line.len {
            let (near, far) = (line.cell(depth - 1), line.cell(depth));
            let tile = game.tiles[near];
            if tile != EMPTY && tile == game.tiles[far] {
                game.merge_pair(near, far);
                log.push(Event::Merged { tile, near, far });
                has_merged = true;
            }
        }
        if has_merged {
            close_up(&mut game.tiles, line, log);
        }
    }
}

/// The first tile of the line goes to its first cell, the second to its second, and so on.
pub(crate) fn close_up(tiles: &mut Grid<u32>, line: Line, log: &mut Log<Event>) {
    let mut placed = 0;
    for depth in 0..line.len {
        let from = line.cell(depth);
        let tile = tiles[from];
        if tile == EMPTY {
            continue;
        }
        if placed < depth {
            let to = line.cell(placed);
            tiles[to] = tile;
            tiles[from] = EMPTY;
            log.push(Event::Slid { tile, from, to });
        }
        placed += 1;
    }
}

impl Game {
    /// Of the latest move.
    pub(crate) fn dir(&self) -> Dir {
        *self.moves.last().expect("a move")
    }

    /// The rows or the columns along which the latest move goes.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let (towards, len) = (self.dir(), self.tiles.height());
        (0..len).map(move |index| Line {
            towards,
            index,
            len,
        })
    }

    pub(crate) fn merge_pair(&mut self, near: Pos, far: Pos) {
        self.tiles[near] *= 2;
        self.tiles[far] = EMPTY;
        self.score = self
            .score
            .max(Score::new(self.tiles[near], self.moves.len()));
    }

    /// Whether no move changes the board: it is full, and no two neighbours are equal.
    pub(crate) fn is_stuck(&self) -> bool {
        let tiles = &self.tiles;
        !tiles.cells().contains(&EMPTY)
            && tiles
                .iter()
                .all(|(at, &tile)| tiles.neighbours(at).all(|next| tiles[next] != tile))
    }

    /// A copy, one whole move later.
    pub(crate) fn after(&self, dir: Dir) -> Self {
        let mut next = self.clone();
        next.choose(dir);
        slide(&mut next, &mut Log::unread());
        merge(&mut next, &mut Log::unread());
        next
    }
}

/// A row or a column, as seen from the side towards which its tiles move.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) towards: Dir,
    pub(crate) index: usize,
    pub(crate) len: usize,
}

impl Line {
    /// The cell that is `depth` cells from that side.
    #[inline]
    pub(crate) fn cell(self, depth: usize) -> Pos {
        match self.towards {
            Dir::Up => Pos::new(depth, self.index),
            Dir::Down => Pos::new(self.len - 1 - depth, self.index),
            Dir::Left => Pos::new(self.index, depth),
            Dir::Right => Pos::new(self.index, self.len - 1 - depth),
        }
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.len).map(move |depth| self.cell(depth))
    }
}

impl Score {
    pub(crate) fn new(largest: u32, made_in: usize) -> Self {
        Self {
            largest,
            made_in: Reverse(made_in),
        }
    }
}

impl Outcome {
    pub(crate) fn of(scores: Vec<Score>) -> Self {
        let largest = scores.iter().map(|score| score.largest).max();
        Self {
            largest: largest.unwrap_or(EMPTY),
            scores,
        }
    }

    /// The games that make the largest tile, by their places among the scores.
    pub(crate) fn winners(&self) -> impl Iterator<Item = usize> {
        (0..self.scores.len()).filter(|&game| self.scores[game].largest == self.largest)
    }
}
