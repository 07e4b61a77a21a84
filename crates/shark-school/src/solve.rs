//! The fast solution, in O(N²).
//!
//! One liked neighbour beats any number of free ones. So if a free seat touches a liked student,
//! the winner is among the at most 16 seats around the four, and the rest of the room is irrelevant:
//!
//! ```text
//! . 1 . .      A and B are liked. Each adds one to the seats around them,
//! 1 A 2 .      and the highest count wins.
//! . 2 B 1
//! ```
//!
//! Otherwise only rules 2 and 3 are left, and the [`Room`] keeps their winner up to date.

use std::hint::black_box;

use gridkit::{Grid, Slot};

use crate::Input;
use crate::input::Student;
use crate::room::Room;

/// What a student with 0 to 4 liked neighbours scores.
pub(crate) const SCORES: [u64; 5] = [0, 1, 10, 100, 1000];

/// Where everyone sits, and how they like it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The number of the student on each seat.
    pub seating: Grid<u32>,
    /// The sum of all scores: the answer.
    pub satisfaction: u64,
}

/// Seats the class.
pub fn solve(input: &Input) -> Outcome {
    let mut room = Room::new(input.side);
    let mut seat_of = vec![room.hallway(); input.students.len() + 1];
    for (turn, student) in input.students.iter().enumerate() {
        prefetch(&input.students, turn, &seat_of);
        let liked = liked_seats(student, &seat_of);
        let seat = room.best_seat_beside(liked).unwrap_or_else(|| room.roomiest_seat());
        room.take(seat);
        seat_of[student.number as usize] = seat;
    }

    let mut seating = Grid::new(input.side, input.side, 0);
    for (number, &seat) in (1..).zip(&seat_of[1..]) {
        seating[room.pos(seat)] = number;
    }
    let scores = input.students.iter().enumerate().map(|(turn, student)| {
        prefetch(&input.students, turn, &seat_of);
        SCORES[room.count_beside(seat_of[student.number as usize], liked_seats(student, &seat_of))]
    });
    Outcome { seating, satisfaction: scores.sum() }
}

/// Likes are a set, so a repeat turns into number 0, who never leaves the hallway.
fn liked_seats(student: &Student, seat_of: &[Slot]) -> [Slot; 4] {
    let [a, b, c, d] = student.likes;
    let unless = |repeated: bool, liked: u32| if repeated { 0 } else { liked };
    [
        a,
        unless(b == a, b),
        unless((c == a) | (c == b), c),
        unless((d == a) | (d == b) | (d == c), d),
    ]
    .map(|liked| seat_of[liked as usize])
}

/// Changes nothing. Now and then it reads the seats that the next students will ask for, so that a
/// class too large for the cache waits for memory once and not once a student.
fn prefetch(students: &[Student], turn: usize, seat_of: &[Slot]) {
    const AHEAD: usize = 64;
    if turn.is_multiple_of(AHEAD) {
        for &Student { number, likes } in students[turn..].iter().take(AHEAD) {
            black_box((seat_of[number as usize], likes.map(|liked| seat_of[liked as usize])));
        }
    }
}
