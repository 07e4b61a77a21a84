//! The rooms that take a count as far as it goes. A search found one more, the fixture `most-moves`,
//! in which the robot backs up nearly as often as it advances.

use gridkit::cli::Extreme;
use gridkit::{Dir, Pos};

use crate::input::{Input, Robot};

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "whole-floor",
        about: [
            "the robot cleans all 2304 cells of the largest room",
            "가장 큰 방의 빈칸 2304개를 모두 청소함",
        ],
        make: || empty_room(50, 50, Pos::new(48, 48), Dir::Right),
    },
    Extreme {
        name: "one-row",
        about: [
            "the robot backs up along the whole of the longest row",
            "가장 긴 가로 통로를 끝에서 끝까지 후진함",
        ],
        make: || empty_room(3, 50, Pos::new(1, 2), Dir::Left),
    },
    Extreme {
        name: "one-column",
        about: [
            "the robot backs up along the whole of the longest column",
            "가장 긴 세로 통로를 끝에서 끝까지 후진함",
        ],
        make: || empty_room(50, 3, Pos::new(47, 1), Dir::Down),
    },
];

fn empty_room(height: usize, width: usize, at: Pos, facing: Dir) -> Input {
    Input::walled(height, width, Robot { at, facing }, |_| false)
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::rules::{Event, Room};
    use crate::{Solver, solve};

    #[derive(Default)]
    struct Moves {
        forward: u64,
        back: u64,
        most_back_in_a_row: u64,
    }

    fn moves(input: &Input) -> Moves {
        let (mut moves, mut in_a_row) = (Moves::default(), 0);
        Room::watch(input, |played| match played.events.last() {
            Some(Event::Advanced { .. }) => {
                moves.forward += 1;
                in_a_row = 0;
            }
            Some(Event::BackedUp { .. }) => {
                moves.back += 1;
                in_a_row += 1;
                moves.most_back_in_a_row = moves.most_back_in_a_row.max(in_a_row);
            }
            _ => {}
        });
        moves
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the rows",
                measure: |input| input.cells.height() as u64,
                most: Most::Legal(50),
            },
            Quantity {
                name: "the columns",
                measure: |input| input.cells.width() as u64,
                most: Most::Legal(50),
            },
            Quantity {
                name: "the robot's first row",
                measure: |input| input.robot.at.row as u64,
                most: Most::Legal(48),
            },
            Quantity {
                name: "the robot's first column",
                measure: |input| input.robot.at.col as u64,
                most: Most::Legal(48),
            },
            // 48 × 48, every cell inside the walls.
            Quantity {
                name: "the answer",
                measure: |input| solve(input).cleaned as u64,
                most: Most::Legal(2304),
            },
            Quantity {
                name: "the moves back in a row",
                measure: |input| moves(input).most_back_in_a_row,
                most: Most::Legal(47),
            },
            Quantity {
                name: "the moves back",
                measure: |input| moves(input).back,
                most: Most::Found(1499),
            },
            // A solution that calls itself for each move goes this deep.
            Quantity {
                name: "the moves",
                measure: |input| moves(input).forward + moves(input).back,
                most: Most::Found(3071),
            },
        ]);
    }
}
