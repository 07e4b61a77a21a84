//! The fast solution: slide and merge in one pass, and never make the fifth move.
//!
//! Count before you code. Five moves make 4 + 16 + 64 + 256 + 1,024 = 1,364 boards of at most 400 cells,
//! so trying them all is well within the limit. That is all the exam asks for.
//!
//! Three quarters of those boards come from the last move, and only their largest tile counts. That
//! doubles just if two of the largest tiles are in one line with nothing between them:
//!
//! ```text
//! 8 0 8 2     left gives 16 2 0 0 and right gives 0 0 16 2: either side makes the 16
//! 8 4 4 8     the 4s only make another 8
//! ```
//!
//! So one look along the columns settles up and down, and one along the rows left and right. That leaves
//! 340 boards to build.

use gridkit::Dir;

use crate::input::{EMPTY, Input, MOVES};
use crate::rules::{Outcome, Score};

/// Scores every game of five moves.
pub fn solve(input: &Input) -> Outcome {
    let mut search = Search {
        walks: Dir::ALL.map(|dir| Walk::new(input.tiles.height(), dir)),
        scores: Vec::with_capacity(4_usize.pow(MOVES as u32)),
    };
    let board = input.tiles.cells();
    let mut later_boards = vec![EMPTY; (MOVES - 1) * board.len()];
    search.try_move(1, board, &mut later_boards, Score::new(input.largest(), 0));
    Outcome::of(search.scores)
}

struct Search {
    walks: [Walk; 4],
    scores: Vec<Score>,
}

impl Search {
    /// `later_boards` has room for the result of this move and of each later one but the last.
    fn try_move(&mut self, number: usize, board: &[u32], later_boards: &mut [u32], so_far: Score) {
        if number == MOVES {
            for dir in [Dir::Up, Dir::Left] {
                let score = if self.walks[dir as usize].has_pair(board, so_far.largest) {
                    Score::new(2 * so_far.largest, number)
                } else {
                    so_far
                };
                self.scores.extend([score; 2]);
            }
            return;
        }
        let (moved, later_boards) = later_boards.split_at_mut(board.len());
        for dir in Dir::ALL {
            let made = self.walks[dir as usize].make_move(board, moved);
            let score = so_far.max(Score::new(made, number));
            self.try_move(number + 1, moved, later_boards, score);
        }
    }
}

/// The indices of all cells, line by line, each line from the side towards which its tiles move. With
/// it, one loop serves all four directions.
struct Walk {
    side: usize,
    indices: Vec<usize>,
}

impl Walk {
    fn new(side: usize, dir: Dir) -> Self {
        let mut indices: Vec<usize> = match dir {
            Dir::Up | Dir::Down => (0..side * side)
                .map(|at| at % side * side + at / side)
                .collect(),
            Dir::Left | Dir::Right => (0..side * side).collect(),
        };
        if matches!(dir, Dir::Down | Dir::Right) {
            indices.reverse();
        }
        Self { side, indices }
    }

    /// Gives the largest tile that a merge made.
    fn make_move(&self, board: &[u32], moved: &mut [u32]) -> u32 {
        moved.fill(EMPTY);
        let mut largest_made = EMPTY;
        for line in self.indices.chunks_exact(self.side) {
            let mut placed = 0;
            // The tile that was placed last, unless a merge made it.
            let mut unpaired = EMPTY;
            for &at in line {
                match board[at] {
                    EMPTY => {}
                    tile if tile == unpaired => {
                        moved[line[placed - 1]] = 2 * tile;
                        largest_made = largest_made.max(2 * tile);
                        unpaired = EMPTY;
                    }
                    tile => {
                        moved[line[placed]] = tile;
                        placed += 1;
                        unpaired = tile;
                    }
                }
            }
        }
        largest_made
    }

    /// Whether some line has two `wanted` tiles with nothing between them.
    fn has_pair(&self, board: &[u32], wanted: u32) -> bool {
        for line in self.indices.chunks_exact(self.side) {
            let mut previous = EMPTY;
            for &at in line {
                match board[at] {
                    EMPTY => {}
                    tile if tile == wanted && previous == wanted => return true,
                    tile => previous = tile,
                }
            }
        }
        false
    }
}
