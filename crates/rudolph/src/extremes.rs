//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::Pos;
use gridkit::cli::Extreme;

use crate::input::{Input, Listed};

const SIDE: usize = 50;
const ROUNDS: usize = 1000;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "farthest-down",
        about: [
            "one Santa in the last corner, and Rudolph in the first",
            "루돌프는 왼쪽 위, 하나뿐인 산타는 오른쪽 아래 구석",
        ],
        make: || game([7, 3], (1, 1), [(SIDE, SIDE)]),
    },
    Extreme {
        name: "farthest-up",
        about: [
            "one Santa in the first corner, and Rudolph in the last",
            "루돌프는 오른쪽 아래, 하나뿐인 산타는 왼쪽 위 구석",
        ],
        make: || game([2, 9], (SIDE, SIDE), [(1, 1)]),
    },
    Extreme {
        name: "longest-chain",
        about: [
            "one collision shoves 29 Santas, the last off the board",
            "충돌 한 번에 산타 29명이 밀리고 마지막 산타는 탈락함",
        ],
        make: || game([1, 2], (25, 20), (21..=SIDE).map(|col| (25, col))),
    },
    Extreme {
        name: "longest-flights",
        about: [
            "throws of 48 and 49 cells that end on the board",
            "산타가 48칸, 49칸을 날아가고도 게임판 안에 떨어짐",
        ],
        make: || game([48, 49], (1, 1), [(2, 1), (2, 2)]),
    },
    Extreme {
        name: "strongest",
        about: [
            "both forces are 50, and a Santa is thrown to (100,100)",
            "C와 D가 모두 50이고 산타가 게임판 밖 (100,100) 위치까지 날아감",
        ],
        make: || game([SIDE, SIDE], (49, 49), [(SIDE, SIDE), (48, SIDE), (1, 1)]),
    },
    Extreme {
        name: "top-score",
        about: [
            "one Santa gains nearly 2,000 points",
            "한 산타가 2,000점 가까이 얻음",
        ],
        make: || game([8, 19], (31, 50), [(10, 11), (7, 44), (33, 40), (40, 13)]),
    },
    Extreme {
        name: "survivors",
        about: [
            "10 of 30 Santas last all 1,000 rounds",
            "산타 30명 중 10명이 1,000턴을 끝까지 버팀",
        ],
        make: || game([8, 1], (15, 2), SURVIVORS),
    },
];

/// Found by a search, like the cells of `top-score`: hardly any crowd stays on the board for long.
#[rustfmt::skip]
const SURVIVORS: [(usize, usize); 30] = [
    (38, 6), (50, 50), (6, 12), (42, 8), (49, 31), (12, 3), (47, 1), (32, 26), (45, 11), (46, 33),
    (16, 46), (24, 14), (42, 41), (20, 37), (41, 34), (24, 5), (17, 34), (3, 17), (19, 28), (44, 43),
    (4, 29), (40, 7), (40, 44), (6, 42), (35, 30), (49, 17), (44, 26), (43, 8), (26, 22), (23, 48),
];

/// On the largest board, for the most rounds. Cells count from 1, as in the text.
fn game(
    [rudolph_force, santa_force]: [usize; 2],
    rudolph: (usize, usize),
    santas: impl IntoIterator<Item = (usize, usize)>,
) -> Input {
    let pos = |(row, col): (usize, usize)| Pos::new(row - 1, col - 1);
    let santas = (1..).zip(santas).map(|(number, cell)| Listed {
        number,
        at: pos(cell),
    });
    Input {
        side: SIDE,
        rounds: ROUNDS,
        rudolph_force,
        santa_force,
        rudolph: pos(rudolph),
        santas: santas.collect(),
    }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::{Event, Game, distance};
    use crate::solve;

    fn most_of(input: &Input, quantity: fn(&Event) -> usize) -> u64 {
        let mut most = 0;
        Game::watch(input, |played| {
            most = played.events.iter().map(quantity).fold(most, usize::max)
        });
        most as u64
    }

    fn first_distance(input: &Input) -> u64 {
        let distances = input
            .santas
            .iter()
            .map(|listed| distance(input.rudolph, listed.at));
        distances.min().unwrap_or(0) as u64
    }

    fn shoves(event: &Event) -> usize {
        match *event {
            Event::Shoved { place, .. } => place,
            _ => 0,
        }
    }

    fn flight_onto_the_board(event: &Event) -> usize {
        match event {
            Event::Thrown(flight) if flight.to.is_some() => flight.cells,
            _ => 0,
        }
    }

    /// From 1, whether or not it is on the board.
    fn landing_row(event: &Event) -> usize {
        match event {
            Event::Thrown(flight) if flight.dir.offset().0 > 0 => {
                flight.from.row + 1 + flight.cells
            }
            _ => 0,
        }
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the rounds played",
                measure: |input| solve(input).rounds_played as u64,
                most: Most::Legal(1000),
            },
            Quantity {
                name: "the distance to the nearest Santa",
                measure: first_distance,
                most: Most::Legal(2 * 49 * 49),
            },
            Quantity {
                name: "the shoves of one collision",
                measure: |input| most_of(input, shoves),
                most: Most::Legal(29),
            },
            Quantity {
                name: "a flight that ends on the board",
                measure: |input| most_of(input, flight_onto_the_board),
                most: Most::Legal(49),
            },
            Quantity {
                name: "the row of a landing",
                measure: |input| most_of(input, landing_row),
                most: Most::Legal(100),
            },
            Quantity {
                name: "a Santa's points",
                measure: |input| solve(input).points.into_iter().max().unwrap_or(0) as u64,
                most: Most::Found(1988),
            },
            Quantity {
                name: "the Santas left after round 1,000",
                measure: |input| match solve(input) {
                    end if end.rounds_played == ROUNDS => end.cells.iter().flatten().count() as u64,
                    _ => 0,
                },
                most: Most::Found(10),
            },
        ]);
    }
}
