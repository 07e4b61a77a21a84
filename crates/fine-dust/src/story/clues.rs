//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::cli::replay;
use gridkit::lang::either;
use gridkit::tr;

use crate::rules::{Event, Outcome, Ring, Room};

type Clue = replay::Clue<Room, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    let mut clues = vec![
        Clue::at_the_end(either("R and C differ", "R과 C가 다른"), |room, _| {
            room.dust.height() != room.dust.width()
        }),
        Clue::at_the_end(
            either("R is greater than C", "R이 C보다 큰"),
            |room, _| room.dust.height() > room.dust.width(),
        ),
        Clue::at_the_end(
            either("C is greater than R", "C가 R보다 큰"),
            |room, _| room.dust.width() > room.dust.height(),
        ),
        Clue::at_the_end(
            either(
                "the two rings differ in size",
                "위쪽과 아래쪽 바람의 경로 길이가 다른",
            ),
            |room, _| 2 * (room.purifier_row + 1) != room.dust.height(),
        ),
        Clue::at_the_end(either("T is 2 or more", "T가 2 이상인"), |room, _| {
            room.seconds_passed > 1
        }),
        Clue::on_event(
            either("some dust spreads", "확산이 일어나는"),
            |_, event| matches!(event, Event::Spread { .. }),
        ),
        Clue::on_event(
            either(
                "a cell with exactly 5 spreads",
                "양이 정확히 5인 칸이 확산되는",
            ),
            |_, event| matches!(event, Event::Spread { amount: 5, .. }),
        ),
        Clue::on_event(
            either(
                "dust spreads from beside the purifier",
                "공기청정기와 맞닿은 칸에서 확산이 일어나는",
            ),
            spreads_beside_the_purifier,
        ),
    ];
    for (own, name) in Ring::BOTH
        .into_iter()
        .zip(either(["upper", "lower"], ["위쪽", "아래쪽"]))
    {
        clues.push(Clue::on_event(
            tr!("dust turns a corner of the {name} ring" "미세먼지가 {name} 바람을 타고 모서리를 도는"),
            move |room, event| {
                matches!(*event, Event::Moved { ring, from, .. } if ring == own && room.corners(ring).contains(&from))
            },
        ));
        clues.push(Clue::on_event(
            tr!("dust enters the purifier's {name} cell" "미세먼지가 공기청정기의 {name} 칸으로 들어가는"),
            move |_, event| matches!(*event, Event::Purified { ring, .. } if ring == own),
        ));
    }
    clues
}

fn spreads_beside_the_purifier(room: &Room, event: &Event) -> bool {
    matches!(*event, Event::Spread { from, .. } if room.dust.neighbours(from).any(|next| room.is_purifier(next)))
}
