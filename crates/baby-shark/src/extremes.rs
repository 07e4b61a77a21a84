//! The seas that take a count as far as it goes. A search found two more, which are fixtures:
//! `longest-trip` is one winding corridor, and in `back-and-forth` the prey of each new size lures
//! the shark along such a corridor again.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};

use crate::input::{Input, SHARK};

const SIDE: usize = 20;
/// Of the four middle cells, only from this one does the shark clear its ring before any corner.
const MIDDLE: Pos = Pos::new(SIDE / 2, SIDE / 2 - 1);

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "all-prey",
        about: [
            "399 fish of size 1: the most meals, and the largest shark",
            "크기 1인 물고기 399마리를 모두 먹고 상어가 가장 크게 자람",
        ],
        make: all_prey,
    },
    Extreme {
        name: "open-water",
        about: [
            "38 prey are equally near, and the last trip crosses an empty sea",
            "거리가 같은 먹이가 38마리이고, 마지막에는 빈 공간을 끝에서 끝까지 가로지름",
        ],
        make: open_water,
    },
];

/// Every fish is prey from the start, so a solution that searches once for each prey has the most
/// to do.
fn all_prey() -> Input {
    around_the_shark(|_| true)
}

/// The widest ring around the shark is all prey. Two opposite corners are left for last, and no
/// two cells have more shortest ways between them. A search that marks a cell when it leaves the
/// queue, not when it enters, follows every one.
fn open_water() -> Input {
    let corners = [Pos::new(SIDE - 1, 0), Pos::new(0, SIDE - 1)];
    around_the_shark(|pos| pos.manhattan(MIDDLE) == SIDE / 2 || corners.contains(&pos))
}

/// The shark in the middle, and fish of size 1 where `has_fish` says.
fn around_the_shark(has_fish: impl Fn(Pos) -> bool) -> Input {
    let cell = |pos| {
        if pos == MIDDLE {
            SHARK
        } else {
            u32::from(has_fish(pos))
        }
    };
    Input {
        sea: Grid::from_fn(SIDE, SIDE, cell),
        start: MIDDLE,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::iter::repeat_n;

    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::{Solver, solve};

    /// The way to one meal.
    struct Trip {
        steps: u64,
        shortest_ways: u64,
        equally_near_prey: u64,
    }

    fn trip(sea: &Grid<u32>, size: u32, shark: Pos, meal: Pos) -> Trip {
        let mut is_open = sea.map(|&fish| fish <= size);
        // The cells that are `steps` away, each with the number of shortest ways to it.
        let (mut ring, mut steps) = (BTreeMap::from([(shark, 1)]), 0);
        while !ring.contains_key(&meal) {
            assert!(!ring.is_empty(), "the meal at {meal} is out of reach");
            ring.keys().for_each(|&pos| is_open[pos] = false);
            for (pos, ways) in std::mem::take(&mut ring) {
                for next in sea.neighbours(pos).filter(|&next| is_open[next]) {
                    *ring.entry(next).or_default() += ways;
                }
            }
            steps += 1;
        }
        let prey = ring.keys().filter(|&&pos| (1..size).contains(&sea[pos]));
        Trip {
            steps,
            shortest_ways: ring[&meal],
            equally_near_prey: prey.count() as u64,
        }
    }

    fn most_on_a_trip(input: &Input, measure: fn(Trip) -> u64) -> u64 {
        let (mut sea, mut shark) = (input.sea.clone(), input.start);
        let size_at_each_meal = (2..).flat_map(|size| repeat_n(size, size as usize));
        let mut most = 0;
        for (meal, size) in solve(input).meals.into_iter().zip(size_at_each_meal) {
            sea[shark] = 0;
            most = most.max(measure(trip(&sea, size, shark, meal)));
            shark = meal;
        }
        most
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the side",
                measure: |input| input.sea.height() as u64,
                most: Most::Legal(20),
            },
            // This and the next: every cell but the shark's.
            Quantity {
                name: "the prey at the start",
                measure: |input| input.sea.cells().iter().filter(|&&fish| fish == 1).count() as u64,
                most: Most::Legal(399),
            },
            Quantity {
                name: "the meals",
                measure: |input| solve(input).meals.len() as u64,
                most: Most::Legal(399),
            },
            // Size 29 would take 2 + 3 + ... + 28 = 405 meals.
            Quantity {
                name: "the shark's size",
                measure: |input| solve(input).size.into(),
                most: Most::Legal(28),
            },
            Quantity {
                name: "the steps of one trip",
                measure: |input| most_on_a_trip(input, |trip| trip.steps),
                most: Most::Found(250),
            },
            // 38 choose 19, from corner to corner.
            Quantity {
                name: "the shortest ways to one meal",
                measure: |input| most_on_a_trip(input, |trip| trip.shortest_ways),
                most: Most::Found(35_345_263_800),
            },
            Quantity {
                name: "the prey that are equally near",
                measure: |input| most_on_a_trip(input, |trip| trip.equally_near_prey),
                most: Most::Found(38),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).seconds.into(),
                most: Most::Found(1420),
            },
        ]);
    }
}
