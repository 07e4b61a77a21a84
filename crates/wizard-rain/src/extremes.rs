//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::Grid;
use gridkit::cli::Extreme;

use crate::input::Input;

const SIDE: usize = 50;
const ORDERS: usize = 100;
const MOST_WATER: u16 = 100;
const LEFT: usize = 1;
const UP_RIGHT: usize = 4;
const RIGHT: usize = 5;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[Extreme {
    name: "downpour",
    about: [
        "full baskets, and four cells that every order rains on",
        "모든 칸의 물이 100으로 시작하고, 그중 네 칸에는 명령마다 비가 내림",
    ],
    make: downpour,
}];

/// Clouds form wherever it did not rain, so four clouds and all but four take turns. The first order
/// takes the four inland. Each later pair of orders moves the gap away and brings the four back, by
/// another distance each time, so that no cell runs dry.
fn downpour() -> Input {
    let away_and_back = (2..SIDE - 1)
        .cycle()
        .flat_map(|steps| [[RIGHT, steps], [LEFT, steps]]);
    let lines = [[UP_RIGHT, SIDE / 2]].into_iter().chain(away_and_back);
    Input {
        water: Grid::new(SIDE, SIDE, MOST_WATER),
        lines: lines.take(ORDERS).collect(),
    }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::Sky;

    fn most_of(input: &Input, quantity: fn(&Sky) -> usize) -> u64 {
        let mut most = 0;
        Sky::watch(input, |played| most = most.max(quantity(played.state)));
        most as u64
    }

    fn deepest(sky: &Sky) -> usize {
        sky.water.cells().iter().copied().max().unwrap_or(0).into()
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the orders",
                measure: |input| input.lines.len() as u64,
                most: Most::Legal(100),
            },
            Quantity {
                name: "the clouds at once",
                measure: |input| most_of(input, |sky| sky.clouds.len()),
                most: Most::Found(2496),
            },
            Quantity {
                // An order adds at most 1 and 4.
                name: "the water in a cell",
                measure: |input| most_of(input, deepest),
                most: Most::Legal(100 + 5 * 100),
            },
            Quantity {
                name: "the answer",
                measure: |input| Sky::play(input).total,
                most: Most::Found(600_000),
            },
        ]);
    }
}
