//! The room, with the counts of each seat that was free, or in the end with the scores.

use gridkit::cli::replay::{Cell, Key, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::rules::Rules;
use gridkit::{Pos, tr};
use itertools::Itertools;

use crate::rules::{Classroom, Event, FREE, points};

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Faint "7" "a seated student" "앉아 있는 학생",
        Focus "7" "the student who has just sat down" "방금 앉은 학생",
        Solid "7" "a student whom they like" "방금 앉은 학생이 좋아하는 학생",
        Empty "0" "a free seat" "빈자리",
        Candidate "0" "a runner-up: a free seat that tied with the winner until the rule that decided"
            "마지막까지 동점이었다가 밀린 빈자리",
    }
}

pub(super) fn panel(moment: Moment<'_, Classroom, Event>) -> Panel<'_> {
    let (before, room) = (moment.before, moment.state);
    let title = either("room", "교실");
    let Some(event) = moment.events.first() else {
        return Panel::of(title, &room.seating, |_, _| Cell::new(Style::Empty, FREE));
    };
    if room.is_over() {
        let cell = move |seat, &number: &u32| {
            student_cell(room, event, number).note(points(room.favourites_beside(seat)))
        };
        return Panel::of(title, &room.seating, cell).notes(either("score", "만족도"), ".");
    }
    let cell = move |seat, &number: &u32| match number {
        FREE => losing_cell(before, event, seat),
        _ if seat == event.seat => {
            student_cell(room, event, number).note(format_args!("{}/{}", event.liked, event.free))
        }
        _ => student_cell(room, event, number),
    };
    let counts = either(
        "liked/free neighbours",
        "상하좌우의 좋아하는 학생 수 / 빈자리 수",
    );
    Panel::of(title, &room.seating, cell).notes(counts, ".")
}

fn student_cell(room: &Classroom, event: &Event, number: u32) -> Cell {
    let style = if number == event.student.number {
        Style::Focus
    } else if event.student.likes.contains(&number) {
        Style::Solid
    } else {
        Style::Faint
    };
    let step = room.turn_of(number) + 1;
    let likes = room.student(number).likes.into_iter().format(", ");
    let detail = tr!("student {number}, seated in step {step}, likes {likes}"
        "{number}번 학생, {step}단계에 앉음, 좋아하는 학생: {likes}");
    Cell::new(style, number).group(1).detail(detail)
}

/// A seat that stays free, with the counts that the student saw `before` sitting down.
fn losing_cell(before: &Classroom, event: &Event, seat: Pos) -> Cell {
    let liked = before.liked_neighbours(seat, event.student);
    let free = before.free_neighbours(seat);
    let (lost_on, detail) = if liked < event.liked {
        let detail = tr!("a free seat that lost on rule 1, with {liked} liked neighbours against {}"
            "빈자리, 규칙 1에서 밀림 (좋아하는 학생 {liked}명과 인접, 뽑힌 자리는 {}명)", event.liked);
        (1, detail)
    } else if free < event.free {
        let detail = tr!("a free seat that lost on rule 2, with {free} free neighbours against {}"
            "빈자리, 규칙 2에서 밀림 (인접한 빈자리 {free}개, 뽑힌 자리는 {}개)", event.free);
        (2, detail)
    } else {
        let detail = tr!("a free seat that lost on rule 3, since it comes later by row and then column"
            "빈자리, 규칙 3에서 밀림 (행 번호가 더 크거나, 같은 행에서 열 번호가 더 큼)");
        (3, detail)
    };
    let is_runner_up = lost_on > 1 && lost_on == event.deciding_rule();
    let style = if is_runner_up {
        Style::Candidate
    } else {
        Style::Empty
    };
    Cell::new(style, FREE)
        .note(format_args!("{liked}/{free}"))
        .detail(detail)
}
