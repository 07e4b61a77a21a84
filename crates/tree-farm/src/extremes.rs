//! The farms that take a count as far as it goes. A search found all but `unused-food`.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};

use crate::input::Input;

const SIDE: usize = 10;
const RICHEST: u32 = 100;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "most-trees",
        about: [
            "13 million living trees, added up over the 1,000 years: the most work tree by tree",
            "1,000년 동안 해마다 살아 있는 나무를 모두 더하면 1,300만 그루가 넘음",
        ],
        make: most_trees,
    },
    Extreme {
        name: "most-at-once",
        about: [
            "60,844 trees live at once, in the last year",
            "마지막 해에 나무 60,844그루가 한꺼번에 살아 있음",
        ],
        make: most_at_once,
    },
    Extreme {
        name: "fullest-cell",
        about: ["1,620 trees share a cell", "한 칸에 나무가 1,620그루"],
        make: fullest_cell,
    },
    Extreme {
        name: "oldest-tree",
        about: ["a tree lives to be 222", "나무가 222살까지 자람"],
        make: oldest_tree,
    },
    Extreme {
        name: "unused-food",
        about: [
            "the only tree dies at once, and the food piles up to 100,010",
            "하나뿐인 나무가 바로 죽고 양분이 100,010까지 쌓임",
        ],
        make: unused_food,
    },
];

/// Each unit of food keeps about 1.3 trees alive for a year, so the richest soil is the heaviest,
/// and how it is planted changes the total by about 1%.
fn most_trees() -> Input {
    let mut supply = Grid::new(SIDE, SIDE, RICHEST);
    for (row, col, amount) in [(7, 4, 99), (7, 9, 97), (9, 7, 99), (9, 9, 99)] {
        supply[Pos::new(row, col)] = amount;
    }
    Input::new(supply, [(Pos::new(6, 6), 2)], 1000)
}

/// Poor cells hold the trees in a corner while food piles up on the rest of the farm.
fn most_at_once() -> Input {
    let rows = ["..1..2", "..1111", ".133.1", "122.31", "112211", "111111"];
    Input::new(soil(SIDE, &rows), [(Pos::new(0, 0), 5)], 41)
}

/// The same way, but aimed at one cell.
fn fullest_cell() -> Input {
    let rows = ["", "...2", "114", ".1431", ".414142", "212113", "4.....4"];
    Input::new(soil(SIDE, &rows), [(Pos::new(0, 0), 1)], 40)
}

/// Few new trees reach the rich corner, so an old one there keeps most of the food.
fn oldest_tree() -> Input {
    Input::new(soil(3, &[".11", "114", "324"]), [(Pos::new(2, 2), 3)], 791)
}

fn unused_food() -> Input {
    Input::new(soil(1, &[]), [(Pos::new(0, 0), 10)], 1000)
}

/// The richest soil, but for the digits of `rows`, which start at the top left.
fn soil(side: usize, rows: &[&str]) -> Grid<u32> {
    let digit = |at: Pos| rows.get(at.row)?.chars().nth(at.col)?.to_digit(10);
    Grid::from_fn(side, side, |at| digit(at).unwrap_or(RICHEST))
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::rules::Farm;
    use crate::{Solver, solve};

    fn each_year(input: &Input, measure: fn(&Farm) -> Option<usize>) -> impl Iterator<Item = u64> {
        let mut values = Vec::new();
        Farm::watch(input, |played| {
            if played.phase == "winter" {
                values.push(measure(played.state).unwrap_or(0) as u64);
            }
        });
        values.into_iter()
    }

    fn most_in_a_year(input: &Input, measure: fn(&Farm) -> Option<usize>) -> u64 {
        each_year(input, measure).max().unwrap_or(0)
    }

    fn oldest(farm: &Farm) -> Option<usize> {
        let oldest_of_each = farm.trees.cells().iter().filter_map(|ages| ages.last());
        oldest_of_each.max().map(|&age| age as usize)
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the side",
                measure: |input| input.supply.height() as u64,
                most: Most::Legal(10),
            },
            Quantity {
                name: "the years",
                measure: |input| input.years as u64,
                most: Most::Legal(1000),
            },
            // The first 5, half of age 10, and 1,000 winters. No later tree leaves more than it ate.
            Quantity {
                name: "the food on a cell",
                measure: |input| {
                    solve(input)
                        .food
                        .cells()
                        .iter()
                        .fold(0, |most, &food| most.max(food.into()))
                },
                most: Most::Legal(100_010),
            },
            Quantity {
                name: "the living trees, added up over the years",
                measure: |input| each_year(input, |farm| Some(farm.living())).sum(),
                most: Most::Found(13_162_594),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).living() as u64,
                most: Most::Found(60_844),
            },
            Quantity {
                name: "the trees on a cell",
                measure: |input| {
                    most_in_a_year(input, |farm| farm.trees.cells().iter().map(Vec::len).max())
                },
                most: Most::Found(1620),
            },
            Quantity {
                name: "the age of a tree",
                measure: |input| most_in_a_year(input, oldest),
                most: Most::Found(222),
            },
        ]);
    }
}
