//! The test that the events, and so the sentences, say just what each phase does.

use crate::input::{CLEAN, DIRTY, WALL};
use crate::rules::{Event, Room};

fn apply(room: &mut Room, event: &Event) {
    let robot = room.robot;
    let sees_dirt = room.dirt_around(robot.at) > 0;
    match *event {
        Event::Cleaned { at } => {
            assert_eq!((at, room.cells[at]), (robot.at, DIRTY));
            room.cells[at] = CLEAN;
            room.cleaned += 1;
        }
        Event::Turned { from } => {
            assert_eq!((from, sees_dirt), (robot, true));
            room.robot.facing = robot.facing.turned(-1);
        }
        Event::Advanced { to } => {
            assert_eq!((to, room.cells[to]), (robot.ahead(), DIRTY));
            room.robot.at = to;
        }
        Event::BackedUp { to } => {
            assert!(!sees_dirt);
            assert_eq!((to, room.cells[to]), (robot.behind(), CLEAN));
            room.robot.at = to;
        }
        Event::Stopped { wall } => {
            assert!(!sees_dirt);
            assert_eq!((wall, room.cells[wall]), (robot.behind(), WALL));
            room.has_stopped = true;
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Room, Room::clone, apply);
