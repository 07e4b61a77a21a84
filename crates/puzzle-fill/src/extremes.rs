//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos, Search};

use crate::input::{Input, JUDGED_CELLS, JUDGED_SIDES};

const SIDE: usize = *JUDGED_SIDES.end();

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "fullest",
        about: [
            "densely packed crosses, with a piece for each hole",
            "십자 모양이 빽빽하고, 빈 공간마다 맞는 조각이 있음",
        ],
        make: || puzzle(crosses(), crosses()),
    },
    Extreme {
        name: "all-open",
        about: [
            "the most holes, and one piece that fits none",
            "빈 공간이 가장 많고, 하나뿐인 조각은 맞는 곳이 없음",
        ],
        make: || puzzle(single_cells(), one_domino()),
    },
    Extreme {
        name: "all-left-over",
        about: [
            "the most pieces, and one hole that none fits",
            "조각이 가장 많고, 하나뿐인 빈 공간에는 맞는 조각이 없음",
        ],
        make: || puzzle(one_domino(), single_cells()),
    },
];

fn puzzle(holes: Grid<bool>, table: Grid<bool>) -> Input {
    Input {
        board: holes.map(|&hole| !hole),
        table,
    }
}

/// Every fourth diagonal, both ways, parts the square into crosses of five cells. Some of those
/// that the border cuts short have room to grow.
fn crosses() -> Grid<bool> {
    let mut cells = Grid::from_fn(SIDE, SIDE, |Pos { row, col }| {
        (row + col) % 4 != 0 && (row + 3 * col) % 4 != 2
    });
    let mut search = Search::new(&cells);
    for pos in cells.positions() {
        cells[pos] = JUDGED_CELLS.contains(&search.region(&cells, pos, |&cell| cell).len());
    }
    cells
}

fn single_cells() -> Grid<bool> {
    Grid::from_fn(SIDE, SIDE, |pos| (pos.row + pos.col) % 2 == 0)
}

fn one_domino() -> Grid<bool> {
    Grid::from_fn(SIDE, SIDE, |pos| pos.row == SIDE - 1 && pos.col >= SIDE - 2)
}

#[cfg(test)]
mod tests {
    use gridkit::testing::{Most, Quantity, extremes_are_reached};
    use gridkit::{Region, Regions};
    use itertools::Itertools;

    use super::*;
    use crate::solve::solve;

    /// No two regions share one of the dominoes that tile the square.
    const MOST_REGIONS: Most = Most::Legal((SIDE * SIDE / 2) as u64);

    fn filled_holes(input: &Input) -> usize {
        solve(input).fills.iter().flatten().count()
    }

    /// As far as the holes and the pieces both go.
    fn on_both_grids(input: &Input, quantity: fn(Regions) -> Option<usize>) -> u64 {
        quantity(input.holes())
            .min(quantity(input.pieces()))
            .unwrap_or(0) as u64
    }

    #[test]
    fn each_extreme_is_reached() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the side",
                measure: |input| input.board.height() as u64,
                most: Most::Legal(50),
            },
            Quantity {
                name: "the filled holes",
                measure: |input| filled_holes(input) as u64,
                most: MOST_REGIONS,
            },
            Quantity {
                name: "the holes that stay open",
                measure: |input| (input.holes().len() - filled_holes(input)) as u64,
                most: MOST_REGIONS,
            },
            Quantity {
                name: "the pieces that are left over",
                measure: |input| (input.pieces().len() - filled_holes(input)) as u64,
                most: MOST_REGIONS,
            },
            Quantity {
                name: "the cells of a region",
                measure: |input| {
                    on_both_grids(input, |regions| regions.iter().map(Region::size).max())
                },
                most: Most::Legal(6),
            },
            Quantity {
                name: "the length of a region",
                measure: |input| {
                    on_both_grids(input, |regions| {
                        let bounds = regions.iter().map(Region::bounds);
                        bounds.map(|bounds| bounds.height.max(bounds.width)).max()
                    })
                },
                most: Most::Legal(6),
            },
            Quantity {
                name: "the shapes that are no turn of each other",
                measure: |input| {
                    on_both_grids(input, |regions| {
                        let forms = regions.iter().map(|region| region.shape().canonical());
                        Some(forms.unique().count())
                    })
                },
                // Those of one cell, of two, and so on.
                most: Most::Legal(1 + 1 + 2 + 7 + 18 + 60),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).filled_cells as u64,
                most: Most::Found(1566),
            },
        ]);
    }
}
