//! The rules as they read: every student looks at every seat, in O(N⁴).

use std::cmp::Reverse;

use gridkit::{Grid, Pos};

use crate::input::Student;
use crate::{Input, Outcome};

const FREE: u32 = 0;

/// Seats the class, slowly.
pub fn solve(input: &Input) -> Outcome {
    let mut seating = Grid::new(input.side, input.side, FREE);
    let mut seats = Vec::new();
    for student in &input.students {
        let seat = seating
            .positions()
            .filter(|&seat| seating[seat] == FREE)
            .max_by_key(|&seat| {
                (liked(&seating, seat, student), free(&seating, seat), Reverse(seat))
            })
            .expect("a seat for every student");
        seating[seat] = student.number;
        seats.push(seat);
    }

    let score = |(student, seat)| match liked(&seating, seat, student) {
        0 => 0,
        1 => 1,
        2 => 10,
        3 => 100,
        _ => 1000,
    };
    let satisfaction = input.students.iter().zip(seats).map(score).sum();
    Outcome { seating, satisfaction }
}

fn liked(seating: &Grid<u32>, seat: Pos, student: &Student) -> usize {
    seating.neighbours(seat).filter(|&next| student.likes.contains(&seating[next])).count()
}

fn free(seating: &Grid<u32>, seat: Pos) -> usize {
    seating.neighbours(seat).filter(|&next| seating[next] == FREE).count()
}
