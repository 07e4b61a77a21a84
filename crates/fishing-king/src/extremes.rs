//! Seas that chance does not make: nobody meets, or everybody does.

use gridkit::cli::Extreme;

use crate::input::Input;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "never-meet",
        about: [
            "10,000 sharks at speeds of 990 and 999, and none is ever eaten",
            "속력이 990이나 999인 상어 10,000마리가 끝까지 서로 잡아먹지 않음",
        ],
        make: never_meet,
    },
    Extreme {
        name: "pile-up",
        about: [
            "199 sharks land on one cell, and the answer is the largest there is",
            "상어 199마리가 한 칸에 모이고, 답도 최댓값이 됨",
        ],
        make: pile_up,
    },
    Extreme {
        name: "most-turns",
        about: [
            "two rows of sharks that turn round up to 1000 times a second",
            "두 행짜리 격자에서 상어가 1초에 최대 1000번 방향을 바꿈",
        ],
        make: most_turns,
    },
];

// The judge's limits.
const SIDE: u32 = 100;
const TOP_SPEED: u32 = 1000;
const TOP_SIZE: u32 = 10_000;

const UP: u32 = 1;
const DOWN: u32 = 2;
const RIGHT: u32 = 3;
const LEFT: u32 = 4;

/// A full grid that loses sharks only to the angler, so that they swim nearly 10⁹ cells in all.
///
/// At speed 1000 most would soon be eaten. But 999 is five laps of 198 and 9 more, and 9 divides
/// the lap, so a shark keeps its place in the lap modulo 9. Two of a row meet only if their places
/// add up to a lap, which remainders from 1 to 4 never do. Facing left makes 5 to 8 into those.
/// The cells of remainder 0 are left to sharks that swim whole laps.
fn never_meet() -> Input {
    let cells = (1..=SIDE).flat_map(|row| (1..=SIDE).map(move |col| (row, col)));
    // From the last cell back, so that it is the last lines that are caught.
    let sharks = cells.rev().map(|(row, col)| match (col - 1) % 9 {
        0 => [row, col, 990, RIGHT],
        1..=4 => [row, col, 999, RIGHT],
        _ => [row, col, 999, LEFT],
    });
    in_rising_size(SIDE, sharks.collect())
}

/// All of the last row and the second column land where those cross, and no other shark could.
/// The angler takes the winner from there, and one of the 100 largest from each other column too.
fn pile_up() -> Input {
    let from_above = (1..SIDE).map(|row| [row, 2, SIDE - row, DOWN]);
    let from_the_left = [[SIDE, 1, 1, RIGHT]];
    // The largest of the pile comes last, by line and by cell, where a short list would lose it.
    let from_the_right = (2..=SIDE).map(|col| [SIDE, col, col - 2, LEFT]);
    let waiting = (1..=SIDE)
        .filter(|&col| col != 2)
        .map(|col| [1, col, 0, UP]);
    let sharks = from_above
        .chain(from_the_left)
        .chain(from_the_right)
        .chain(waiting);
    in_rising_size(SIDE, sharks.collect())
}

/// On a line of two cells, a shark that faces the wall turns before every step. In every other
/// column the speed is odd and the pair swap, so that a lost step changes the catch.
fn most_turns() -> Input {
    let sharks = (1..=SIDE).flat_map(|col| {
        let speed = TOP_SPEED - (col - 1) % 2;
        [[1, col, speed, UP], [2, col, speed, DOWN]]
    });
    in_rising_size(2, sharks.collect())
}

/// A sea of the full width. Each shark is `r c s d`, and the last gets the largest legal size.
fn in_rising_size(height: u32, sharks: Vec<[u32; 4]>) -> Input {
    let sizes = TOP_SIZE + 1 - sharks.len() as u32..;
    let lines = sharks.into_iter().zip(sizes);
    let lines = lines.map(|([row, col, speed, dir], size)| [row, col, speed, dir, size]);
    Input {
        height: height as usize,
        width: SIDE as usize,
        lines: lines.collect(),
    }
}

#[cfg(test)]
mod tests {
    use gridkit::testing::Most::{Found, Legal};
    use gridkit::testing::{self, Quantity};
    use gridkit::{Bounce, Compass, Dir, Grid, Pos};

    use crate::input::{Input, Shark};
    use crate::{Solver, solve};

    #[derive(Default)]
    struct Tally {
        moves: u64,
        cells_swum: u64,
        longest_trip: u64,
        largest_pile: u64,
        deepest_catch: u64,
    }

    /// Plays the game, and counts what the answer does not show.
    fn tally(input: &Input) -> Tally {
        let mut tally = Tally::default();
        let mut sizes = Grid::new(input.height, input.width, 0);
        let mut sharks = Vec::new();
        for Shark {
            at: pos,
            speed,
            facing,
            size,
        } in input.sharks()
        {
            sizes[pos] = size;
            let (down, right) = Compass::from(facing).offset();
            let row = Bounce::new(input.height, pos.row, down as i32 * speed as i32);
            let col = Bounce::new(input.width, pos.col, right as i32 * speed as i32);
            sharks.push((row, col, u64::from(speed), size));
        }
        for (angler, second) in (0..input.width).zip(1..) {
            if let Some(row) = (0..input.height).find(|&row| sizes[Pos::new(row, angler)] > 0) {
                sizes[Pos::new(row, angler)] = 0;
                tally.deepest_catch = tally.deepest_catch.max(row as u64 + 1);
            }
            sharks.retain(|(row, col, _, size)| sizes[Pos::new(row.cell(), col.cell())] == *size);
            sizes.cells_mut().fill(0);
            let mut piles = Grid::new(input.height, input.width, 0);
            for (row, col, speed, size) in &mut sharks {
                row.advance();
                col.advance();
                let pos = Pos::new(row.cell(), col.cell());
                sizes[pos] = sizes[pos].max(*size);
                piles[pos] += 1;
                tally.moves += 1;
                tally.cells_swum += *speed;
                tally.longest_trip = tally.longest_trip.max(*speed * second);
                tally.largest_pile = tally.largest_pile.max(piles[pos]);
            }
        }
        tally
    }

    /// The most times that a shark turns in the first second. The first column's may be caught.
    fn turns(input: &Input) -> u64 {
        let swimmers = input.sharks().filter(|shark| shark.at.col > 0);
        let turns = swimmers.map(
            |Shark {
                 at: pos,
                 speed,
                 facing,
                 ..
             }| {
                let (to_the_wall, len) = match facing {
                    Dir::Up => (pos.row, input.height),
                    Dir::Down => (input.height - 1 - pos.row, input.height),
                    Dir::Left => (pos.col, input.width),
                    Dir::Right => (input.width - 1 - pos.col, input.width),
                };
                (speed as usize)
                    .saturating_sub(to_the_wall)
                    .div_ceil(len - 1) as u64
            },
        );
        turns.max().unwrap_or(0)
    }

    fn top_speed(input: &Input) -> u64 {
        input
            .sharks()
            .map(|shark| shark.speed)
            .max()
            .map_or(0, u64::from)
    }

    fn top_size(input: &Input) -> u64 {
        input
            .sharks()
            .map(|shark| shark.size)
            .max()
            .map_or(0, u64::from)
    }

    #[test]
    fn extremes_are_reached() {
        let quantity = |name, measure: fn(&Input) -> u64, most| Quantity {
            name,
            measure,
            most,
        };
        testing::extremes_are_reached::<Solver>(&[
            // The constraints.
            quantity("the rows", |input| input.height as u64, Legal(100)),
            quantity("the columns", |input| input.width as u64, Legal(100)),
            quantity(
                "the sharks",
                |input| input.lines.len() as u64,
                Legal(10_000),
            ),
            quantity("a speed", top_speed, Legal(1000)),
            quantity("a size", top_size, Legal(10_000)),
            quantity(
                "the row of a catch",
                |input| tally(input).deepest_catch,
                Legal(100),
            ),
            // One catch a column, of the sizes from 9901 to 10,000.
            quantity("the answer", |input| solve(input).caught, Legal(995_050)),
            // A shark keeps to its row or its column.
            quantity(
                "the sharks on one cell",
                |input| tally(input).largest_pile,
                Legal(199),
            ),
            // At most one before each step.
            quantity("a shark's turns in a second", turns, Legal(1000)),
            // 100 seconds at the top speed.
            quantity(
                "one shark's trip",
                |input| tally(input).longest_trip,
                Legal(100_000),
            ),
            // 9999 + 9998 + ... + 9900: no column is empty until 100 sharks are gone.
            quantity(
                "the moves of all sharks",
                |input| tally(input).moves,
                Legal(994_950),
            ),
            // Within 0.3% of that many moves at speed 1000.
            quantity(
                "the cells swum",
                |input| tally(input).cells_swum,
                Found(992_000_000),
            ),
        ]);
    }
}
