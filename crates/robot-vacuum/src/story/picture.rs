//! How the room looks, with the way that the robot has just gone.

use gridkit::Pos;
use gridkit::cli::replay::{Cell, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;

use crate::input::{DIRTY, WALL};
use crate::rules::{Event, Room};

const ROBOT_COLOUR: usize = 0;
const DIRT_COLOUR: usize = 1;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Focus "R^" in ROBOT_COLOUR "the robot and the way that it faces, on a cleaned cell" "청소한 칸에 있는 로봇과 그 방향",
        Focus "0^" as "0" in DIRT_COLOUR "the robot, on a cell that it has yet to clean" "아직 청소하지 않은 칸에 있는 로봇",
        Solid "0" in DIRT_COLOUR "dirty floor" "청소하지 않은 칸",
        Empty "." "cleaned floor" "청소한 칸",
        Wall "#" "a wall" "벽",
        Alert "X" "the wall that stops the robot" "로봇을 멈추게 한 벽",
    }
}

pub(super) fn panel<'a>(moment: Moment<'a, Room, Event>) -> Panel<'a> {
    let room = moment.state;
    let panel = Panel::of(either("room", "방"), &room.cells, |at, _| cell(room, at));

    let mut path = vec![moment.before.robot.at];
    for event in moment.events {
        if let Event::Advanced { to } | Event::BackedUp { to } = *event {
            path.push(to);
        }
    }
    if path.len() > 1 {
        panel.line(Line::Path, path)
    } else {
        panel
    }
}

fn cell(room: &Room, at: Pos) -> Cell {
    let robot = |text| Cell::new(Style::Focus, text).heading(room.robot.facing);
    match room.cells[at] {
        WALL if room.has_stopped && at == room.robot.behind() => Cell::new(Style::Alert, "X"),
        WALL => Cell::new(Style::Wall, "#"),
        DIRTY if at == room.robot.at => robot("0").group(DIRT_COLOUR),
        DIRTY => Cell::new(Style::Solid, "0").group(DIRT_COLOUR),
        _ if at == room.robot.at => robot("R").group(ROBOT_COLOUR),
        _ => Cell::new(Style::Empty, "."),
    }
}
