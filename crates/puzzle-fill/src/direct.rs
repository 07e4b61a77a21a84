//! The rules as they read: flood-fill both grids, and try each piece in each hole in each turn.

use std::collections::VecDeque;
use std::iter::successors;

use gridkit::{Compass, Grid, Pos, Turn};
use itertools::{Itertools, iproduct};

use crate::mistakes::Slip::{self, *};
use crate::{Fill, Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip>;

/// Rows and columns.
type Cells = Vec<(isize, isize)>;

/// Fills the board, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let pieces = regions(&input.table, true, play).into_iter();
    let mut pieces = pieces
        .map(|(_, cells)| tried_forms(cells, play))
        .collect_vec();
    let mut outcome = Outcome {
        fills: Vec::new(),
        filled_cells: 0,
    };
    for (size, cells) in regions(&input.board, false, play) {
        let hole = form(&cells, play);
        let fitting = (0..).zip(&pieces).filter_map(|(piece, forms)| {
            let turn = forms.iter().position(|form| *form == hole)?;
            Some(Fill {
                piece,
                turn: Turn::ALL[turn % 4],
            })
        });
        let takes_all = play.has(FillsHolesTwice) || play.has(SpendsAllPieces);
        let taken = fitting
            .take(if takes_all { usize::MAX } else { 1 })
            .collect_vec();
        if !play.has(ReusesPieces) {
            taken
                .iter()
                .for_each(|fill| pieces[fill.piece as usize].clear());
        }
        let times = if play.has(FillsHolesTwice) {
            taken.len()
        } else {
            taken.len().min(1)
        };
        outcome.filled_cells += times * if play.has(CountsPieces) { 1 } else { size };
        outcome.fills.push(taken.first().copied());
    }
    outcome
}

fn tried_forms(piece: Cells, play: &Play<'_>) -> Vec<Cells> {
    let turned = |cells: &Cells| Some(cells.iter().map(|&(row, col)| (col, -row)).collect());
    let turns = |cells, count| successors(Some(cells), turned).take(count);
    let mirrored = piece.iter().map(|&(row, col)| (col, row)).collect();
    let (plain_turns, mirrored_turns) = match () {
        () if play.has(NeverTurns) => (1, 0),
        () if play.has(ThreeTurns) => (3, 0),
        () if play.has(FlipsToo) => (4, 4),
        () if play.has(FlipsForTurns) => (1, 1),
        () => (4, 0),
    };
    let tried = turns(piece, plain_turns).chain(turns(mirrored, mirrored_turns));
    tried.map(|cells| form(&cells, play)).collect()
}

/// What is compared: the cells, shifted to start at 0, and sorted.
fn form(cells: &Cells, play: &Play<'_>) -> Cells {
    let [(top, left), (bottom, right)] = corners(cells);
    let (top, left) = if play.has(ShiftsByFirstCell) {
        cells[0]
    } else {
        (top, left)
    };
    let shifted = cells.iter().map(|&(row, col)| (row - top, col - left));
    match () {
        () if play.has(SizeOnly) => vec![(0, 0); cells.len()],
        () if play.has(SizeAndBox) => vec![(bottom - top, right - left); cells.len()],
        () if play.has(Unsorted) => shifted.collect(),
        () => shifted.sorted().collect(),
    }
}

fn corners(cells: &Cells) -> [(isize, isize); 2] {
    let rows = cells
        .iter()
        .map(|cell| cell.0)
        .minmax()
        .into_option()
        .unwrap_or_default();
    let cols = cells
        .iter()
        .map(|cell| cell.1)
        .minmax()
        .into_option()
        .unwrap_or_default();
    [(rows.0, cols.0), (rows.1, cols.1)]
}

/// The size and the cells of each region of `value`, as a breadth-first search finds them.
fn regions(grid: &Grid<bool>, value: bool, play: &Play<'_>) -> Vec<(usize, Cells)> {
    let mut unseen = grid.map(|&cell| cell == value);
    let mut regions = Vec::new();
    for start in grid.positions() {
        if !unseen[start] {
            continue;
        }
        let (mut cells, mut queue) = (Vec::new(), VecDeque::from([start]));
        while let Some(pos) = queue.pop_front() {
            if std::mem::take(&mut unseen[pos]) {
                cells.push((pos.row as isize, pos.col as isize));
                queue.extend(grid.neighbours(pos));
                if play.has(JoinsCorners) {
                    queue.extend(
                        Compass::DIAGONALS
                            .iter()
                            .filter_map(|&dir| grid.step(pos, dir)),
                    );
                }
            }
        }
        let (size, [(top, left), (bottom, right)]) = (cells.len(), corners(&cells));
        if play.has(CopiesTheBox) {
            cells = iproduct!(top..=bottom, left..=right).collect();
            cells.retain(|&(row, col)| grid[Pos::new(row as usize, col as usize)] == value);
        }
        let is_long = (bottom - top).max(right - left) >= 5;
        if !(play.has(SkipsSingleCells) && size == 1 || play.has(FiveByFive) && is_long) {
            regions.push((size, cells));
        }
    }
    regions
}
