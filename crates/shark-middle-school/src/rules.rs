//! The rules as they read, with one function for each phase of a round.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};
use itertools::Itertools;

use crate::input::{BLACK, EMPTY, Input, RAINBOW};

#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) blocks: Grid<i8>,
    /// The groups that this round has found, until one of them is removed.
    pub(crate) groups: Vec<Group>,
    /// The anchor of the group that each round removed.
    pub(crate) removed_anchors: Vec<Pos>,
    pub(crate) score: u64,
}

#[derive(Clone)]
pub(crate) struct Group {
    pub(crate) cells: Vec<Pos>,
    pub(crate) rainbows: usize,
    pub(crate) anchor: Pos,
}

pub(crate) enum Event {
    Found { groups: usize },
    Removed { group: Group, points: u64 },
    LostTie { group: Group, rule: TieBreak },
    Fell { from: Pos, to: Pos },
    Turned,
}

/// What decides between two groups of one size.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TieBreak {
    Rainbows,
    AnchorRow,
    AnchorColumn,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The sum of all rounds: the answer.
    pub score: u64,
    pub(crate) anchors: Vec<Pos>,
    pub(crate) blocks: Grid<i8>,
}

impl Rules for Board {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        find_groups,
        is_over?,
        remove_largest,
        fall,
        turn,
        fall_again
    ];

    fn start(input: &Input) -> Self {
        Self {
            blocks: input.blocks.clone(),
            groups: Vec::new(),
            removed_anchors: Vec::new(),
            score: 0,
        }
    }

    /// The game ends when no group is found.
    fn is_over(&self) -> bool {
        self.groups.is_empty()
    }

    fn score(&self) -> Outcome {
        Outcome {
            score: self.score,
            anchors: self.removed_anchors.clone(),
            blocks: self.blocks.clone(),
        }
    }
}

/// A group is all the blocks of one colour, and the rainbow blocks, that are joined by their edges. It
/// needs two blocks or more. Its anchor is its topmost coloured block, and of those the leftmost.
pub(crate) fn find_groups(board: &mut Board, log: &mut Log<Event>) {
    let blocks = &board.blocks;
    // The colours take turns, so that each can use a rainbow block that an earlier one has visited.
    let mut visited_by = blocks.map(|_| None);
    let coloured = blocks.find_all(|&block| block > RAINBOW);
    for start in coloured.sorted_by_key(|&at| blocks[at]) {
        let cells = visit_joined(blocks, start, &mut visited_by);
        if cells.len() >= 2 {
            let rainbows = cells.iter().filter(|&&at| blocks[at] == RAINBOW).count();
            board.groups.push(Group {
                cells,
                rainbows,
                // Each colour's blocks come row by row, from the left.
                anchor: start,
            });
        }
    }
    log.push(Event::Found {
        groups: board.groups.len(),
    });
}

/// The blocks that are joined to `start`, or none if its colour has been there already.
fn visit_joined(blocks: &Grid<i8>, start: Pos, visited_by: &mut Grid<Option<i8>>) -> Vec<Pos> {
    let colour = blocks[start];
    let mut cells = Vec::new();
    let mut waiting = vec![start];
    while let Some(at) = waiting.pop() {
        let joins = blocks[at] == colour || blocks[at] == RAINBOW;
        if joins && visited_by[at] != Some(colour) {
            visited_by[at] = Some(colour);
            cells.push(at);
            waiting.extend(blocks.neighbours(at));
        }
    }
    cells
}

/// The largest group is removed, and scores the square of its size. A tie goes to more rainbow blocks,
/// then to the anchor with the greater row, and then to the one with the greater column.
pub(crate) fn remove_largest(board: &mut Board, log: &mut Log<Event>) {
    board.groups.sort_by_key(|group| {
        let Pos { row, col } = group.anchor;
        (group.cells.len(), group.rainbows, row, col)
    });
    let best = board.groups.pop().expect("the game is not over");
    for group in board.groups.drain(..).rev() {
        if group.cells.len() == best.cells.len() {
            let rule = tie_break(&best, &group);
            log.push(Event::LostTie { group, rule });
        }
    }

    for &at in &best.cells {
        board.blocks[at] = EMPTY;
    }
    let size = best.cells.len() as u64;
    let points = size * size;
    board.score += points;
    board.removed_anchors.push(best.anchor);
    log.push(Event::Removed {
        group: best,
        points,
    });
}

fn tie_break(winner: &Group, loser: &Group) -> TieBreak {
    if winner.rainbows != loser.rainbows {
        TieBreak::Rainbows
    } else if winner.anchor.row != loser.anchor.row {
        TieBreak::AnchorRow
    } else {
        TieBreak::AnchorColumn
    }
}

/// All blocks but the black ones fall, until they rest on a block or on the floor. The lowest go first.
pub(crate) fn fall(board: &mut Board, log: &mut Log<Event>) {
    let blocks = &mut board.blocks;
    let side = blocks.height();
    for col in 0..side {
        for row in (0..side).rev() {
            let from = Pos::new(row, col);
            if blocks[from] == EMPTY || blocks[from] == BLACK {
                continue;
            }
            let below = blocks.ray(from, Dir::Down);
            if let Some(to) = below.take_while(|&at| blocks[at] == EMPTY).last() {
                blocks.swap(from, to);
                log.push(Event::Fell { from, to });
            }
        }
    }
}

/// The whole grid turns a quarter anticlockwise: the top row becomes the left column.
pub(crate) fn turn(board: &mut Board, log: &mut Log<Event>) {
    let before = board.blocks.clone();
    let last = before.height() - 1;
    for (from, &block) in before.iter() {
        let to = Pos::new(last - from.col, from.row);
        board.blocks[to] = block;
    }
    log.push(Event::Turned);
}

/// The blocks fall once more, by the same rule.
pub(crate) fn fall_again(board: &mut Board, log: &mut Log<Event>) {
    fall(board, log);
}
