//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::Dir;
use gridkit::cli::replay;
use gridkit::lang::either;

use crate::input::DIRTY;
use crate::reach::dirt_in_reach;
use crate::rules::{Event, Outcome, Room};

type Clue = replay::Clue<Room, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    vec![
        Clue::on_event(
            either(
                "the robot does not start facing north",
                "로봇의 처음 방향이 북쪽이 아닌",
            ),
            |room, event| is_the_start(room, event) && room.robot.facing != Dir::Up,
        ),
        Clue::on_event(
            either(
                "the robot starts facing east or west",
                "로봇의 처음 방향이 동쪽이나 서쪽인",
            ),
            |room, event| {
                is_the_start(room, event) && matches!(room.robot.facing, Dir::Left | Dir::Right)
            },
        ),
        Clue::on_event(
            either(
                "the robot has several dirty neighbours at once",
                "로봇 주변에 청소할 칸이 둘 이상일 때가 있는",
            ),
            |room, event| matches!(event, Event::Turned { from } if room.dirt_around(from.at) > 1),
        ),
        Clue::on_event(
            either(
                "the cell ahead is dirty, but the robot turns to another",
                "앞에 청소할 칸을 두고 회전해서 다른 칸으로 가는",
            ),
            |room, event| {
                matches!(event, Event::Turned { from }
                    if room.cells[from.ahead()] == DIRTY && room.dirt_around(from.at) > 1)
            },
        ),
        Clue::on_event(
            either("the robot backs up", "로봇이 후진하는"),
            |_, event| matches!(event, Event::BackedUp { .. }),
        ),
        Clue::on_event(
            either(
                "the robot backs up and then cleans more",
                "후진한 뒤에 청소를 이어 가는",
            ),
            |room, event| matches!(*event, Event::BackedUp { to } if room.dirt_around(to) > 0),
        ),
        Clue::at_the_end(
            either(
                "the robot stops with dirty floor in reach",
                "갈 수 있는 칸을 다 청소하기 전에 멈추는",
            ),
            |room, _| !dirt_in_reach(&room.cells, room.robot.at).is_empty(),
        ),
        Clue::at_the_end(either("N and M differ", "N과 M이 다른"), |room, _| {
            room.cells.height() != room.cells.width()
        }),
    ]
}

fn is_the_start(room: &Room, event: &Event) -> bool {
    matches!(event, Event::Cleaned { .. }) && room.cleaned == 1
}
