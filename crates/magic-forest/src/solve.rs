//! The fast solution, in O(R) a golem on average, apart from clearing the forest.
//!
//! Two golems overlap just when their centres are at most 2 steps apart. So a golem that stays bars
//! these 13 centres, and "does it fit?" is then one look:
//!
//! ```text
//!     o
//!   o # o       #  the golem
//! o # # # o     o  the cells that adjoin it
//!   o # o
//!     o
//! ```
//!
//! A spirit need not search either. Each golem keeps the lowest row that can be reached from it, and a
//! new one takes the best of those at its exit. But it may also come to rest at an older golem's exit,
//! and give that one a better way. So its row is passed back to all that lead into it. A golem's row
//! only grows, which bounds that work.

use gridkit::{Dir, Grid, Pos};
use smallvec::SmallVec;

use crate::input::{Arrival, Input};
use crate::rules::Outcome;

/// The grids start at the statement's row -1 and column 0, so this is its row 1.
const TOP_ROW: usize = 2;

/// From a golem's centre to the cells that adjoin it.
const ADJOINING: [(isize, isize); 8] = [
    (-2, 0),
    (-1, -1),
    (-1, 1),
    (0, -2),
    (0, 2),
    (1, -1),
    (1, 1),
    (2, 0),
];

/// Lets all golems fall.
pub fn solve(input: &Input) -> Outcome {
    let mut pile = Pile::new(input);
    let score = |&arrival| {
        let (centre, exit) = pile.resting_place(arrival);
        if centre.row <= TOP_ROW {
            pile.clear();
            0
        } else {
            pile.add(centre, exit)
        }
    };
    Outcome {
        scores: input.arrivals.iter().map(score).collect(),
    }
}

/// The golems that have stayed.
struct Pile {
    /// The centres at which a golem would be in a wall.
    is_barred_by_walls: Grid<bool>,
    /// Those, and the centres at which it would be in another golem.
    is_barred: Grid<bool>,
    /// Indices of `golems`.
    owners: Grid<Option<u16>>,
    golems: Vec<Settled>,
}

struct Settled {
    exit: Pos,
    /// That a spirit can reach from it, as the statement counts.
    lowest_row: usize,
    /// The golems whose exits adjoin it.
    entered_from: SmallVec<[u16; 8]>,
}

impl Pile {
    fn new(&Input { height, width, .. }: &Input) -> Self {
        let bottom_row = TOP_ROW + height - 1;
        let is_in_a_wall = |at: Pos| at.row >= bottom_row || at.col <= 1 || at.col >= width;
        let is_barred = Grid::from_fn(bottom_row + 2, width + 2, is_in_a_wall);
        Self {
            is_barred_by_walls: is_barred.clone(),
            owners: is_barred.map(|_| None),
            is_barred,
            golems: Vec::new(),
        }
    }

    fn clear(&mut self) {
        self.is_barred.clone_from(&self.is_barred_by_walls);
        self.owners.cells_mut().fill(None);
        self.golems.clear();
    }

    /// Where the centre stops, and which way the exit then faces.
    fn resting_place(&self, Arrival { mut col, exit }: Arrival) -> (Pos, Dir) {
        let fits = |row, col| !self.is_barred[Pos::new(row, col)];
        let (start_col, mut row) = (col, 0);
        loop {
            if !fits(row + 1, col) {
                let can_roll_to = |&col: &usize| fits(row, col) && fits(row + 1, col);
                match [col - 1, col + 1].into_iter().find(can_roll_to) {
                    Some(next) => col = next,
                    None => break,
                }
            }
            row += 1;
        }
        // Each column to the east is a quarter turn clockwise, and each to the west undoes one.
        (
            Pos::new(row, col),
            exit.turned(col as isize - start_col as isize),
        )
    }

    /// Gives the row that the new golem's spirit reaches.
    fn add(&mut self, centre: Pos, exit: Dir) -> usize {
        let new = self.golems.len() as u16;
        let shifted = |(down, right)| {
            Pos::new(
                centre.row.wrapping_add_signed(down),
                centre.col.wrapping_add_signed(right),
            )
        };
        let mut golem = Settled {
            exit: shifted(exit.offset()),
            lowest_row: shifted(Dir::Down.offset()).row + 1 - TOP_ROW,
            entered_from: SmallVec::new(),
        };
        for at in ADJOINING.map(shifted) {
            self.is_barred[at] = true;
            let Some(owner) = self.owners[at] else {
                continue;
            };
            let neighbour = &mut self.golems[usize::from(owner)];
            if at == neighbour.exit {
                golem.entered_from.push(owner);
            }
            if at.manhattan(golem.exit) == 1 {
                neighbour.entered_from.push(new);
                golem.lowest_row = golem.lowest_row.max(neighbour.lowest_row);
            }
        }
        for at in Dir::ALL
            .map(|dir| shifted(dir.offset()))
            .into_iter()
            .chain([centre])
        {
            self.is_barred[at] = true;
            self.owners[at] = Some(new);
        }
        let (row, waiting) = (golem.lowest_row, golem.entered_from.clone());
        self.golems.push(golem);
        self.pass_back(row, waiting);
        row
    }

    /// The `waiting` golems can now reach `row`, and so can all that lead into them.
    fn pass_back(&mut self, row: usize, mut waiting: SmallVec<[u16; 8]>) {
        while let Some(index) = waiting.pop() {
            let golem = &mut self.golems[usize::from(index)];
            if golem.lowest_row < row {
                golem.lowest_row = row;
                waiting.extend_from_slice(&golem.entered_from);
            }
        }
    }
}
