//! Games that chance never makes: the biggest meetings, the most pieces, and the longest lives.

use std::collections::HashSet;

use gridkit::cli::Extreme;
use gridkit::{Compass, Grid, Pos};
use itertools::{Itertools, iproduct};

use crate::Input;
use crate::input::Fireball;

const SIDE: usize = 50;
const MOST_MASS: u32 = 1000;
const MOST_SPEED: usize = 1000;
const MOST_TURNS: usize = 1000;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "most-on-a-cell",
        about: [
            "204 fast fireballs meet on one cell",
            "빠른 파이어볼 204개가 한 칸에 모임",
        ],
        make: most_on_a_cell,
    },
    Extreme {
        name: "heavy-pieces",
        about: [
            "pieces have a mass of over 100,000",
            "나뉜 파이어볼의 질량이 10만을 넘음",
        ],
        make: heavy_pieces,
    },
    Extreme {
        name: "most-fireballs",
        about: [
            "the fireballs grow to 10,000",
            "파이어볼이 10,000개까지 늘어남",
        ],
        make: most_fireballs,
    },
    Extreme {
        name: "never-meet",
        about: [
            "2,500 fireballs fly for 400 turns and never meet",
            "파이어볼 2,500개가 한 번도 만나지 않고 400번 이동함",
        ],
        make: never_meet,
    },
    Extreme {
        name: "late-meeting",
        about: [
            "turn 1,000 still changes the answer",
            "1,000회차 이동에서도 답이 바뀜",
        ],
        make: late_meeting,
    },
];

/// In turn 1, a pair splits on each of the 196 cells in line with the target, itself included. In
/// turn 2, every piece that can reach the target does. The turns after that let a wrong speed show.
fn most_on_a_cell() -> Input {
    let (grid, target) = (Grid::new(SIDE, SIDE, ()), Pos::new(0, 0));
    let flying_to = |goal, facing: Compass, speed| {
        fireball(grid.wrapped(goal, facing.turned(4), speed), speed, facing)
    };
    // These speeds cover every distance up to half way round, and leave room for a faster parent.
    let pieces = iproduct!(950..=975, Compass::ALL)
        .map(|(speed, facing)| flying_to(target, facing, speed))
        .unique_by(|piece| piece.at);

    let (mut parents, mut taken) = (Vec::new(), HashSet::new());
    for Fireball {
        at, speed, facing, ..
    } in pieces
    {
        // A piece flies diagonally only if an even and an odd direction made it.
        let is_diagonal = facing as usize % 2 == 1;
        let (first, second) = (
            facing.turned(2),
            facing.turned(if is_diagonal { 1 } else { 2 }),
        );
        let average = speed as usize;
        let pair = (1..SIDE / 2)
            .map(|gap| {
                [
                    flying_to(at, first, average + gap),
                    flying_to(at, second, average - gap),
                ]
            })
            .find(|pair| pair.iter().all(|parent| !taken.contains(&parent.at)))
            .expect("most cells are free");
        taken.extend(pair.map(|parent| parent.at));
        parents.extend(pair);
    }
    game(SIDE, 6, parents)
}

/// In turn 1, each column gathers on its top cell. In turn 2, a piece of each flies left to the
/// corner, so that all 2,500 fireballs have a share in one meeting.
fn heavy_pieces() -> Input {
    full_grid(3, |at| {
        // A column's speeds average SIDE / 2 - 1, plus one for each fireball that flies a further
        // lap, plus a lap that all fly. Modulo SIDE, that must be its distance from the corner.
        let further_laps = (at.col + SIDE / 2 + 1) % SIDE;
        let laps = 1 + usize::from(at.row < further_laps);
        fireball(at, at.row + laps * SIDE, Compass::Up)
    })
}

/// Pairs split on every other column, into pieces of speed 1. From turn 2, there is a meeting on
/// every cell in every turn. After turn 20 the pieces have mass 1, so one more would leave nothing.
fn most_fireballs() -> Input {
    full_grid(20, |at| match at.col % 2 {
        0 => fireball(at, 2, Compass::Up),
        _ => fireball(at, 1, Compass::Left),
    })
}

/// All fly side by side, so no mass is lost, and flying cell by cell takes a billion steps. The
/// speed is not 1000, which is whole laps and would move nothing. All 1000 turns would cost a right
/// Python solution over 2 s on every run.
fn never_meet() -> Input {
    full_grid(400, |at| fireball(at, MOST_SPEED - 1, Compass::UpLeft))
}

/// Two fireballs meet head on. On a side of 49, their pieces meet again only every 49 turns, which is
/// seldom enough for some mass to last until a meeting in the final turn.
fn late_meeting() -> Input {
    let (side, speed) = (SIDE - 1, MOST_SPEED);
    let first_meeting = MOST_TURNS % side;
    let pair = [
        fireball(Pos::new(0, 0), speed, Compass::Right),
        fireball(
            Pos::new(0, 2 * speed * first_meeting % side),
            speed,
            Compass::Left,
        ),
    ];
    game(side, MOST_TURNS, pair)
}

fn fireball(at: Pos, speed: usize, facing: Compass) -> Fireball {
    Fireball {
        at,
        mass: MOST_MASS,
        speed: speed as u32,
        facing,
    }
}

fn full_grid(turns: usize, fireball_at: impl Fn(Pos) -> Fireball) -> Input {
    game(
        SIDE,
        turns,
        Grid::new(SIDE, SIDE, ()).positions().map(fireball_at),
    )
}

fn game(side: usize, turns: usize, fireballs: impl IntoIterator<Item = Fireball>) -> Input {
    let lines = fireballs.into_iter().map(
        |Fireball {
             at,
             mass,
             speed,
             facing,
         }| {
            [
                at.row as u32 + 1,
                at.col as u32 + 1,
                mass,
                speed,
                facing as u32,
            ]
        },
    );
    Input {
        side,
        turns,
        lines: lines.collect(),
    }
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use gridkit::testing::Most::{Found, Legal};
    use gridkit::testing::{self, Quantity};

    use super::*;
    use crate::{Solver, solve};

    /// The fireballs that fly in each turn. Only the first 20 turns, as the peaks come early.
    fn early_turns(input: &Input) -> impl Iterator<Item = Vec<Fireball>> {
        let after_a_turn =
            |balls: &Vec<_>| Some(solve(&game(input.side, 1, balls.clone())).fireballs);
        successors(Some(input.fireballs().collect()), after_a_turn).take(input.turns.min(20))
    }

    /// The largest sum of `part` over the fireballs that land on one cell.
    fn most_landed(input: &Input, part: fn(&Fireball) -> u32) -> u64 {
        let most_in_turn = |balls: Vec<Fireball>| {
            let mut sums = Grid::new(input.side, input.side, 0);
            for ball in balls {
                let landing = sums.wrapped(ball.at, ball.facing, ball.speed as usize);
                sums[landing] += part(&ball);
            }
            sums.cells().iter().copied().max()
        };
        early_turns(input)
            .filter_map(most_in_turn)
            .max()
            .map_or(0, u64::from)
    }

    fn most_flying(input: &Input, part: fn(&Fireball) -> u32) -> u64 {
        early_turns(input)
            .flatten()
            .map(|ball| part(&ball))
            .max()
            .map_or(0, u64::from)
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "M",
                measure: |input| input.lines.len() as u64,
                most: Legal(2500),
            },
            // A piece's speed is an average, so none is faster than the input allows.
            Quantity {
                name: "a speed",
                measure: |input| most_flying(input, |ball| ball.speed),
                most: Legal(1000),
            },
            // 196 cells are in line with a cell, and most can send it only one piece. The cell itself
            // and the one half way round both ways can send four, and the two half way round one way
            // can send two. A side of 49 or less has at most 193 cells in line, and gives under 204.
            Quantity {
                name: "the fireballs that land on one cell",
                measure: |input| most_landed(input, |_| 1),
                most: Legal(196 + 2 * 3 + 2),
            },
            Quantity {
                name: "the speed that lands on one cell",
                measure: |input| most_landed(input, |ball| ball.speed),
                most: Found(196_000),
            },
            Quantity {
                name: "the mass that lands on one cell",
                measure: |input| most_landed(input, |ball| ball.mass),
                most: Found(540_000),
            },
            Quantity {
                name: "the mass of one fireball",
                measure: |input| most_flying(input, |ball| ball.mass),
                most: Found(108_000),
            },
            // A turn leaves at most four on a cell.
            Quantity {
                name: "the fireballs at one time",
                measure: |input| early_turns(input).map(|balls| balls.len()).max().unwrap() as u64,
                most: Legal(4 * 2500),
            },
            Quantity {
                name: "the fireballs left, times the turns",
                measure: |input| (solve(input).fireballs.len() * input.turns) as u64,
                most: Found(2500 * 400),
            },
            Quantity {
                name: "the turns, where the last changes the answer",
                measure: |input| {
                    let one_short = Input {
                        turns: input.turns - 1,
                        ..input.clone()
                    };
                    if solve(&one_short).mass == solve(input).mass {
                        0
                    } else {
                        input.turns as u64
                    }
                },
                most: Legal(1000),
            },
            // The total mass never grows.
            Quantity {
                name: "the answer",
                measure: |input| solve(input).mass,
                most: Legal(2500 * 1000),
            },
        ]);
    }
}
