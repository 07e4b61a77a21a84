//! Seas that take a quantity as far as it goes, or as far as a search by simulated annealing took it.

use gridkit::cli::Extreme;

use crate::input::Input;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "most-boards",
        about: [
            "the search visits 391 boards, and the shark can eat every fish",
            "탐색하는 상태가 391개이고, 상어가 물고기를 모두 먹을 수 있음",
        ],
        make: || Input {
            rows: vec![
                [1, 5, 4, 1, 5, 8, 13, 6],
                [8, 1, 3, 1, 15, 6, 12, 5],
                [7, 7, 16, 6, 6, 2, 9, 1],
                [2, 6, 10, 4, 14, 1, 11, 8],
            ],
        },
    },
    Extreme {
        name: "most-games",
        about: [
            "the shark's choices make 162 games",
            "상어가 고를 수 있는 경로가 162개",
        ],
        make: || Input {
            rows: vec![
                [2, 5, 4, 6, 7, 6, 5, 8],
                [8, 3, 10, 3, 1, 1, 13, 4],
                [11, 3, 15, 4, 6, 2, 16, 4],
                [14, 6, 12, 4, 3, 7, 9, 7],
            ],
        },
    },
    Extreme {
        name: "most-returns",
        about: [
            "the shark can eat four times on one cell",
            "상어가 같은 칸에서 네 번 먹을 수 있음",
        ],
        make: || Input {
            rows: vec![
                [7, 5, 8, 6, 3, 3, 14, 1],
                [4, 5, 13, 2, 2, 3, 15, 7],
                [1, 7, 9, 6, 6, 6, 10, 7],
                [12, 2, 16, 4, 11, 8, 5, 8],
            ],
        },
    },
    Extreme {
        name: "most-turns",
        about: [
            "a fish turns six times before one move",
            "물고기가 한 번 이동하려고 여섯 번 회전함",
        ],
        make: || Input {
            rows: vec![
                [7, 6, 14, 3, 13, 5, 15, 2],
                [3, 1, 1, 8, 5, 6, 6, 1],
                [9, 4, 2, 8, 4, 5, 10, 2],
                [16, 6, 11, 6, 8, 6, 12, 5],
            ],
        },
    },
    Extreme {
        name: "most-swaps",
        about: [
            "every other fish changes places with the same one",
            "나머지 물고기가 모두 같은 물고기와 자리를 바꿈",
        ],
        make: || Input {
            rows: vec![
                [14, 1, 8, 3, 9, 8, 10, 8],
                [7, 4, 15, 6, 12, 7, 11, 6],
                [6, 5, 16, 1, 13, 1, 2, 7],
                [5, 7, 4, 4, 1, 8, 3, 4],
            ],
        },
    },
];

#[cfg(test)]
mod tests {
    use std::hash::Hash;

    use gridkit::rules::Choices;
    use gridkit::testing::Most::{Found, Legal};
    use gridkit::testing::{Quantity, extremes_are_reached};
    use itertools::Itertools;

    use super::*;
    use crate::rules::{Event, Sea};

    const QUANTITIES: &[Quantity<Input>] = &[
        Quantity {
            name: "the meals in one game, which is the depth of the search",
            measure: |input| most_after_swimming(input, |sea, _| sea.meals.len()),
            most: Legal(16),
        },
        // 1 + 2 + … + 16, which is too much for a signed byte.
        Quantity {
            name: "the answer",
            measure: |input| Sea::play(input).best.into(),
            most: Legal(136),
        },
        Quantity {
            name: "the boards that the search visits",
            measure: boards,
            most: Found(391),
        },
        Quantity {
            name: "the games",
            measure: |input| Sea::play(input).totals.len() as u64,
            most: Found(162),
        },
        Quantity {
            name: "the prey in line",
            measure: |input| most_after_swimming(input, |sea, _| sea.choices().len()),
            most: Legal(3),
        },
        Quantity {
            name: "the empty cells before the nearest prey",
            measure: |input| most_after_swimming(input, |sea, _| gap_before_prey(sea)),
            most: Legal(2),
        },
        Quantity {
            name: "the meals on one cell in one game",
            measure: |input| {
                most_after_swimming(input, |sea, _| {
                    most_alike(sea.meals.iter().map(|meal| meal.at))
                })
            },
            most: Found(4),
        },
        // In a corner, five directions are off the grid, and the shark may be in the sixth.
        Quantity {
            name: "the turns of a fish before one move",
            measure: |input| {
                most_after_swimming(input, |_, events| {
                    events.iter().filter_map(turns).max().unwrap_or(0)
                })
            },
            most: Legal(6),
        },
        // At most 14 others are alive, and each moves once.
        Quantity {
            name: "the times that one fish is displaced between two meals",
            measure: |input| {
                most_after_swimming(input, |_, events| {
                    most_alike(events.iter().filter_map(displaced))
                })
            },
            most: Legal(14),
        },
    ];

    /// The most that `measure` makes of any board of the search, and of the moves that led to it.
    fn most_after_swimming(input: &Input, measure: fn(&Sea, &[Event]) -> usize) -> u64 {
        let mut most = 0;
        Sea::watch(input, |played| {
            if played.phase == "swim" {
                most = most.max(measure(played.state, played.events));
            }
        });
        most as u64
    }

    fn boards(input: &Input) -> u64 {
        let mut boards = 0;
        Sea::watch(input, |played| boards += u64::from(played.phase == "eat"));
        boards
    }

    fn gap_before_prey(sea: &Sea) -> usize {
        let last_meal = sea.meals.last().expect("the fish swim after a meal");
        let mut line = sea.fish.ray(sea.shark, last_meal.fish.facing);
        line.position(|at| sea.fish[at].is_some()).unwrap_or(0)
    }

    fn turns(event: &Event) -> Option<usize> {
        let Event::Swam { fish, faced, .. } = *event else {
            return None;
        };
        (0..8).position(|eighths| faced.turned(-eighths) == fish.facing)
    }

    fn displaced(event: &Event) -> Option<u8> {
        match *event {
            Event::Swam { swapped_with, .. } => swapped_with.map(|fish| fish.number),
            Event::Ate(_) => None,
        }
    }

    /// How often the commonest of them appears.
    fn most_alike(items: impl Iterator<Item: Eq + Hash>) -> usize {
        items.counts().into_values().max().unwrap_or(0)
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(QUANTITIES);
    }
}
