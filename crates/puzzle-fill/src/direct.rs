//! The rules as they read: flood-fill both grids, and try each piece in each hole in each turn.

use gridkit::{Grid, Turn};

use crate::{Fill, Input, Outcome};

/// Rows and columns, sorted, and shifted to start at 0.
type Cells = Vec<(i32, i32)>;

/// Fills the board, slowly.
pub fn solve(input: &Input) -> Outcome {
    let holes = regions(&input.board, false);
    let pieces: Vec<[Cells; 4]> = regions(&input.table, true).into_iter().map(four_turns).collect();
    let mut used = vec![false; pieces.len()];

    let mut outcome = Outcome { fills: Vec::new(), filled_cells: 0 };
    for hole in &holes {
        let fill = (0..pieces.len()).filter(|&piece| !used[piece]).find_map(|piece| {
            let turn = pieces[piece].iter().position(|turned| turned == hole)?;
            Some(Fill { piece: piece as u32, turn: Turn::ALL[turn] })
        });
        if let Some(fill) = fill {
            used[fill.piece as usize] = true;
            outcome.filled_cells += hole.len();
        }
        outcome.fills.push(fill);
    }
    outcome
}

fn regions(grid: &Grid<bool>, value: bool) -> Vec<Cells> {
    let mut unseen = grid.map(|&cell| cell == value);
    let mut regions = Vec::new();
    for start in grid.positions() {
        if !unseen[start] {
            continue;
        }
        unseen[start] = false;
        let (mut cells, mut stack) = (Vec::new(), vec![start]);
        while let Some(pos) = stack.pop() {
            cells.push((pos.row as i32, pos.col as i32));
            for next in grid.neighbours(pos) {
                if unseen[next] {
                    unseen[next] = false;
                    stack.push(next);
                }
            }
        }
        regions.push(normalised(cells));
    }
    regions
}

fn four_turns(piece: Cells) -> [Cells; 4] {
    let turned = |cells: &Cells| normalised(cells.iter().map(|&(row, col)| (col, -row)).collect());
    let quarter = turned(&piece);
    let half = turned(&quarter);
    let three_quarters = turned(&half);
    [piece, quarter, half, three_quarters]
}

fn normalised(mut cells: Cells) -> Cells {
    let top = cells.iter().map(|&(row, _)| row).min().unwrap_or(0);
    let left = cells.iter().map(|&(_, col)| col).min().unwrap_or(0);
    for (row, col) in &mut cells {
        (*row, *col) = (*row - top, *col - left);
    }
    cells.sort();
    cells
}
