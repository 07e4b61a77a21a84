//! The rooms that take a count as far as it goes. The most work, 50 x 50 for 1,000 seconds, is the
//! kind `largest`. These are all far lighter.

use gridkit::Pos;
use gridkit::cli::Extreme;

use crate::input::{Input, JUDGED_DUST, JUDGED_SECONDS, JUDGED_SIDE, LEAST_SIDE, MARGIN};

const LARGEST: [usize; 2] = [JUDGED_SIDE; 2];
const LOWEST_PURIFIER: usize = JUDGED_SIDE - MARGIN - 2;
/// The cells of a ring of 47 rows and 50 columns, without the purifier's.
const LONGEST_RING: usize = 189;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "full-room",
        about: [
            "1,000 on every cell of the largest room: the largest answer",
            "가장 큰 방의 모든 칸이 1,000이라 답이 가장 큼",
        ],
        make: || Input::from_fn(LARGEST, JUDGED_SIDE / 2, 1, |_| JUDGED_DUST),
    },
    Extreme {
        name: "widest",
        about: [
            "6 rows and 50 columns, for 1,000 seconds",
            "6행 50열인 방에서 1,000초 동안 진행함",
        ],
        make: || for_longest([LEAST_SIDE, JUDGED_SIDE]),
    },
    Extreme {
        name: "tallest",
        about: [
            "50 rows and 6 columns, for 1,000 seconds",
            "50행 6열인 방에서 1,000초 동안 진행함",
        ],
        make: || for_longest([JUDGED_SIDE, LEAST_SIDE]),
    },
    Extreme {
        name: "longest-upper-ring",
        about: [
            "the purifier is as low as can be, and the upper ring is one second short of a lap",
            "공기청정기가 가장 아래에 있고, 위쪽 바람이 한 바퀴를 돌기 1초 전에 끝남",
        ],
        make: || nearly_a_lap(LOWEST_PURIFIER),
    },
    Extreme {
        name: "longest-lower-ring",
        about: [
            "the purifier is as high as can be, and the lower ring is one second short of a lap",
            "공기청정기가 가장 위에 있고, 아래쪽 바람이 한 바퀴를 돌기 1초 전에 끝남",
        ],
        make: || nearly_a_lap(MARGIN),
    },
];

/// With so much dust, and one ring as long as can be, the total still falls in the last second.
fn for_longest(size: [usize; 2]) -> Input {
    let amount = |at| JUDGED_DUST - uneven(at) % 97;
    Input::from_fn(size, MARGIN, JUDGED_SECONDS, amount)
}

/// Nothing spreads, and on the long ring only the dust of its first cell is left.
fn nearly_a_lap(purifier_row: usize) -> Input {
    Input::from_fn(LARGEST, purifier_row, LONGEST_RING - 1, |at| {
        1 + uneven(at) % 4
    })
}

fn uneven(Pos { row, col }: Pos) -> u32 {
    (31 * row + 17 * col + row * col) as u32
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::rules::{Ring, Room};
    use crate::{Solver, solve};

    fn most_on_a_cell(input: &Input) -> u64 {
        let mut most = 0;
        Room::watch(input, |played| {
            most = played
                .state
                .dust
                .cells()
                .iter()
                .copied()
                .fold(most, u32::max);
        });
        most.into()
    }

    #[test]
    fn the_last_second_of_each_changes_the_answer() {
        for extreme in EXTREMES {
            let mut input = (extreme.make)();
            let total = solve(&input).total;
            input.seconds -= 1;
            assert!(solve(&input).total > total, "{}", extreme.name);
        }
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the cells",
                measure: |input| input.dust.cells().len() as u64,
                most: Most::Legal(2500),
            },
            Quantity {
                name: "the rows more than columns",
                measure: |input| input.dust.height().saturating_sub(input.dust.width()) as u64,
                most: Most::Legal(44),
            },
            Quantity {
                name: "the columns more than rows",
                measure: |input| input.dust.width().saturating_sub(input.dust.height()) as u64,
                most: Most::Legal(44),
            },
            Quantity {
                name: "the seconds",
                measure: |input| input.seconds as u64,
                most: Most::Legal(1000),
            },
            Quantity {
                name: "the cells of the upper ring",
                measure: |input| Room::start(input).cells_of(Ring::Upper).len() as u64,
                most: Most::Legal(LONGEST_RING as u64),
            },
            Quantity {
                name: "the cells of the lower ring",
                measure: |input| Room::start(input).cells_of(Ring::Lower).len() as u64,
                most: Most::Legal(LONGEST_RING as u64),
            },
            // A 999 gives 4 * 199 and gets 4 * 200. From 1,000 on, a cell gives as much as any.
            Quantity {
                name: "the dust on one cell",
                measure: most_on_a_cell,
                most: Most::Legal(1003),
            },
            // 2,498 full cells, of which the first second takes two.
            Quantity {
                name: "the answer",
                measure: |input| solve(input).total as u64,
                most: Most::Legal(2_496_000),
            },
        ]);
    }
}
