//! What each event says, in English and in Korean.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::tr;

use crate::input::{DIRTY, Robot, WALL};
use crate::reach::dirt_in_reach;
use crate::rules::{Event, Room};

pub(super) fn introduce(room: &Room, telling: &mut Telling) {
    let Robot { at, facing } = room.robot;
    telling.say(tr!("The robot is at {at}, and faces {}."
        "로봇은 {at} 칸에서 {}을 보고 있습니다.", facing.map_word()));
    telling.say(tr!("The input counts rows and columns from 0, but this replay counts them from 1: `{} {}` in the input is {at} here."
        "입력은 행과 열을 0부터 세지만 여기서는 1부터 셉니다. 입력의 `{} {}` 칸이 여기서는 {at} 칸입니다.", at.row, at.col));
}

pub(super) fn tell(event: &Event, phase: Moment<Room, Event>, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    let (from, facing) = (before.robot.at, state.robot.facing.map_word());
    match *event {
        Event::Cleaned { at } => telling.say(tr!("It cleans {at}. Cells cleaned so far: {}."
            "{at} 칸을 청소합니다. 지금까지 {}칸을 청소했습니다.", state.cleaned)),
        Event::Turned { from } => tell_turn(before, from, telling),
        Event::Advanced { to } => telling.say(tr!("It advances {facing} to {to}."
            "{facing}의 {to} 칸으로 전진합니다.")),
        Event::BackedUp { to } => {
            telling.stress(tr!("No neighbour of {from} is dirty, so it backs up to {to}, still facing {facing}."
                "{from} 칸 주변에 청소할 칸이 없어서, {facing}을 본 채로 {to} 칸으로 후진합니다."));
        }
        Event::Stopped { wall } => {
            telling.stress(
                tr!("No neighbour of {from} is dirty, and behind it {wall} is a wall, so it stops."
                "{from} 칸 주변에 청소할 칸이 없고, 뒤쪽 {wall} 칸이 벽이라 멈춥니다."),
            );
        }
    }
}

pub(super) fn conclude(room: &Room, telling: &mut Telling) {
    telling.say(match dirt_in_reach(&room.cells, room.robot.at)[..] {
        [] => tr!("It has cleaned all the floor that it could reach."
            "갈 수 있는 칸은 모두 청소했습니다."),
        [only] => tr!("It does not go back for {only}, which stays dirty."
            "{only} 칸이 남았지만 청소하러 돌아가지 않습니다."),
        [first, ref more @ ..] => {
            tr!("It does not go back for {first} and {} more, which stay dirty."
            "{first} 칸 말고도 {}칸이 더 남았지만 청소하러 돌아가지 않습니다.", more.len())
        }
    });
}

fn tell_turn(room: &Room, robot: Robot, telling: &mut Telling) {
    let turned = robot.facing.turned(-1);
    let (old, new, ahead) = (
        robot.facing.map_word(),
        turned.map_word(),
        robot.neighbour(turned),
    );
    if room.cells[robot.ahead()] == DIRTY {
        telling.say(
            tr!("The cell ahead, {}, is dirty, but the robot always turns first."
            "앞의 {} 칸이 청소할 칸이어도 회전이 먼저입니다.", robot.ahead()),
        );
    }
    let found = match room.cells[ahead] {
        DIRTY => either("is dirty", "청소할 칸입니다"),
        WALL => either("is a wall", "벽입니다"),
        _ => either("is already clean", "이미 청소했습니다"),
    };
    telling.say(tr!("It turns from {old} to {new}, where {ahead} {found}."
        "{old}에서 {new}으로 회전합니다. 앞의 {ahead} 칸은 {found}."));
}
