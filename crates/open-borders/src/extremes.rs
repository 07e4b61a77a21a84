//! The worlds that take a count as far as it goes. All have the judge's largest side, and L = R = 1.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};

use crate::input::{Input, JUDGED_SIDE as SIDE, MAX_POPULATION};
use crate::waves::{WALL, waves};

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "one-union",
        about: [
            "one union of 2,500 countries in single file, the deepest for a recursive search",
            "나라 2,500개가 한 줄로 이어진 연합 하나. 재귀가 가장 깊어짐",
        ],
        make: one_union,
    },
    Extreme {
        name: "all-open",
        about: [
            "all 4,900 borders open, and the union has 248,750 people",
            "국경선 4,900개가 모두 열리고, 연합의 인구가 248,750명임",
        ],
        make: all_open,
    },
    Extreme {
        name: "pairs",
        about: ["1,250 unions on one day", "하루에 연합이 1,250개 생김"],
        make: pairs,
    },
    Extreme {
        name: "long-corridor",
        about: [
            "2,000 days, on most of which only one border opens",
            "2,000일 동안 이어지고, 대부분의 날에 국경선이 하나만 열림",
        ],
        make: long_corridor,
    },
    Extreme {
        name: "many-waves",
        about: [
            "2,000 days, in which 51 waves cross the whole grid",
            "2,000일 동안 인구 이동이 격자 전체를 51번 휩쓸고 지나감",
        ],
        make: || many_waves(SIDE),
    },
];

/// Along a path that winds through all rows, the population goes from 100 to 0 and back by 1 a
/// step. It turns round in the middle of a row, so that no short cut between two rows opens.
fn one_union() -> Input {
    world(|Pos { row, col }| {
        let steps = row * SIDE + if row % 2 == 0 { col } else { SIDE - 1 - col };
        ((steps + SIDE / 2) as u32 % (2 * MAX_POPULATION)).abs_diff(MAX_POPULATION)
    })
}

/// A search that marks a country when it leaves the queue, not when it enters, follows every
/// shortest way from the corner.
fn all_open() -> Input {
    world(|Pos { row, col }| MAX_POPULATION - (row + col) as u32 % 2)
}

/// Pairs of 0 and 1 alternate with pairs of 3 and 4.
fn pairs() -> Input {
    world(|Pos { row, col }| (col % 2 + 3 * ((row + col / 2) % 2)) as u32)
}

/// A corridor of 1,274 countries winds through every other row. A wave from the 99 takes 727 days
/// to reach the 98 at the far end, and the wave from there takes 1,273 to run all the way back.
fn long_corridor() -> Input {
    let mut input = world(|Pos { row, col }| {
        let bend = if row % 4 == 1 { SIDE - 1 } else { 0 };
        if row % 2 == 0 || (col == bend && row + 1 < SIDE) {
            MAX_POPULATION
        } else {
            WALL
        }
    });
    input.populations[Pos::new(20, 35)] = MAX_POPULATION - 1;
    input.populations[Pos::new(SIDE - 2, SIDE - 1)] = MAX_POPULATION - 2;
    input
}

/// At the judge's largest side, these numbers give exactly 2,000 days. Even a solution that looks
/// only where something changed has 119,493 changes to follow.
pub(crate) fn many_waves(side: usize) -> Input {
    waves(side, 11, 51)
}

fn world(population: impl Fn(Pos) -> u32) -> Input {
    Input {
        populations: Grid::from_fn(SIDE, SIDE, population),
        low: 1,
        high: 1,
    }
}

#[cfg(test)]
mod tests {
    use gridkit::cli::Format;
    use gridkit::rules::{Log, Rules};
    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::rules::{Union, World, open};
    use crate::{Solver, solve};

    fn first_morning(input: &Input) -> World {
        let mut world = World::start(input);
        open(&mut world, &mut Log::unread());
        world
    }

    fn most_of_a_union(input: &Input, measure: fn(&World, &Union) -> usize) -> u64 {
        let world = first_morning(input);
        let measures = world.unions.iter().map(|union| measure(&world, union));
        measures.max().unwrap_or(0) as u64
    }

    fn open_borders_of(world: &World, country: Pos) -> usize {
        let neighbours = world.populations.neighbours(country);
        neighbours
            .filter(|&other| world.opens([country, other]))
            .count()
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the side",
                measure: |input| input.side() as u64,
                most: Most::Legal(50),
            },
            Quantity {
                name: "the days",
                measure: |input| solve(input).days.into(),
                most: Most::Legal(2000),
            },
            Quantity {
                name: "the members of a union in single file",
                measure: |input| {
                    most_of_a_union(input, |world, union| {
                        let forks = union.iter().any(|&at| open_borders_of(world, at) > 2);
                        if forks { 0 } else { union.len() }
                    })
                },
                most: Most::Legal(2500),
            },
            Quantity {
                name: "the open borders of a union",
                measure: |input| {
                    most_of_a_union(input, |world, union| {
                        let sides = union.iter().map(|&at| open_borders_of(world, at));
                        sides.sum::<usize>() / 2
                    })
                },
                most: Most::Legal(4900),
            },
            Quantity {
                name: "the total of a union",
                measure: |input| {
                    most_of_a_union(input, |world, union| {
                        union.iter().map(|&at| world.populations[at] as usize).sum()
                    })
                },
                most: Most::Found(248_750),
            },
            Quantity {
                name: "the unions of one day",
                measure: |input| first_morning(input).unions.len() as u64,
                most: Most::Legal(1250),
            },
            Quantity {
                name: "the unions of all days",
                measure: |input| solve(input).unions.into(),
                most: Most::Found(6783),
            },
        ]);
    }

    #[test]
    fn both_long_games_take_all_the_promised_days() {
        let days = [long_corridor(), many_waves(SIDE)].map(|input| solve(&input).days);
        assert_eq!(days, [2000; 2]);
    }

    #[test]
    fn one_day_more_breaks_the_promise() {
        let mut input = long_corridor();
        input.populations.swap(Pos::new(20, 35), Pos::new(20, 34));
        assert_eq!(
            crate::constraints::check(&input).unwrap_err(),
            "the number of days is 2001, but must be from 0 to 2000"
        );
    }
}
