//! The situations that `judge` can name.

use gridkit::cli::replay;
use gridkit::lang::either;
use gridkit::tr;

use crate::rules::{Classroom, Event, Outcome, points};

type Clue = replay::Clue<Classroom, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    let of_choices = [
        Clue::on_event(
            either(
                "a student finds no seat with a liked or a free neighbour",
                "상하좌우에 좋아하는 학생도 빈자리도 없는 자리만 남는",
            ),
            |_, event| event.liked == 0 && event.free == 0,
        ),
        Clue::on_event(
            either(
                "a student chooses a seat beside three or four favourites",
                "좋아하는 학생 3명 이상과 인접한 자리를 고르는",
            ),
            |_, event| event.liked >= 3,
        ),
        Clue::on_event(
            either(
                "rule 2 decides among seats beside two favourites or more",
                "좋아하는 학생 2명 이상과 인접한 자리끼리 빈자리 수로 순위가 갈리는",
            ),
            |_, event| event.liked >= 2 && event.most_liked.len() > event.most_free.len(),
        ),
        Clue::on_event(
            either(
                "the column decides among seats beside favourites",
                "좋아하는 학생과 인접한 자리끼리 열 번호로 순위가 갈리는",
            ),
            |_, event| {
                event.liked > 0
                    && matches!(event.most_free[..], [first, second, ..] if first.row == second.row)
            },
        ),
        Clue::on_event(
            either(
                "the row decides among seats beside favourites",
                "좋아하는 학생과 인접한 자리끼리 행 번호로 순위가 갈리는",
            ),
            |_, event| {
                event.liked > 0
                    && matches!(event.most_free[..], [first, second, ..] if first.row != second.row)
            },
        ),
    ];
    let of_scores = (0..=4).map(someone_ends_beside);
    of_choices.into_iter().chain(of_scores).collect()
}

fn someone_ends_beside(favourites: usize) -> Clue {
    let score = points(favourites);
    Clue::at_the_end(
        tr!("a student scores {score}" "만족도가 {score}점인 학생이 있는"),
        move |room, _| {
            let mut seats = room.seating.positions();
            seats.any(|seat| room.favourites_beside(seat) == favourites)
        },
    )
}
