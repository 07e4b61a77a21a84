//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};

use crate::input::{Input, MAX_JUDGED_EXPONENT};

const SIDE: usize = 1 << MAX_JUDGED_EXPONENT;
const CASTS: usize = 1000;
const MOST_ICE: u8 = 100;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "full",
        about: [
            "the most ice, in one lump that takes a recursion 4,096 calls deep",
            "얼음이 가장 많고, 전체가 한 덩어리라 DFS의 재귀 깊이가 4,096까지 늘어남",
        ],
        make: full,
    },
    Extreme {
        name: "chessboard",
        about: ["2,048 lumps of one cell", "한 칸짜리 덩어리가 2,048개"],
        make: chessboard,
    },
    Extreme {
        name: "stairs",
        about: [
            "two cells in three melt in one cast",
            "한 번의 시전에 전체 칸의 3분의 2가 녹음",
        ],
        make: stairs,
    },
    Extreme {
        name: "most-casts",
        about: [
            "1,000 casts, and ice is left after them",
            "1,000번 시전한 뒤에도 얼음이 남음",
        ],
        make: most_casts,
    },
    Extreme {
        name: "last-cell",
        about: [
            "the only ice is in the last row and column",
            "마지막 행, 마지막 열의 한 칸에만 얼음이 있음",
        ],
        make: last_cell,
    },
];

/// Only the corners lose 1. A depth-first search winds through all cells before it first returns.
fn full() -> Input {
    one_cast(|_| true)
}

/// No two cells with ice share an edge.
fn chessboard() -> Input {
    one_cast(|at| (at.row + at.col) % 2 == 0)
}

/// Every third diagonal is bare, so no cell with ice has more than two neighbours with ice.
fn stairs() -> Input {
    one_cast(|at| (at.row + at.col) % 3 != 1)
}

/// The whole grid turns, which keeps its pattern.
fn one_cast(has_ice: fn(Pos) -> bool) -> Input {
    Input {
        ice: Grid::from_fn(SIDE, SIDE, |at| if has_ice(at) { MOST_ICE } else { 0 }),
        levels: vec![MAX_JUDGED_EXPONENT as u8],
    }
}

/// Ice melts in every cast, so the answer needs them all. The grid is of half the side, to be cheap:
/// the generator's largest kind is the test of time.
fn most_casts() -> Input {
    let levels = 0..MAX_JUDGED_EXPONENT as u8;
    Input {
        ice: Grid::new(SIDE / 2, SIDE / 2, MOST_ICE),
        levels: levels.cycle().take(CASTS).collect(),
    }
}

/// A search for lumps that starts from too few cells still finds any lump that reaches one of them.
fn last_cell() -> Input {
    Input {
        ice: Grid::from_fn(4, 4, |at| if at == Pos::new(3, 3) { MOST_ICE } else { 0 }),
        levels: vec![0],
    }
}

#[cfg(test)]
mod tests {
    use gridkit::Dir;
    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};
    use itertools::Itertools;

    use super::*;
    use crate::rules::Glacier;
    use crate::solve::solve;

    /// For each phase with this name, how many events it has.
    fn event_counts(input: &Input, phase: &str) -> impl Iterator<Item = u64> + use<> {
        let mut counts = Vec::new();
        Glacier::watch(input, |played| {
            if played.phase == phase {
                counts.push(played.events.len() as u64);
            }
        });
        counts.into_iter()
    }

    /// Of a recursive search that tries the directions in this `order`.
    fn recursion_depth(ice: &Grid<i16>, order: &[Dir]) -> u64 {
        let mut is_unseen_ice = ice.map(|&amount| amount > 0);
        let mut deepest = 0;
        for first in ice.positions() {
            let mut calls = Vec::new();
            if is_unseen_ice[first] {
                calls.push(first);
            }
            while let Some(&at) = calls.last() {
                is_unseen_ice[at] = false;
                deepest = deepest.max(calls.len());
                let mut around = order.iter().filter_map(|&dir| ice.step(at, dir));
                match around.find(|&next| is_unseen_ice[next]) {
                    Some(next) => calls.push(next),
                    None => calls.truncate(calls.len() - 1),
                }
            }
        }
        deepest as u64
    }

    fn depth_in_the_luckiest_order(input: &Input) -> u64 {
        let ice = solve(input).ice;
        let orders = Dir::ALL.into_iter().permutations(Dir::ALL.len());
        orders
            .map(|order| recursion_depth(&ice, &order))
            .min()
            .unwrap_or(0)
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the casts in which ice melts",
                measure: |input| {
                    event_counts(input, "melt")
                        .filter(|&melted| melted > 0)
                        .count() as u64
                },
                most: Most::Legal(1000),
            },
            Quantity {
                name: "the level",
                measure: |input| input.levels.iter().copied().max().unwrap_or(0).into(),
                most: Most::Legal(6),
            },
            Quantity {
                // A corner has two neighbours, so it ends a cast with at most 99.
                name: "the ice left",
                measure: |input| solve(input).total as u64,
                most: Most::Legal(64 * 64 * 100 - 4),
            },
            Quantity {
                name: "the cells in a lump",
                measure: |input| solve(input).largest_lump as u64,
                most: Most::Legal(64 * 64),
            },
            Quantity {
                // There is a call for each cell at most.
                name: "the depth of a recursion, in any order of directions",
                measure: depth_in_the_luckiest_order,
                most: Most::Legal(64 * 64),
            },
            Quantity {
                // Cut the grid into dominoes: each touches one lump at most.
                name: "the lumps",
                measure: |input| event_counts(input, "find_lumps").sum(),
                most: Most::Legal(64 * 64 / 2),
            },
            Quantity {
                name: "the cells that melt in one cast",
                measure: |input| event_counts(input, "melt").max().unwrap_or(0),
                most: Most::Found(2731),
            },
        ]);
    }
}
