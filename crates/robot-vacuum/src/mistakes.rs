//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::Dir;
use gridkit::rules::Rules;

use self::Mistake::*;
use crate::input::{DIRTY, Input, WALL};
use crate::reach::dirt_in_reach;
use crate::rules::{Outcome, Room};

gridkit::mistakes! {
    for Room;
    Start => faulty_start {
        SwapsEastAndWest "reads direction 1 as west and 3 as east"
            "입력의 방향 1을 서쪽으로, 3을 동쪽으로 읽습니다",
        AlwaysStartsNorth "starts facing north, whatever the input says"
            "입력의 방향과 상관없이 북쪽을 보고 시작합니다",
    }
    Phase(turn_and_advance) => faulty_turn_and_advance {
        TurnsClockwise "turns clockwise, not anticlockwise"
            "반시계 방향이 아니라 시계 방향으로 회전합니다",
        AheadFirst "tries the cell ahead before it turns"
            "회전하기 전에 앞 칸부터 확인합니다",
        KeepsOldFacing "moves to the right cell, but never stores the new direction"
            "회전한 방향으로 전진하면서 로봇의 방향은 바꾸지 않습니다",
        StartStaysDirty "counts the starting cell but does not mark it, and so can clean it twice"
            "시작 칸을 세기만 하고 청소했다고 표시하지 않아서, 그 칸을 한 번 더 청소합니다",
    }
    Phase(back_up) => faulty_back_up {
        CleanedIsWall "never backs up, as if a cleaned cell were a wall"
            "이미 청소한 칸을 벽처럼 취급해서 후진하지 않고 멈춥니다",
        StepsForward "uses the cell ahead, not the one behind, when it should back up"
            "후진해야 할 때 뒤 칸이 아니라 앞 칸을 보고 움직입니다",
        CountsBackingUp "counts a cell again each time that it backs onto it"
            "후진해서 들어간 칸도 청소한 칸 수에 또 더합니다",
    }
    Score => faulty_score {
        CleansAllInReach "cleans all the floor that it can reach, like a search that goes on after the robot should have stopped"
            "로봇이 멈춰야 할 때도 탐색을 계속해서, 이어진 빈칸을 모두 청소합니다",
        SkipsTheStart "counts one cell too few, as if the starting cell did not count"
            "시작 칸을 세지 않은 것처럼 답이 항상 1 작습니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Room {
    let mut room = Room::start(input);
    let facing = &mut room.robot.facing;
    if made.has(AlwaysStartsNorth) {
        *facing = Dir::Up;
    } else if made.has(SwapsEastAndWest) && matches!(facing, Dir::Left | Dir::Right) {
        *facing = facing.opposite();
    }
    room
}

/// It makes all the turns on one cell at once.
fn faulty_turn_and_advance(room: &mut Room, made: Made) {
    let robot = room.robot;
    let sense = if made.has(TurnsClockwise) { 1 } else { -1 };
    let fewest_turns = if made.has(AheadFirst) { 0 } else { 1 };
    let way = (fewest_turns..=4)
        .map(|turns| robot.facing.turned(sense * turns))
        .find(|&way| room.cells[robot.neighbour(way)] == DIRTY)
        .expect("it turns only beside a dirty cell");

    room.robot.at = robot.neighbour(way);
    if !made.has(KeepsOldFacing) {
        room.robot.facing = way;
    }
    if made.has(StartStaysDirty) && room.cleaned == 1 {
        room.cells[robot.at] = DIRTY;
    }
}

fn faulty_back_up(room: &mut Room, made: Made) {
    let to = if made.has(StepsForward) {
        room.robot.ahead()
    } else {
        room.robot.behind()
    };
    if room.cells[to] == WALL || made.has(CleanedIsWall) {
        room.has_stopped = true;
    } else {
        room.robot.at = to;
        room.cleaned += usize::from(made.has(CountsBackingUp));
    }
}

fn faulty_score(room: &Room, made: Made) -> Outcome {
    let mut outcome = room.score();
    if made.has(CleansAllInReach) {
        outcome.cleaned += dirt_in_reach(&room.cells, room.robot.at).len();
    }
    outcome.cleaned -= usize::from(made.has(SkipsTheStart));
    outcome
}
