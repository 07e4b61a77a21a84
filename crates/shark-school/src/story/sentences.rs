//! Why a student takes a seat, and how the scores add up.

use gridkit::cli::replay::Telling;
use gridkit::lang::{either, short_list};
use gridkit::{Pos, tr};
use itertools::Itertools;

use crate::input::Student;
use crate::rules::{Classroom, Event, Outcome, points};

/// Of a longer tie, the other seats are only counted.
const MOST_LISTED: usize = 6;

pub(super) fn tell_choice(event: &Event, telling: &mut Telling) {
    let Event { liked, free, .. } = *event;
    let Student { number, likes } = event.student;
    let likes = likes.iter().unique().join(", ");
    telling.say(tr!("Student {number} likes {likes}."
        "{number}번 학생이 좋아하는 학생은 {likes}번입니다."));
    telling.say(tr!("Rule 1, most liked neighbours ({liked}): {}"
        "규칙 1, 좋아하는 학생과 가장 많이 인접한 자리({liked}명): {}",
        winner_or_tie(&event.most_liked)));
    if event.deciding_rule() >= 2 {
        telling.say(tr!("Rule 2, most free neighbours ({free}): {}"
            "규칙 2, 인접한 빈자리가 가장 많은 자리({free}개): {}",
            winner_or_tie(&event.most_free)));
    }
    if event.deciding_rule() == 3 {
        telling.say(tr!("Rule 3, lowest row and then column: {}"
            "규칙 3, 가장 위쪽 행에서 가장 왼쪽 자리: {}", winner_or_tie(&[event.seat])));
    }
    if liked == 0 && free == 0 {
        telling.stress(either(
            "No seat has a liked or a free neighbour, yet one must be chosen.",
            "좋아하는 학생이나 빈자리와 인접한 자리가 없지만, 그래도 한 자리를 골라야 합니다.",
        ));
    } else if liked >= 3 {
        telling.stress(tr!("The seat touches {liked} liked students."
            "이 자리는 좋아하는 학생 {liked}명과 인접합니다."));
    }
}

fn winner_or_tie(seats: &[Pos]) -> String {
    let listed = short_list(seats.iter(), MOST_LISTED, " ", "곳");
    match seats.len() {
        1 => tr!("{listed} wins." "{listed} 자리로 정해집니다."),
        ..=MOST_LISTED => tr!("{listed} tie." "{listed} 자리가 동점입니다."),
        _ => tr!("{listed} tie." "{listed}이 동점입니다."),
    }
}

pub(super) fn tell_scores(room: &Classroom, outcome: &Outcome, telling: &mut Telling) {
    let mut students_beside = [0; 5];
    for seat in room.seating.positions() {
        students_beside[room.favourites_beside(seat)] += 1;
    }
    let subtotal = |liked: usize| students_beside[liked] * points(liked);
    let sum = (0..students_beside.len()).map(subtotal).join(" + ");
    telling.stress(tr!("Everyone sits. The scores add up to {sum} = {}."
        "모두 앉았습니다. 만족도의 합은 {sum} = {}입니다.", outcome.satisfaction));
    for (liked, students) in students_beside.iter().enumerate() {
        telling.stress(
            tr!("Students beside {liked} liked: {students} × {} points = {}."
            "좋아하는 학생 {liked}명과 인접: {students}명 × {}점 = {}점",
            points(liked), subtotal(liked)),
        );
    }
}
