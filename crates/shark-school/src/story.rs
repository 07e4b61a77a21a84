//! The sentences, the pictures and the clues of a class. There is a step for each student.

mod clues;
mod picture;
mod sentences;

use gridkit::cli::replay::{self, Clue, Frame, Holds, Key, PhaseTitle, Story, Telling};
use gridkit::rules::Rules;
use gridkit::{Grid, Pos, tr};
use serde::Serialize;

use crate::rules::{Classroom, Event, Outcome, points};

type Moment<'a> = replay::Moment<'a, Classroom, Event>;

#[derive(Serialize)]
struct Json<'a> {
    room: &'a Grid<u32>,
    student: Option<u32>,
    likes: Option<[u32; 4]>,
    seat: Option<Pos>,
    candidates: Vec<Candidate>,
    rule: Option<u8>,
    scores: Option<Grid<u64>>,
}

/// A free seat, as the choosing student saw it.
#[derive(Serialize)]
struct Candidate {
    seat: Pos,
    liked: usize,
    free: usize,
}

impl Story<Event, Outcome> for Classroom {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        take_seat "a student takes a seat" "자리 정하기",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(round: Moment) -> String {
        let Event { student, seat, .. } = &round.events[0];
        tr!("student {} takes {seat}" "{}번 학생이 {seat} 자리에 앉음", student.number)
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(tr!("The room is empty. {} students wait for a seat."
            "교실은 비어 있습니다. 학생 {}명이 자리를 기다립니다.", self.students.len()));
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        for event in phase.events {
            sentences::tell_choice(event, telling);
        }
    }

    fn conclude(end: Moment, outcome: &Outcome, telling: &mut Telling) {
        sentences::tell_scores(end.state, outcome, telling);
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        frame
            .panel(picture::panel(moment))
            .follow(Holds::Labels, move |seat| moment.state.seating[seat])
    }

    fn json(moment: Moment) -> impl Serialize {
        let (before, room) = (moment.before, moment.state);
        let event = moment.events.first();
        let candidates = event.into_iter().flat_map(|event| {
            before.free_seats().map(|seat| Candidate {
                seat,
                liked: before.liked_neighbours(seat, event.student),
                free: before.free_neighbours(seat),
            })
        });
        let side = room.seating.height();
        let score = |seat| points(room.favourites_beside(seat));
        Json {
            room: &room.seating,
            student: event.map(|event| event.student.number),
            likes: event.map(|event| event.student.likes),
            seat: event.map(|event| event.seat),
            candidates: candidates.collect(),
            rule: event.map(Event::deciding_rule),
            scores: room.is_over().then(|| Grid::from_fn(side, side, score)),
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.students.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}

impl Event {
    /// The rule that left one seat.
    fn deciding_rule(&self) -> u8 {
        match (self.most_liked.len(), self.most_free.len()) {
            (1, _) => 1,
            (_, 1) => 2,
            _ => 3,
        }
    }
}
