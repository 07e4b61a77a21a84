//! The sentences of the phase in which fireballs fly.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Pos, tr};

use crate::input::Fireball;
use crate::rules::{Event, Sky};

/// All that a 5 × 5 grid can have, with four pieces on every cell.
const MOST_FLIGHTS: usize = 100;

pub(super) fn tell(phase: Moment<'_, Sky, Event>, telling: &mut Telling) {
    if phase.events.is_empty() {
        telling.say(either(
            "There is no fireball to fly.",
            "이동할 파이어볼이 없습니다.",
        ));
        return;
    }
    tell_shared_cells(phase, telling);

    let landed = &phase.state.fireballs;
    let flights = phase.events.iter().filter_map(|event| match *event {
        Event::Flew { ball, to } => Some((ball, to)),
        _ => None,
    });
    let (mut meeting, alone): (Vec<_>, Vec<_>) = flights.partition(|&(_, to)| landed[to].len() > 1);
    meeting.sort_by_key(|&(_, to)| to);
    for &(ball, to) in meeting.iter().chain(&alone).take(MOST_FLIGHTS) {
        telling.say(flight(ball, to, landed.height()));
    }
    let left_out = phase.events.len().saturating_sub(MOST_FLIGHTS);
    if left_out > 0 {
        telling
            .say(tr!("Flights left out: {left_out}." "나머지 {left_out}개의 이동은 생략합니다."));
    }
}

/// A crowded grid has meetings in every turn, so they stand out only if no pieces were just made.
fn tell_shared_cells(Moment { before, state, .. }: Moment<'_, Sky, Event>, telling: &mut Telling) {
    let shared_cells = |sky: &Sky| sky.fireballs.find_all(|balls| balls.len() > 1).count();
    let sentence = match shared_cells(state) {
        0 => return,
        1 => tr!("Fireballs meet on one cell." "파이어볼이 만나는 칸은 1개입니다."),
        count => tr!("Fireballs meet on {count} cells." "파이어볼이 만나는 칸은 {count}개입니다."),
    };
    if shared_cells(before) == 0 {
        telling.stress(sentence);
    } else {
        telling.say(sentence);
    }
}

fn flight(ball: Fireball, to: Pos, side: usize) -> String {
    let Fireball {
        at, mass, speed, ..
    } = ball;
    let towards = ball.facing.towards();
    let beyond_laps = speed as usize % side;
    let remark = if speed as usize >= side {
        tr!(" Whole laps change nothing: {speed} % {side} = {beyond_laps}."
            " 한 바퀴를 돌면 제자리이므로 {speed} % {side} = {beyond_laps}칸 가는 것과 같습니다.")
    } else if ball.unwrapped_landing() != [to.row as i64, to.col as i64] {
        tr!(" It crosses an edge, and comes in at the opposite one."
            " 경계를 넘어 반대쪽으로 들어옵니다.")
    } else {
        String::new()
    };
    tr!("Mass {mass} flies {speed} {towards} from {at} to {to}.{remark}"
        "{at} 칸에서 질량 {mass}인 파이어볼이 {towards} {speed}칸 이동해 {to} 칸에 도착합니다.{remark}")
}
