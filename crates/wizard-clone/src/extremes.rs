//! The input with both counts at their limits. The other extremes took a search, and are fixtures.

use gridkit::Pos;
use gridkit::cli::Extreme;

use crate::input::{Input, MAX_ROUNDS};

pub(crate) const EXTREMES: &[Extreme<Input>] = &[Extreme {
    name: "ten-alike",
    about: [
        "10 fish share a cell and a direction, for 100 rounds",
        "칸과 방향이 모두 같은 물고기 10마리로 100번 연습",
    ],
    make: ten_alike,
}];

/// As many fish as may start, all alike, so a solution that marks them instead of counting loses
/// nine. The shark catches them in every round, which keeps even the longest game legal.
fn ten_alike() -> Input {
    let row = 2;
    let col = 4;
    let up_right = 4;
    // A line counts from 1, and a `Pos` from 0.
    let just_below_them = Pos::new(row, col - 1);
    Input {
        rounds: MAX_ROUNDS,
        lines: vec![[row, col, up_right]; 10],
        shark: just_below_them,
    }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::Most::{Found, Legal};
    use gridkit::testing::{self, Quantity};
    use itertools::Itertools;

    use super::*;
    use crate::Solver;
    use crate::rules::{Event, Sea, total};
    use crate::solve::solve;

    // Every fish comes back as its copy, so no count of fish is ever higher than in the end.
    const QUANTITIES: &[Quantity<Input>] = &[
        Quantity {
            name: "M",
            measure: |input| input.lines.len() as u64,
            most: Legal(10),
        },
        Quantity {
            name: "M × S",
            measure: |input| (input.lines.len() * input.rounds) as u64,
            most: Legal(10 * 100),
        },
        // All M of them.
        Quantity {
            name: "the fish that start alike",
            measure: |input| input.lines.iter().counts().into_values().max().unwrap_or(0) as u64,
            most: Legal(10),
        },
        // All S rounds count, so a solution cannot stop early.
        Quantity {
            name: "the last round that changes the answer",
            measure: |input| {
                let grows = totals(input)
                    .into_iter()
                    .tuple_windows()
                    .map(|(old, new)| new > old);
                grows
                    .positions(|grew| grew)
                    .last()
                    .map_or(0, |index| index as u64 + 1)
            },
            most: Legal(100),
        },
        Quantity {
            name: "the answer",
            measure: |input| solve(input).total as u64,
            most: Legal(1_000_000),
        },
        Quantity {
            name: "the answer after 100 rounds",
            measure: |input| {
                if input.rounds == MAX_ROUNDS {
                    solve(input).total as u64
                } else {
                    0
                }
            },
            most: Found(1024),
        },
        Quantity {
            name: "the fish on one cell that face one way",
            measure: |input| final_counts(input).into_iter().max().unwrap_or(0) as u64,
            most: Found(611_664),
        },
        Quantity {
            name: "the pairs of a cell and a direction that have fish",
            measure: |input| {
                final_counts(input)
                    .iter()
                    .filter(|&&count| count > 0)
                    .count() as u64
            },
            most: Found(92),
        },
        Quantity {
            name: "the fish eaten in one walk",
            measure: |input| meals(input).into_iter().max().unwrap_or(0),
            most: Found(961_196),
        },
        Quantity {
            name: "the fish eaten in all",
            measure: |input| meals(input).iter().sum(),
            most: Found(3_233_268),
        },
        Quantity {
            name: "the moves of a solution that moves the fish one by one",
            measure: |input| totals(input)[..input.rounds].iter().sum(),
            most: Found(4_194_460),
        },
    ];

    /// The number of fish at the start, and after each round.
    fn totals(input: &Input) -> Vec<u64> {
        let mut totals = vec![input.lines.len() as u64];
        Sea::watch(input, |played| {
            if played.phase == "appear" {
                totals.push(total(&played.state.fish) as u64);
            }
        });
        totals
    }

    /// The number of fish that the shark eats in each round.
    fn meals(input: &Input) -> Vec<u64> {
        let mut meals = Vec::new();
        Sea::watch(input, |played| {
            for event in played.events {
                if let Event::Walked { meal, .. } = *event {
                    meals.push(meal as u64);
                }
            }
        });
        meals
    }

    /// One for each cell and direction.
    fn final_counts(input: &Input) -> Vec<u128> {
        solve(input).fish.cells().as_flattened().to_vec()
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(QUANTITIES);
    }
}
