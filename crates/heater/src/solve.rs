//! The fast solution: heaters and walls never change, so what each cell gains in a round is worked
//! out once. A round is then a few passes over flat lists, with no branch in them.
//!
//! Air that blows down is a bit for each cell of a row. It first widens within that row, and then all
//! of it moves on a row, each time where no wall stops it. No cell can be reached twice.
//!
//! ```text
//! 0 0 1|0 0      0 1 1|0 0      0 0 0|0 0
//!     -              -              -
//! 0 0 0 0 0      0 0 0 0 0      0 1 0 0 0
//! ```

use std::iter::zip;

use gridkit::{Dir, Grid, Pos};
use itertools::izip;

use crate::input::{Heater, Input, MAX_ROUNDS};
use crate::rules::Outcome;

/// Runs the test.
pub fn solve(input: &Input) -> Outcome {
    let (mut heating, watched) = (Heating::new(input), Vec::from_iter(input.watched()));
    let last_round = (1..=MAX_ROUNDS).find(|_| {
        heating.play_round();
        let is_warm = |&at: &Pos| heating.temperatures[at] >= input.target;
        watched.iter().all(is_warm)
    });
    Outcome {
        answer: last_round.unwrap_or(MAX_ROUNDS + 1),
        temperatures: heating.temperatures,
    }
}

/// The temperatures from round to round, whatever is watched.
pub(crate) struct Heating {
    pub(crate) temperatures: Grid<i32>,
    pub(crate) gains: Grid<i32>,
    /// 1 for an outer cell, and else 0.
    losses: Grid<i32>,
    pairs: [Pairs; 2],
}

impl Heating {
    pub(crate) fn new(input: &Input) -> Self {
        let (height, width) = (input.cells.height(), input.cells.width());
        let mut right = Grid::from_fn(height, width, |at| at.col + 1 < width);
        let mut down = Grid::from_fn(height, width, |at| at.row + 1 < height);
        for wall in &input.walls {
            match wall.side {
                Dir::Right => right[wall.at] = false,
                _ => down[wall.beyond] = false,
            }
        }
        let is_outer = |at| input.cells.neighbours(at).count() < 4;
        Self {
            temperatures: Grid::new(height, width, 0),
            gains: gains(input, &right, &down),
            losses: Grid::from_fn(height, width, |at| is_outer(at).into()),
            pairs: [Pairs::new(&right, 1), Pairs::new(&down, width)],
        }
    }

    pub(crate) fn play_round(&mut self) {
        let cells = self.temperatures.cells_mut();
        zip(&mut *cells, self.gains.cells()).for_each(|(cell, gain)| *cell += gain);
        self.pairs.iter_mut().for_each(|it| it.measure(cells));
        self.pairs.iter().for_each(|it| it.exchange(cells));
        zip(cells, self.losses.cells()).for_each(|(cell, loss)| *cell = (*cell - loss).max(0));
    }
}

/// Each cell of the flat grid with the one `apart` places later: its right or its lower neighbour.
struct Pairs {
    apart: usize,
    /// 0 where a wall or the end of a row parts the two, and else 1.
    open: Vec<i32>,
    /// From the first to the second, so negative if the second is warmer.
    flows: Vec<i32>,
}

impl Pairs {
    fn new(is_open: &Grid<bool>, apart: usize) -> Self {
        Self {
            apart,
            open: is_open.cells().iter().map(|&it| it.into()).collect(),
            flows: vec![0; is_open.cells().len() - apart],
        }
    }

    /// Division rounds towards 0, so one formula serves both ways.
    fn measure(&mut self, cells: &[i32]) {
        let seconds = &cells[self.apart..];
        for (flow, first, second, open) in izip!(&mut self.flows, cells, seconds, &self.open) {
            *flow = (first - second) * open / 4;
        }
    }

    fn exchange(&self, cells: &mut [i32]) {
        zip(&mut *cells, &self.flows).for_each(|(first, flow)| *first -= flow);
        zip(&mut cells[self.apart..], &self.flows).for_each(|(second, flow)| *second += flow);
    }
}

/// `right` and `down` say whether that step from a cell is open.
fn gains(input: &Input, right: &Grid<bool>, down: &Grid<bool>) -> Grid<i32> {
    let rows = BitLines::new(right, down);
    let columns = BitLines::new(&down.transposed(), &right.transposed());
    let mut gains = input.cells.map(|_| 0);
    for Heater { at, facing } in input.heaters() {
        match facing.offset() {
            (way, 0) => rows.blow(at.row, at.col, way, |row, col, strength| {
                gains[Pos::new(row, col)] += strength;
            }),
            (_, way) => columns.blow(at.col, at.row, way, |col, row, strength| {
                gains[Pos::new(row, col)] += strength;
            }),
        }
    }
    gains
}

/// The open steps of all rows, or of all columns, with a bit for each cell of a line.
struct BitLines {
    to_next_bit: Vec<u64>,
    to_next_line: Vec<u64>,
}

impl BitLines {
    fn new(to_next_bit: &Grid<bool>, to_next_line: &Grid<bool>) -> Self {
        let bits = |line: &[bool]| line.iter().rfold(0, |bits, &it| bits << 1 | u64::from(it));
        Self {
            to_next_bit: to_next_bit.rows().map(bits).collect(),
            to_next_line: to_next_line.rows().map(bits).collect(),
        }
    }

    /// Calls `warm` with the line, the bit and the strength of each cell that a heater reaches. Its
    /// `way` through the lines is 1 or -1.
    fn blow(
        &self,
        mut line: usize,
        bit: usize,
        way: isize,
        mut warm: impl FnMut(usize, usize, i32),
    ) {
        let mut air = 1 << bit;
        for strength in (1..=5).rev() {
            let next = line.wrapping_add_signed(way);
            if next >= self.to_next_line.len() {
                return;
            }
            air &= self.to_next_line[line.min(next)];
            line = next;
            let mut left = air;
            while left != 0 {
                warm(line, left.trailing_zeros() as usize, strength);
                left &= left - 1;
            }
            let open = self.to_next_bit[line];
            air |= ((air & open) << 1) | ((air >> 1) & open);
        }
    }
}
