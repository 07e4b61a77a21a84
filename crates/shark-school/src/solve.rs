//! The fast solution, in O(N²).
//!
//! One liked neighbour beats any number of free ones. So if a free seat touches a liked student,
//! the winner is among the at most 16 seats around the four, and the rest of the room is irrelevant:
//!
//! ```text
//! . 1 . .      A and B are liked. The numbers are each seat's liked neighbours,
//! 1 A 2 .      and no other seat has any.
//! . 2 B 1
//! ```
//!
//! Otherwise only rules 2 and 3 are left, and the [`Room`] keeps their winner up to date.

use std::cmp::Reverse;

use gridkit::Grid;

use crate::input::Input;
use crate::room::Room;
use crate::rules::Outcome;

/// What a student with 0 to 4 liked neighbours scores.
const SCORES: [u64; 5] = [0, 1, 10, 100, 1000];

/// Seats the class.
pub fn solve(input: &Input) -> Outcome {
    let mut room = Room::new(input.side);
    let mut seat_of = vec![room.hallway(); input.students.len() + 1];
    for student in input.students.iter() {
        let liked = student.likes.map(|other| seat_of[other as usize]);
        let candidates = liked
            .into_iter()
            .flat_map(|seat| room.free_seats_beside(seat));
        let best = candidates.max_by_key(|&seat| {
            (
                room.count_beside(seat, liked),
                room.free_neighbours(seat),
                Reverse(seat),
            )
        });
        let seat = best.unwrap_or_else(|| room.roomiest_seat());
        room.take(seat);
        seat_of[student.number as usize] = seat;
    }

    let mut outcome = Outcome {
        seating: Grid::new(input.side, input.side, 0),
        satisfaction: 0,
    };
    for student in input.students.iter() {
        let seat = seat_of[student.number as usize];
        let liked = student.likes.map(|other| seat_of[other as usize]);
        outcome.seating[room.pos(seat)] = student.number;
        outcome.satisfaction += SCORES[room.count_beside(seat, liked)];
    }
    outcome
}
