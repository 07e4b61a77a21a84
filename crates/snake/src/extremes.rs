//! The games that take a count as far as it goes.

use gridkit::Pos;
use gridkit::cli::Extreme;

use crate::input::{Input, JUDGED_COUNT, JUDGED_SECOND, Order, Turn};

const SIDE: usize = 100;
/// The last row or column, and the seconds from one corner to the next.
const LAST: usize = SIDE - 1;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "longest-game",
        about: [
            "a snake of length 101 runs along the edge until second 10,000",
            "길이 101인 뱀이 10,000초까지 가장자리를 따라 움직임",
        ],
        make: longest_game,
    },
    Extreme {
        name: "widest-loop",
        about: [
            "a snake of length 100 hits its tail by the far corner",
            "길이 100인 뱀이 오른쪽 아래 구석에서 자기 꼬리에 부딪힘",
        ],
        make: || loop_in_the_corner(99),
    },
    Extreme {
        name: "widest-miss",
        about: [
            "a snake of length 99 enters the cell that its tail has just left",
            "길이 99인 뱀이 꼬리가 방금 떠난 칸으로 들어감",
        ],
        make: || loop_in_the_corner(98),
    },
    Extreme {
        name: "all-left",
        about: [
            "99 left turns in a row, one in every second",
            "매초 왼쪽으로 99번 연달아 회전함",
        ],
        make: all_left,
    },
    Extreme {
        name: "late-orders",
        about: [
            "all 100 orders come after the crash, the last at second 10,000",
            "방향 변환 100개가 모두 게임이 끝난 뒤에 있고, 마지막은 10,000초임",
        ],
        make: late_orders,
    },
];

fn orders(seconds: impl IntoIterator<Item = usize>, turn: Turn) -> Vec<Order> {
    let order = |second| Order { second, turn };
    seconds.into_iter().map(order).collect()
}

/// Each of the 101 straight runs is as long as the board allows.
fn longest_game() -> Input {
    let top_row = (1..SIDE).map(|col| Pos::new(0, col));
    Input {
        side: SIDE,
        apples: top_row.chain([Pos::new(LAST, LAST)]).collect(),
        orders: orders((1..=JUDGED_COUNT).map(|run| run * LAST), Turn::Right),
    }
}

/// The snake comes down the last column, and goes round a loop of 100 cells in the last two rows, where it
/// has so many `meals`. The apples on the diagonal are out of its way, and come first in the list.
fn loop_in_the_corner(meals: usize) -> Input {
    let spare = (1..=JUDGED_COUNT - meals).map(|at| Pos::new(at, at));
    let out = (SIDE / 2..SIDE).rev().map(|col| Pos::new(LAST, col));
    let back = (SIDE / 2..LAST).map(|col| Pos::new(LAST - 1, col));
    let far_end = 2 * LAST + LAST / 2;
    Input {
        side: SIDE,
        apples: spare.chain(out.chain(back).take(meals)).collect(),
        orders: orders([LAST, 2 * LAST, far_end, far_end + 1], Turn::Right),
    }
}

/// A direction that is counted down, and never brought back into range, gets as low as it can.
fn all_left() -> Input {
    Input {
        side: 3,
        apples: vec![Pos::new(1, 2), Pos::new(0, 2)],
        orders: [
            orders([1], Turn::Right),
            orders(2..=JUDGED_COUNT, Turn::Left),
        ]
        .concat(),
    }
}

fn late_orders() -> Input {
    let first = JUDGED_SECOND + 1 - JUDGED_COUNT;
    Input {
        side: SIDE,
        apples: Vec::new(),
        orders: orders(first..=JUDGED_SECOND, Turn::Right),
    }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::rules::Game;
    use crate::{Solver, solve};

    fn last_state(input: &Input) -> Game {
        Game::watch(input, |_| {})
    }

    fn turns_made(input: &Input, turn: Turn) -> u64 {
        let obeyed = &input.orders[..last_state(input).obeyed];
        obeyed.iter().filter(|order| order.turn == turn).count() as u64
    }

    /// From the head to the part that it has hit, or 0.
    fn cells_of_the_loop(input: &Input) -> u64 {
        let game = last_state(input);
        let hit = game.body.iter().rposition(|&part| part == game.head());
        hit.unwrap_or(0) as u64
    }

    #[test]
    fn one_apple_decides_whether_the_widest_loop_closes() {
        assert_eq!(solve(&loop_in_the_corner(99)).second, 297);
        assert_eq!(solve(&loop_in_the_corner(98)).second, 298);
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the side",
                measure: |input| input.side as u64,
                most: Most::Legal(100),
            },
            Quantity {
                name: "the snake's length",
                measure: |input| solve(input).meals.len() as u64 + 1,
                most: Most::Legal(101),
            },
            // A loop on a grid has an even number of cells.
            Quantity {
                name: "the loop that a crash closes",
                measure: cells_of_the_loop,
                most: Most::Legal(100),
            },
            Quantity {
                name: "the right turns",
                measure: |input| turns_made(input, Turn::Right),
                most: Most::Legal(100),
            },
            // A first turn to the left leads off the board.
            Quantity {
                name: "the left turns",
                measure: |input| turns_made(input, Turn::Left),
                most: Most::Legal(99),
            },
            Quantity {
                name: "the orders that have no effect",
                measure: |input| (input.orders.len() - last_state(input).obeyed) as u64,
                most: Most::Legal(100),
            },
            Quantity {
                name: "an order's time",
                measure: |input| input.orders.last().map_or(0, |order| order.second as u64),
                most: Most::Legal(10_000),
            },
            // 101 runs of 99 cells, and the step off the board.
            Quantity {
                name: "the answer",
                measure: |input| solve(input).second as u64,
                most: Most::Legal(10_000),
            },
        ]);
    }
}
