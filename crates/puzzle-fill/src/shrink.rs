//! Puzzles with fewer and smaller regions, on smaller grids.

use gridkit::cli::{Rng, Shrinker};
use gridkit::{Grid, Pos, Region, Regions, runs};
use itertools::{Itertools, iproduct};

use crate::canvas::Canvas;
use crate::input::{Input, JUDGED_SIDES};

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    let cells = |regions: Regions| regions.iter().map(Region::size).sum::<usize>();
    vec![
        input.board.height(),
        cells(input.holes()) + cells(input.pieces()),
    ]
}

fn variations(input: &Input, _: &mut Rng) -> Vec<Input> {
    let (side, holes, pieces) = (input.board.height(), input.holes(), input.pieces());
    let repacked = (*JUDGED_SIDES.start()..side).filter_map(|side| {
        let pack = |regions: &Regions| Canvas::packed(side, regions.iter().map(Region::shape));
        Some(pack(&holes)?.with_pieces(pack(&pieces)?))
    });
    let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let cropped =
        iproduct!([side / 2, side - 1], corners, corners).map(|(kept, board, table)| Input {
            board: corner(&input.board, kept, board),
            table: corner(&input.table, kept, table),
        });

    let (in_holes, in_pieces) = (removals(&holes), removals(&pieces));
    let nothing = [Vec::new()];
    // Taking from both sides keeps a match alive, but only few regions have few enough pairs.
    let pairs = iproduct!(&in_holes, &in_pieces).filter(|_| holes.len() + pieces.len() <= 4);
    let removed = iproduct!(&in_holes, &nothing)
        .chain(iproduct!(&nothing, &in_pieces))
        .chain(pairs);
    let thinned = removed.map(|(hole_cells, piece_cells)| {
        let mut thinned = input.clone();
        hole_cells.iter().for_each(|&pos| thinned.board[pos] = true);
        piece_cells
            .iter()
            .for_each(|&pos| thinned.table[pos] = false);
        thinned
    });
    repacked.take(2).chain(cropped).chain(thinned).collect()
}

/// A square of `kept` cells a side, at the near (0) or far (1) end of the rows and the columns.
fn corner(grid: &Grid<bool>, kept: usize, (far_row, far_col): (usize, usize)) -> Grid<bool> {
    let cut = grid.height() - kept;
    Grid::from_fn(kept, kept, |pos| {
        grid[Pos::new(pos.row + far_row * cut, pos.col + far_col * cut)]
    })
}

/// Sets of cells to remove: ever smaller groups of regions, and then single cells.
fn removals(regions: &Regions) -> Vec<Vec<Pos>> {
    let cells = regions
        .iter()
        .map(|region| region.cells().collect_vec())
        .collect_vec();
    let runs = runs(cells.len(), &[2, 4, 16]);
    let groups = runs.into_iter().map(|run| cells[run].concat());
    groups
        .chain(cells.iter().flatten().take(24).map(|&pos| vec![pos]))
        .collect()
}
