//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::Grid;
use gridkit::cli::Extreme;

use crate::input::{Input, MAX_JUDGED_POWER, MAX_JUDGED_ROUNDS};

const SIDE: usize = 10;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "long-war",
        about: ["all 1,000 rounds are played", "1,000턴을 끝까지 진행함"],
        make: || game(LONG_WAR, MAX_JUDGED_ROUNDS),
    },
    Extreme {
        name: "long-laser",
        about: ["a laser takes 58 steps", "레이저 경로가 58칸"],
        make: long_laser,
    },
    Extreme {
        name: "high-power",
        about: [
            "repairs take a power to 5,072",
            "정비로 공격력이 5,072까지 오름",
        ],
        make: || game(HIGH_POWER, 72),
    },
    Extreme {
        name: "all-strongest",
        about: [
            "every power is 5,000, even the attacker's",
            "모든 포탑의 공격력이 5,000",
        ],
        make: || game([[MAX_JUDGED_POWER; SIDE]; SIDE], 1),
    },
    Extreme {
        name: "all-weakest",
        about: [
            "every power is 1, even the target's",
            "모든 포탑의 공격력이 1로 같음",
        ],
        make: || game([[1; SIDE]; SIDE], MAX_JUDGED_ROUNDS),
    },
];

// A search found these three boards, by changing a few cells at a time.

const LONG_WAR: [[i32; SIDE]; SIDE] = [
    [5000, 5000, 68, 5000, 5000, 5000, 5000, 5000, 248, 5000],
    [143, 5000, 102, 5000, 16, 93, 4, 5000, 274, 29],
    [218, 87, 5000, 5000, 5000, 5000, 92, 225, 5000, 5000],
    [5000, 5000, 5000, 249, 5000, 264, 5000, 120, 5000, 5000],
    [5000, 237, 46, 5000, 5000, 213, 5000, 5000, 5000, 148],
    [5000, 5000, 242, 48, 5000, 5000, 5000, 231, 212, 5000],
    [5000, 19, 5000, 129, 118, 5000, 5000, 5000, 87, 5000],
    [187, 5000, 5000, 5000, 16, 10, 147, 5000, 5000, 5000],
    [5000, 5000, 5000, 210, 278, 232, 5000, 5000, 5000, 5000],
    [5000, 5000, 172, 5000, 5000, 108, 5000, 158, 267, 5000],
];

const HIGH_POWER: [[i32; SIDE]; SIDE] = [
    [0, 5000, 1515, 0, 5000, 5000, 5000, 5000, 5000, 5000],
    [269, 5000, 5000, 5000, 5000, 0, 5000, 5000, 5000, 0],
    [5000, 5000, 5000, 5000, 5000, 5000, 4399, 0, 5000, 5000],
    [5000, 0, 5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000],
    [5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000],
    [5000, 5000, 5000, 3969, 5000, 5000, 5000, 5000, 5000, 5000],
    [5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000, 5000],
    [5000, 5000, 5000, 5000, 0, 5000, 5000, 5000, 5000, 5000],
    [5000, 5000, 5000, 5000, 5000, 0, 0, 0, 5000, 0],
    [5000, 0, 2309, 5000, 0, 0, 5000, 5000, 0, 5000],
];

/// `A` is the attacker, `T` the target, and `#` a broken turret.
#[rustfmt::skip]
const MAZE: [&str; SIDE] = [
    "A#.#..#..#",
    ".#..#..#.#",
    "..#..#...#",
    "#..#..#.#.",
    ".#..#..#..",
    "..#..#...#",
    "#..#..#.#.",
    ".#..#..#..",
    "..#..#.#T#",
    "#..#.#..#.",
];

fn game(rows: [[i32; SIDE]; SIDE], rounds: u32) -> Input {
    let power = Grid::from_rows(rows).expect("a square");
    Input { power, rounds }
}

/// The turrets on the way are nearly as strong as the target, so that a shell would give another answer.
fn long_laser() -> Input {
    let maze = Grid::from_rows(MAZE.map(str::chars)).expect("a square");
    let power = maze.map(|cell| match cell {
        'A' => 1,
        'T' => 101,
        '#' => 0,
        _ => 100,
    });
    Input { power, rounds: 30 }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::{Event, War};

    fn most_of(input: &Input, quantity: fn(&War, &Event) -> usize) -> u64 {
        let mut most = 0;
        War::watch(input, |played| {
            let quantities = played
                .events
                .iter()
                .map(|event| quantity(played.state, event));
            most = quantities.fold(most, usize::max);
        });
        most as u64
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the rounds played",
                measure: |input| War::play(input).rounds_played.into(),
                most: Most::Legal(1000),
            },
            Quantity {
                name: "the steps of a laser",
                measure: |input| {
                    most_of(input, |_, event| match event {
                        Event::Lasered { route } => route.len(),
                        _ => 0,
                    })
                },
                most: Most::Found(58),
            },
            Quantity {
                // An attacker above 5,000 is legal, but disputed.
                name: "the power of a shot",
                measure: |input| {
                    most_of(input, |war, event| match *event {
                        Event::Boosted { at, .. } => war.power[at] as usize,
                        _ => 0,
                    })
                },
                most: Most::Found(5020),
            },
            Quantity {
                name: "the answer",
                measure: |input| War::play(input).greatest_power as u64,
                most: Most::Found(5072),
            },
        ]);
    }
}
