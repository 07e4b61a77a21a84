//! The rules as they read. In each round one student looks at every seat, so a class takes O(N⁴).

use std::sync::Arc;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Grid, Pos, phases};
use itertools::Itertools;

use crate::input::{Input, Student};

/// What a seat holds while nobody sits on it.
pub(crate) const FREE: u32 = 0;

/// An `Arc` lets all copies of a classroom share a list that never changes.
#[derive(Clone)]
pub(crate) struct Classroom {
    /// The number of the student on each seat.
    pub(crate) seating: Grid<u32>,
    /// In the order in which they come.
    pub(crate) students: Arc<Vec<Student>>,
    /// For each student's number, how many come before that student.
    turns: Arc<Vec<u32>>,
    pub(crate) turns_done: usize,
}

/// A student has sat down.
pub(crate) struct Event {
    pub(crate) student: Student,
    pub(crate) seat: Pos,
    /// How many neighbours of that seat are liked, and how many are free.
    pub(crate) liked: usize,
    pub(crate) free: usize,
    /// The seats that were left after rule 1, and after rule 2, row by row.
    pub(crate) most_liked: Vec<Pos>,
    pub(crate) most_free: Vec<Pos>,
}

/// Where everyone sits, and how they like it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The number of the student on each seat.
    pub seating: Grid<u32>,
    /// The sum of all scores: the answer.
    pub satisfaction: u64,
}

impl Rules for Classroom {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![take_seat];

    /// Every seat is free.
    fn start(input: &Input) -> Self {
        let mut turns = vec![0; input.students.len() + 1];
        for (turn, student) in (0..).zip(input.students.iter()) {
            turns[student.number as usize] = turn;
        }
        Self {
            seating: Grid::new(input.side, input.side, FREE),
            students: Arc::clone(&input.students),
            turns: Arc::new(turns),
            turns_done: 0,
        }
    }

    fn is_over(&self) -> bool {
        self.turns_done == self.students.len()
    }

    /// Once everyone sits, each student scores by the favourites beside them.
    fn score(&self) -> Outcome {
        let mut satisfaction = 0;
        for seat in self.seating.find_all(|&number| number != FREE) {
            satisfaction += points(self.favourites_beside(seat));
        }
        Outcome {
            seating: self.seating.clone(),
            satisfaction,
        }
    }
}

/// The next student takes a free seat:
///
/// 1. one with the most liked neighbours;
/// 2. of those, one with the most free neighbours;
/// 3. of those, the one in the lowest row, and then in the lowest column.
pub(crate) fn take_seat(room: &mut Classroom, log: &mut Log<Event>) {
    let student = room.students[room.turns_done];

    // `max_set_by_key` keeps all that tie for the most.
    let most_liked = room
        .free_seats()
        .max_set_by_key(|&seat| room.liked_neighbours(seat, student));
    let most_free = most_liked
        .iter()
        .copied()
        .max_set_by_key(|&seat| room.free_neighbours(seat));
    // The seats are listed row by row, so rule 3 takes the first.
    let seat = most_free[0];

    log.push(Event {
        student,
        seat,
        liked: room.liked_neighbours(seat, student),
        free: room.free_neighbours(seat),
        most_liked,
        most_free,
    });
    room.seating[seat] = student.number;
    room.turns_done += 1;
}

/// What a student scores beside so many favourites.
pub(crate) fn points(favourites: usize) -> u64 {
    match favourites {
        0 => 0,
        1 => 1,
        2 => 10,
        3 => 100,
        _ => 1000,
    }
}

impl Classroom {
    /// Row by row, each from the left.
    pub(crate) fn free_seats(&self) -> impl Iterator<Item = Pos> {
        self.seating
            .positions()
            .filter(|&seat| self.seating[seat] == FREE)
    }

    /// How many of the seats that share an edge with `seat` hold a favourite of `student`.
    pub(crate) fn liked_neighbours(&self, seat: Pos, student: Student) -> usize {
        self.seating
            .neighbours(seat)
            .filter(|&next| student.likes.contains(&self.seating[next]))
            .count()
    }

    /// How many of the seats that share an edge with `seat` are free. A wall is not a seat.
    pub(crate) fn free_neighbours(&self, seat: Pos) -> usize {
        self.seating
            .neighbours(seat)
            .filter(|&next| self.seating[next] == FREE)
            .count()
    }

    /// How many of their favourites the student on `seat` has as neighbours.
    pub(crate) fn favourites_beside(&self, seat: Pos) -> usize {
        self.liked_neighbours(seat, self.student(self.seating[seat]))
    }

    pub(crate) fn student(&self, number: u32) -> Student {
        self.students[self.turn_of(number)]
    }

    /// From 0.
    pub(crate) fn turn_of(&self, number: u32) -> usize {
        self.turns[number as usize] as usize
    }
}
