//! The fast solution: try every pair of walls, and score all third walls with one search.
//!
//! Count before you code. At most 62 cells are empty, so there are 62·61·60 / 6 = 37,820 choices of
//! three, and a flood of 64 cells for each is well within the limit. That is all the exam asks for.
//! Choose the cells in rising order, or each choice comes up six times.
//!
//! The floods repeat each other, though. With two walls standing, a third saves just the cells whose
//! every way to a virus leads through it, and one depth-first search finds those for all cells. It
//! numbers the cells as it reaches them, with 0 for every virus:
//!
//! ```text
//! 0 1 # 5     The branch 4 5 touches nothing earlier than 3, so a wall on 3 saves those two cells.
//! 0 2 3 4     The branch 2 3 4 5 touches a 0, so a wall on 1 saves nothing.
//! ```
//!
//! That leaves 1,891 searches at most.

use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::input::{EMPTY, Input, VIRUS, WALL};
use crate::rules::Outcome;

/// Scores every choice of three walls.
pub fn solve(input: &Input) -> Outcome {
    let empty = input.cells_with(EMPTY).collect_vec();
    let viruses = input.cells_with(VIRUS).collect_vec();
    let mut scores = Vec::new();
    for (first, second) in (0..empty.len() - 1).tuple_combinations() {
        let mut cells = input.cells.clone();
        cells[empty[first]] = WALL;
        cells[empty[second]] = WALL;
        let flood = Flood::from(&viruses, &cells);
        let safe = empty.len() - 2 - flood.infected;
        scores.extend(empty[second + 1..].iter().map(|&third| {
            match flood.number[third] {
                Some(_) => safe + flood.saved_by[third],
                // The wall must be built, even on a cell that was safe.
                None => safe - 1,
            }
        }));
    }
    Outcome {
        best: scores.iter().copied().max().unwrap_or(0),
        scores,
    }
}

/// Where the virus gets to, and what one more wall would change.
struct Flood<'a> {
    cells: &'a Grid<u8>,
    infected: usize,
    /// The order in which the cells were reached.
    number: Grid<Option<usize>>,
    /// How many other cells a wall here would cut off from every virus.
    saved_by: Grid<usize>,
}

impl<'a> Flood<'a> {
    fn from(viruses: &[Pos], cells: &'a Grid<u8>) -> Self {
        let mut flood = Self {
            cells,
            infected: 0,
            number: cells.map(|&cell| (cell == VIRUS).then_some(0)),
            saved_by: cells.map(|_| 0),
        };
        for at in viruses.iter().flat_map(|&virus| cells.neighbours(virus)) {
            if cells[at] == EMPTY && flood.number[at].is_none() {
                flood.infect(at);
            }
        }
        flood
    }

    /// Infects a cell and all that is new beyond it. Gives the earliest number that they touch.
    fn infect(&mut self, at: Pos) -> usize {
        self.infected += 1;
        let own = self.infected;
        self.number[at] = Some(own);
        let mut earliest = own;
        for next in self.cells.neighbours(at) {
            if let Some(number) = self.number[next] {
                earliest = earliest.min(number);
            } else if self.cells[next] == EMPTY {
                let before_branch = self.infected;
                let branch_touches = self.infect(next);
                if branch_touches >= own {
                    self.saved_by[at] += self.infected - before_branch;
                }
                earliest = earliest.min(branch_touches);
            }
        }
        earliest
    }
}
