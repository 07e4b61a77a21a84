//! The fast solution: a breadth-first search in which a state is the cells of both marbles.
//!
//! Ten moves make 4^10 lines, but what can still happen depends only on where the marbles are, and the
//! 64 inner cells give them fewer than 64 × 64 placements. The search meets each first by its shortest
//! line, and never looks at it again.
//!
//! A tilt needs no order of the marbles either. Each rolls as if it were alone. If they end on one
//! cell, the one that went further was behind, and steps back:
//!
//! ```text
//! # . B . R #     Tilted left, both end by the wall: B after 1 step, R after 3.
//! # B R . . #     So R steps back.
//! ```

use std::iter::successors;

use gridkit::{Dir, Pos};

use crate::input::{Input, MOST_MOVES};
use crate::search::Outcome;

/// Finds the shortest win of at most ten moves.
pub fn solve(input: &Input) -> Outcome {
    Outcome {
        win: shortest_win(input, MOST_MOVES),
    }
}

#[derive(Clone, Copy)]
struct Visit {
    red: usize,
    blue: usize,
    moves: usize,
    /// The visit before it, by its index in the queue, and the tilt from there.
    parent: Option<(usize, Dir)>,
}

pub(crate) fn shortest_win(input: &Input, most_moves: usize) -> Option<Vec<Dir>> {
    let board = FlatBoard::of(input);
    let [hole, red, blue] = input.pieces().map(|at| board.index(at));
    let cells = board.walls.len();
    let mut is_seen = vec![false; cells * cells];
    is_seen[red * cells + blue] = true;
    let mut queue = vec![Visit {
        red,
        blue,
        moves: 0,
        parent: None,
    }];
    let mut head = 0;
    while let Some(&visit) = queue.get(head).filter(|visit| visit.moves < most_moves) {
        for dir in Dir::ALL {
            let (red, blue) = board.tilted(visit.red, visit.blue, hole, dir);
            if blue == hole {
                continue;
            }
            if red == hole {
                let backwards = successors(Some((head, dir)), |&(index, _)| queue[index].parent);
                let mut line: Vec<Dir> = backwards.map(|(_, dir)| dir).collect();
                line.reverse();
                return Some(line);
            }
            if !std::mem::replace(&mut is_seen[red * cells + blue], true) {
                queue.push(Visit {
                    red,
                    blue,
                    moves: visit.moves + 1,
                    parent: Some((head, dir)),
                });
            }
        }
        head += 1;
    }
    None
}

/// The cells numbered in reading order, so that a step is one addition. The border keeps every roll inside.
struct FlatBoard<'a> {
    walls: &'a [bool],
    width: usize,
}

impl<'a> FlatBoard<'a> {
    fn of(input: &'a Input) -> Self {
        Self {
            walls: input.walls.cells(),
            width: input.walls.width(),
        }
    }

    fn index(&self, at: Pos) -> usize {
        at.row * self.width + at.col
    }

    /// Where red and blue end.
    fn tilted(&self, red: usize, blue: usize, hole: usize, dir: Dir) -> (usize, usize) {
        let (down, right) = dir.offset();
        let step = down * self.width as isize + right;
        let alone = |mut at: usize| {
            while at != hole && !self.walls[at.wrapping_add_signed(step)] {
                at = at.wrapping_add_signed(step);
            }
            at
        };
        let (red_end, blue_end) = (alone(red), alone(blue));
        if red_end != blue_end || red_end == hole {
            (red_end, blue_end)
        } else if red.abs_diff(red_end) > blue.abs_diff(blue_end) {
            (red_end.wrapping_add_signed(-step), blue_end)
        } else {
            (red_end, blue_end.wrapping_add_signed(-step))
        }
    }
}
