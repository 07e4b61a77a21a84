//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::cli::replay;
use gridkit::lang::either;
use gridkit::{Dir, tr};

use super::routes::{reached_twice, routes};
use crate::input::{FACINGS, MAX_ROUNDS};
use crate::rules::{Event, House, Outcome, Reached};

type Clue = replay::Clue<House, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    let mut clues = of_the_air();
    clues.extend([
        Clue::on_event(
            either("a wall keeps two cells from mixing", "벽이 온도 조절을 막는"),
            |_, event| matches!(event, Event::HeldByWall { .. }),
        ),
        Clue::on_event(
            either("a corner cools", "꼭짓점 칸의 온도가 내려가는"),
            |house, event| matches!(*event, Event::Cooled { at } if house.outer_lines_through(at) == 2),
        ),
        Clue::at_the_end(
            either("the grid is not square", "행과 열의 수가 다른"),
            |house, _| house.walls.height() != house.walls.width(),
        ),
        Clue::at_the_end(
            either("several cells are watched", "조사하는 칸이 여럿인"),
            |house, _| house.watched.len() > 1,
        ),
        Clue::at_the_end(
            either("the test ends with a watched cell at exactly K", "조사하는 칸의 온도가 정확히 K인 채로 끝나는"),
            |house, _| house.is_warm_enough && house.watched.iter().any(|&at| house.temperatures[at] == house.target),
        ),
        Clue::at_the_end(
            either("the test ends in round 100", "정확히 100번째 턴에 끝나는"),
            |_, outcome| outcome.answer == MAX_ROUNDS,
        ),
        Clue::at_the_end(
            either("100 rounds are not enough", "100턴 안에 끝나지 않는"),
            |house, _| !house.is_warm_enough,
        ),
    ]);
    clues.extend(FACINGS.map(|facing| {
        Clue::at_the_end(
            tr!("a heater faces {}" "{}을 향한 온풍기가 있는", facing.word()),
            move |house, _| house.heaters.iter().any(|heater| heater.facing == facing),
        )
    }));
    clues
}

fn of_the_air() -> Vec<Clue> {
    vec![
        on_air(
            either(
                "a wall stops air that goes straight ahead",
                "정면으로 가는 바람이 벽에 막히는",
            ),
            |house, ahead, air| {
                routes(house, ahead, air)
                    .iter()
                    .any(|it| it.wall.is_some() && !it.is_diagonal())
            },
        ),
        on_air(
            either(
                "a wall stops air on a diagonal",
                "대각선 바람이 벽에 막히는",
            ),
            |house, ahead, air| {
                routes(house, ahead, air)
                    .iter()
                    .any(|it| it.wall.is_some() && it.is_diagonal())
            },
        ),
        on_air(
            either(
                "a heater's air has several routes to a cell",
                "한 온풍기의 바람이 여러 경로로 같은 칸에 닿는",
            ),
            |house, ahead, air| !reached_twice(&routes(house, ahead, air), air).is_empty(),
        ),
        on_air(
            either(
                "several heaters warm one cell",
                "여러 온풍기의 바람이 겹치는",
            ),
            |house, _, air| air.iter().any(|it| house.temperatures[it.at] > it.strength),
        ),
        on_air(
            either(
                "air enters a heater's cell",
                "바람이 온풍기가 있는 칸에 닿는",
            ),
            |house, _, air| {
                air.iter()
                    .any(|it| house.heaters.iter().any(|heater| heater.at == it.at))
            },
        ),
    ]
}

/// The air is the same in every round, so only the first is looked at.
fn on_air(words: &str, applies: fn(&House, Dir, &[Reached]) -> bool) -> Clue {
    Clue::on_event(
        words,
        move |house, event| matches!(event, Event::Blew { heater, air } if house.chocolates == 0 && applies(house, heater.facing, air)),
    )
}
