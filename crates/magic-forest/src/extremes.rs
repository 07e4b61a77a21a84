//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::Dir;
use gridkit::cli::Extreme;

use crate::generate::with_linked_exits;
use crate::input::{Arrival, Input, SOUTH};

const LEAST_SIDE: usize = 5;
const SIDE: usize = 70;
const GOLEMS: usize = 1000;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "packed",
        about: [
            "the largest forest, filled layer by layer, with exits that lead down",
            "출구가 아래로 이어지게 한 층씩 채운 가장 큰 숲",
        ],
        make: packed,
    },
    Extreme {
        name: "corner",
        about: [
            "1,000 golems from the last column, which roll across the largest forest",
            "동쪽 끝에서 출발해 회전하며 가장 큰 숲을 가로지르는 골렘 1,000개",
        ],
        make: || forest(SIDE, SIDE, [SIDE - 1]),
    },
    Extreme {
        name: "tall",
        about: [
            "1,000 golems in 70 rows of 5 columns",
            "70행 5열의 숲에 골렘 1,000개",
        ],
        make: || forest(SIDE, LEAST_SIDE, [2, 4, 3, 3, 4]),
    },
    Extreme {
        name: "wide",
        about: [
            "1,000 golems in 5 rows of 70 columns",
            "5행 70열의 숲에 골렘 1,000개",
        ],
        make: || forest(LEAST_SIDE, SIDE, (2..SIDE).rev().step_by(2)),
    },
    Extreme {
        name: "overflowing",
        about: [
            "1,000 golems in the smallest forest",
            "가장 작은 숲에 골렘 1,000개",
        ],
        make: || forest(LEAST_SIDE, LEAST_SIDE, [3]),
    },
];

fn packed() -> Input {
    let input = forest(SIDE, SIDE, (2..SIDE).step_by(3));
    with_linked_exits(input, |exits| {
        if exits.contains(&SOUTH) {
            SOUTH
        } else {
            exits[0]
        }
    })
}

/// The `columns` and the four exits repeat until there are as many golems as may be.
fn forest(
    height: usize,
    width: usize,
    columns: impl IntoIterator<Item = usize, IntoIter: Clone>,
) -> Input {
    let starts = columns
        .into_iter()
        .cycle()
        .zip(Dir::CLOCKWISE.into_iter().cycle());
    let arrivals = starts.take(GOLEMS).map(|(col, exit)| Arrival { col, exit });
    Input {
        height,
        width,
        arrivals: arrivals.collect(),
    }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::{Event, Forest};
    use crate::solve;

    fn most_in_a_phase(input: &Input, quantity: fn(&Event) -> usize) -> u64 {
        let mut most = 0;
        Forest::watch(input, |played| {
            most = most.max(played.events.iter().map(quantity).sum())
        });
        most as u64
    }

    fn rolls(event: &Event) -> usize {
        matches!(event, Event::Rolled { .. }).into()
    }

    fn cells_walked(event: &Event) -> usize {
        match event {
            Event::Walked { way, .. } => way.len(),
            _ => 0,
        }
    }

    /// One for each run of golems that stay.
    fn pile_sizes(input: &Input) -> Vec<u64> {
        solve(input)
            .scores
            .split(|&score| score == 0)
            .map(|pile| pile.len() as u64)
            .collect()
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the number of a golem that stays",
                measure: |input| {
                    solve(input)
                        .scores
                        .iter()
                        .rposition(|&score| score > 0)
                        .map_or(0, |index| index as u64 + 1)
                },
                most: Most::Legal(1000),
            },
            Quantity {
                name: "the starting column",
                measure: |input| {
                    input
                        .arrivals
                        .iter()
                        .map(|it| it.col as u64)
                        .max()
                        .unwrap_or(0)
                },
                most: Most::Legal(69),
            },
            Quantity {
                name: "one spirit's row",
                measure: |input| solve(input).scores.into_iter().max().unwrap_or(0) as u64,
                most: Most::Legal(70),
            },
            Quantity {
                name: "the golems in the forest at once",
                measure: |input| pile_sizes(input).into_iter().max().unwrap_or(0),
                most: Most::Found(782),
            },
            Quantity {
                name: "the overflows",
                measure: |input| pile_sizes(input).len() as u64 - 1,
                most: Most::Found(333),
            },
            Quantity {
                name: "the rolls of one golem",
                measure: |input| most_in_a_phase(input, rolls),
                most: Most::Found(51),
            },
            Quantity {
                name: "the cells on a spirit's shortest way",
                measure: |input| most_in_a_phase(input, cells_walked),
                most: Most::Found(101),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).total() as u64,
                most: Most::Found(69_930),
            },
        ]);
    }
}
