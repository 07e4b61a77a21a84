//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};

use crate::generate::game;
use crate::input::{Input, STRONGEST};

const SIDE: usize = 10;
const RUNNERS: usize = 10;
const FIRST_CELL: Pos = Pos::new(0, 0);
const LAST_CELL: Pos = Pos::new(SIDE - 1, SIDE - 1);

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "all-rounds",
        about: [
            "a runner is still inside after 100 rounds",
            "100턴이 지나도 참가자가 남아 있음",
        ],
        make: all_rounds,
    },
    Extreme {
        name: "most-steps",
        about: [
            "the runners take hundreds of steps",
            "이동 거리 합이 수백 칸이나 됨",
        ],
        make: most_steps,
    },
    Extreme {
        name: "crowd",
        about: [
            "ten runners on one cell, and strong walls all the way to the opposite corner",
            "참가자 10명이 한 구석에, 출구가 반대쪽 구석에 있고 나머지 칸은 모두 내구도가 9인 벽",
        ],
        make: || {
            game(
                Grid::new(SIDE, SIDE, STRONGEST),
                vec![FIRST_CELL; RUNNERS],
                LAST_CELL,
            )
        },
    },
    Extreme {
        name: "far-corner",
        about: [
            "one runner, 18 steps from the exit, and no wall",
            "벽이 없고, 참가자 한 명이 출구에서 18칸 떨어져 있음",
        ],
        make: || game(Grid::new(SIDE, SIDE, 0), vec![LAST_CELL], FIRST_CELL),
    },
];

/// Found by hill climbing, since few random games last so long.
fn all_rounds() -> Input {
    let walls = [
        "9999099999",
        "9999999900",
        "9099990989",
        "0999908199",
        "9999999909",
        "9909399999",
        "9990999990",
        "9900909999",
        "6999500090",
        "8909999199",
    ];
    let runners = [
        (6, 9),
        (4, 8),
        (0, 4),
        (7, 3),
        (9, 2),
        (8, 7),
        (8, 9),
        (3, 0),
        (2, 1),
        (2, 6),
    ];
    from_digits(walls, runners, Pos::new(3, 5))
}

/// Found by hill climbing too.
fn most_steps() -> Input {
    let walls = [
        "0999093000",
        "2999089960",
        "9989019990",
        "9800996090",
        "0090090099",
        "2995900009",
        "9149989099",
        "0000000909",
        "0000999909",
        "9809000004",
    ];
    let runners = [
        (0, 0),
        (4, 6),
        (8, 1),
        (3, 2),
        (7, 0),
        (8, 3),
        (9, 5),
        (9, 2),
        (0, 4),
        (7, 2),
    ];
    from_digits(walls, runners, Pos::new(3, 9))
}

fn from_digits(rows: [&str; SIDE], runners: [(usize, usize); RUNNERS], exit: Pos) -> Input {
    let walls = Grid::from_fn(SIDE, SIDE, |at| rows[at.row].as_bytes()[at.col] - b'0');
    game(
        walls,
        runners.map(|(row, col)| Pos::new(row, col)).into(),
        exit,
    )
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};
    use itertools::Itertools;

    use super::*;
    use crate::rules::Maze;

    fn peak(input: &Input, quantity: fn(&Maze) -> Option<usize>) -> u64 {
        let mut peak = quantity(&Maze::start(input));
        Maze::watch(input, |played| peak = peak.max(quantity(played.state)));
        peak.unwrap_or(0) as u64
    }

    fn fullest_cell(maze: &Maze) -> Option<usize> {
        maze.runners
            .iter()
            .counts_by(|runner| runner.at)
            .into_values()
            .max()
    }

    fn least_distance(maze: &Maze) -> Option<usize> {
        maze.runners
            .iter()
            .map(|runner| runner.at.manhattan(maze.exit))
            .min()
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the rounds that are played",
                measure: |input| (input.rounds - Maze::play(input).rounds_left) as u64,
                most: Most::Legal(100),
            },
            Quantity {
                name: "the side of a square",
                measure: |input| peak(input, |maze| maze.square.map(|square| square.height)),
                most: Most::Legal(10),
            },
            Quantity {
                name: "the runners on one cell",
                measure: |input| peak(input, fullest_cell),
                most: Most::Legal(10),
            },
            Quantity {
                name: "the distance of the nearest runner",
                measure: |input| peak(input, least_distance),
                most: Most::Legal(18),
            },
            Quantity {
                name: "the steps",
                measure: |input| Maze::play(input).steps as u64,
                most: Most::Found(372),
            },
        ]);
    }
}
