//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};

use crate::input::Input;

const SIDE: usize = 499;
const MOST_SAND: u16 = 1000;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[Extreme {
    name: "full",
    about: [
        "the largest grid, with all the sand that it may hold",
        "가장 큰 격자에 모래가 가득 차 있음",
    ],
    make: full,
}];

/// But for rounding, more sand on any cell never makes a heap or the answer smaller.
fn full() -> Input {
    let mut sand = Grid::new(SIDE, SIDE, MOST_SAND);
    sand[Pos::new(SIDE / 2, SIDE / 2)] = 0;
    Input { sand }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::{Desert, Event};
    use crate::solve::solve;

    fn largest_heap_thrown(input: &Input) -> u64 {
        let mut largest = 0;
        Desert::watch(input, |played| {
            for event in played.events {
                if let Event::Lifted { amount, .. } = *event {
                    largest = largest.max(amount);
                }
            }
        });
        largest
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                // One into each cell but the centre. A recursive solution goes as deep.
                name: "the moves",
                measure: |input| Desert::watch(input, |_| {}).moves as u64,
                most: Most::Legal(499 * 499 - 1),
            },
            Quantity {
                name: "the sand at the start",
                measure: |input| input.sand.cells().iter().copied().map(u64::from).sum(),
                most: Most::Legal(1000 * (499 * 499 - 1)),
            },
            Quantity {
                name: "the sand thrown at once",
                measure: largest_heap_thrown,
                most: Most::Found(5_008),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).lost,
                most: Most::Found(2_203_346),
            },
        ]);
    }
}
