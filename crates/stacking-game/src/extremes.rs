//! The games that take a count as far as it goes. A search found a game of more than 1,001 turns on
//! [`LARGEST_BOARD`], and the two late endings are that game, started 1,000 and 1,001 turns before its end.
//! The kind `late` has such a pair with four pieces on a side of 4.

use gridkit::cli::Extreme;

use crate::input::Input;

const LARGEST_BOARD: &str = "
    0 0 0 0 0 0 0 0 2 0 0 2
    2 1 0 0 0 0 0 2 0 0 0 0
    0 1 0 0 0 0 0 0 0 0 0 0
    1 0 1 0 0 1 0 0 0 0 2 0
    1 0 0 0 0 0 1 1 0 0 0 0
    0 1 0 2 2 0 1 0 0 0 0 0
    0 1 2 0 2 0 1 0 0 0 2 0
    0 2 0 0 0 1 0 0 0 0 1 0
    2 0 0 2 0 0 0 0 0 0 0 0
    1 2 0 0 0 1 0 0 1 0 2 0
    0 0 2 0 1 0 0 0 1 0 0 1
    0 1 0 0 2 2 0 1 1 0 1 0
";

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "ends-in-turn-1000",
        about: [
            "ten pieces on the largest board, and the largest answer",
            "가장 큰 체스판에서 말 10개로 1,000번째 턴에 끝남",
        ],
        make: || {
            on_largest_board(
                "1 2 2  2 10 2  9 12 3  4 9 2  11 4 3  9 10 4  2 2 2  7 9 2  5 5 4  10 5 3",
            )
        },
    },
    Extreme {
        name: "ends-in-turn-1001",
        about: [
            "all 10,000 moves are made, and the end would come one turn too late",
            "1,001번째 턴에야 말이 4개 쌓여서 정답이 -1임",
        ],
        make: || {
            on_largest_board(
                "1 3 2  2 11 2  10 12 3  4 10 1  12 4 4  8 10 4  2 3 2  7 10 1  4 5 4  11 5 4",
            )
        },
    },
    Extreme {
        name: "six-high",
        about: [
            "three pieces land on three in the last cell of the largest board",
            "가장 큰 체스판의 마지막 칸에서 말 3개 위에 3개가 올라감",
        ],
        make: six_high,
    },
];

fn on_largest_board(pieces: &str) -> Input {
    ten_pieces(LARGEST_BOARD, pieces)
}

/// Piece 6 carries 5 onto piece 10 at (12,12). Pieces 7 and 8 step onto piece 9 above it, which then
/// goes down. Pieces 1 to 4 are far away.
fn six_high() -> Input {
    let pieces = "1 1 1  2 1 1  3 1 1  4 1 1  12 10 1  12 11 1  10 12 4  11 11 1  11 12 4  12 12 2";
    ten_pieces(&"0 ".repeat(12 * 12), pieces)
}

fn ten_pieces(board: &str, pieces: &str) -> Input {
    let text = format!("12 10 {board} {pieces}");
    text.parse().expect("a legal input")
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::rules::{Event, Game};
    use crate::solve::play;
    use crate::{Solver, solve};

    fn most_in_an_event(input: &Input, measure: fn(&Event) -> usize) -> u64 {
        let mut most = 0;
        Game::watch(input, |played| {
            most = played.events.iter().map(measure).fold(most, usize::max);
        });
        most as u64
    }

    #[test]
    fn the_late_endings_are_on_either_side_of_the_limit() {
        let last_turn = |index: usize| play(&(EXTREMES[index].make)(), 2000).last_turn;
        assert_eq!([0, 1].map(last_turn), [Some(1000), Some(1001)]);
    }

    #[test]
    fn six_high_stacks_six_in_the_last_cell() {
        let game = Game::watch(&six_high(), |_| {});
        assert_eq!(game.stacks.cells().last().map(Vec::len), Some(6));
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the side",
                measure: |input| input.colours.height() as u64,
                most: Most::Legal(12),
            },
            Quantity {
                name: "the pieces",
                measure: |input| input.pieces.len() as u64,
                most: Most::Legal(10),
            },
            Quantity {
                name: "the moves",
                measure: |input| solve(input).moves as u64,
                most: Most::Legal(10_000),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).last_turn.unwrap_or(0) as u64,
                most: Most::Legal(1000),
            },
            // This and the next: a stack of four would have ended the game.
            Quantity {
                name: "the pieces that move together",
                measure: |input| {
                    most_in_an_event(input, |event| match *event {
                        Event::Lifted { count, .. } => count,
                        _ => 0,
                    })
                },
                most: Most::Legal(3),
            },
            Quantity {
                name: "the pieces on one cell",
                measure: |input| {
                    most_in_an_event(input, |event| match *event {
                        Event::Counted { height, .. } => height,
                        _ => 0,
                    })
                },
                most: Most::Legal(6),
            },
        ]);
    }
}
