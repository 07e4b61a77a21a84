//! Inputs that take a quantity as far as the judge's constraints let it go.

use std::iter::repeat_n;

use gridkit::cli::Extreme;
use gridkit::{Dir, Grid, Pos};

use crate::input::{EAST, Input, NORTH, SOUTH, WEST};

const SIDE: usize = 20;
const ORDERS: usize = 1000;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "tour",
        about: [
            "1,000 lines of output, from every cell of the largest map",
            "가장 큰 지도의 모든 칸을 지나며 1,000줄을 출력",
        ],
        make: tour,
    },
    Extreme {
        name: "border",
        about: [
            "round the largest map, with a skipped order at each corner",
            "가장 큰 지도의 가장자리를 돌고, 구석마다 명령 하나가 무시됨",
        ],
        make: border,
    },
    Extreme {
        name: "cornered",
        about: [
            "1,000 skipped orders in the last corner, and no output",
            "오른쪽 아래 구석에서 명령 1,000개가 모두 무시되어 출력이 없음",
        ],
        make: cornered,
    },
];

/// Snakes down through the rows, and then goes back the same way.
fn tour() -> Input {
    let along_and_down = |row: usize| repeat_n([EAST, WEST][row % 2], SIDE - 1).chain([SOUTH]);
    let there = (0..SIDE).flat_map(along_and_down).take(SIDE * SIDE - 1);
    let there: Vec<_> = there.collect();
    let back = there.iter().rev().map(|order| order.opposite());
    on_the_largest_map(Pos::new(0, 0), there.iter().copied().chain(back))
}

fn border() -> Input {
    let lap = [EAST, SOUTH, WEST, NORTH].map(|order| repeat_n(order, SIDE));
    on_the_largest_map(Pos::new(0, 0), lap.into_iter().flatten())
}

fn cornered() -> Input {
    on_the_largest_map(Pos::new(SIDE - 1, SIDE - 1), [EAST, SOUTH].into_iter())
}

/// The `orders` repeat until there are as many as may be. Only the start holds 0.
fn on_the_largest_map(start: Pos, orders: impl Iterator<Item = Dir> + Clone) -> Input {
    let mut map = Grid::from_fn(SIDE, SIDE, |at| 1 + ((at.row * SIDE + at.col) % 9) as u8);
    map[start] = 0;
    let orders = orders.cycle().take(ORDERS).collect();
    Input { map, start, orders }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::Game;

    fn lines(input: &Input) -> u64 {
        Game::play(input).printed.len() as u64
    }

    fn cells_visited(input: &Input) -> u64 {
        let mut visited = HashSet::from([input.start]);
        Game::watch(input, |played| _ = visited.insert(played.state.at));
        visited.len() as u64
    }

    /// Each is a way to index past an array of 20 by 20.
    fn edges_pushed_on_the_largest_map(input: &Input) -> u64 {
        let mut edges = HashSet::new();
        Game::watch(input, |played| {
            let game = played.state;
            if game.is_skipped && game.map.cells().len() == SIDE * SIDE {
                edges.insert(game.orders[game.orders_done - 1]);
            }
        });
        edges.len() as u64
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the lines printed",
                measure: lines,
                most: Most::Legal(1000),
            },
            Quantity {
                name: "the orders skipped",
                measure: |input| input.orders.len() as u64 - lines(input),
                most: Most::Legal(1000),
            },
            Quantity {
                name: "the cells visited",
                measure: cells_visited,
                most: Most::Legal(400),
            },
            Quantity {
                name: "the lesser of x and y",
                measure: |input| input.start.row.min(input.start.col) as u64,
                most: Most::Legal(19),
            },
            Quantity {
                name: "the edges of the largest map at which an order is skipped",
                measure: edges_pushed_on_the_largest_map,
                most: Most::Legal(4),
            },
        ]);
    }
}
