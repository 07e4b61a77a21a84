//! What each phase says.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Compass, tr_lazy};
use itertools::Itertools;

use super::board::{Meal, meals, swims, turning_cell};
use crate::input::Shark;
use crate::rules::{Event, Sea, Swim, Walls};

/// Of a larger meal, the sharks are only counted.
const MOST_NAMED: usize = 10;

pub(super) fn tell_catch(phase: Moment<'_, Sea, Event>, telling: &mut Telling) {
    for event in phase.events {
        match *event {
            Event::Caught { shark: Shark { at, size, .. } } => telling.say(tr_lazy!(
                "The angler walks to column {} and catches its top shark, at {at}: {} + {size} = {}."
                "낚시왕이 {}번 열로 가서 가장 위에 있는 {at} 칸의 상어를 잡습니다. 크기의 합: {} + {size} = {}",
                at.col + 1, phase.before.caught, phase.state.caught)),
            Event::CaughtNothing { col } => telling.say(tr_lazy!(
                "The angler walks to column {}, which has no shark."
                "낚시왕이 {}번 열로 갑니다. 이 열에는 상어가 없습니다.", col + 1)),
            Event::Swam(_) | Event::Eaten { .. } => {}
        }
    }
}

pub(super) fn tell_swims(phase: Moment<'_, Sea, Event>, telling: &mut Telling) {
    if phase.events.is_empty() {
        telling.say(either(
            "There is no shark to swim.",
            "움직일 상어가 없습니다.",
        ));
    }
    for swim in swims(phase.events) {
        tell_swim(phase.state.walls, swim, telling);
    }
}

fn tell_swim(walls: Walls, swim: &Swim, telling: &mut Telling) {
    let Swim {
        before,
        after,
        turns,
    } = *swim;
    let (size, speed, from, to) = (before.size, before.speed, before.at, after.at);
    let (first, last) = (
        turning_cell(walls, swim, 1),
        turning_cell(walls, swim, turns),
    );
    let (sets_off, facing) = (Compass::from(before.facing), after.facing.word());
    match turns {
        0 if speed == 0 => telling.say(tr_lazy!(
            "Size {size} has speed 0, and stays at {from}."
            "크기 {size}짜리 상어는 속력이 0이라 {from} 칸에 그대로 있습니다.")),
        0 => telling.say(tr_lazy!(
            "Size {size} swims {speed} {} from {from} to {to}."
            "크기 {size}짜리 상어가 {from} 칸에서 {} {speed}칸 가서 {to} 칸에 멈춥니다.", sets_off.towards())),
        1 => telling.say(tr_lazy!(
            "Size {size} swims {speed} from {from}. It turns round at {first}, and ends at {to}, facing {facing}."
            "크기 {size}짜리 상어가 {from} 칸에서 {speed}칸 갑니다. {first} 칸에서 방향을 바꾸고, {to} 칸에 멈춰 {facing}을 봅니다.")),
        2 => telling.say(tr_lazy!(
            "Size {size} swims {speed} from {from}. It turns round at {first} and at {last}, and ends at {to}, facing {facing}."
            "크기 {size}짜리 상어가 {from} 칸에서 {speed}칸 갑니다. {first} 칸과 {last} 칸에서 방향을 바꾸고, {to} 칸에 멈춰 {facing}을 봅니다.")),
        _ => telling.say(tr_lazy!(
            "Size {size} swims {speed} from {from}. It turns round {turns} times, first at {first} and last at {last}, and ends at {to}, facing {facing}."
            "크기 {size}짜리 상어가 {from} 칸에서 {speed}칸 갑니다. 방향을 {turns}번 바꾸고(처음은 {first} 칸, 마지막은 {last} 칸), {to} 칸에 멈춰 {facing}을 봅니다.")),
    }
}

pub(super) fn tell_eating(phase: Moment<'_, Sea, Event>, telling: &mut Telling) {
    if phase.events.is_empty() {
        telling.say(either(
            "No two sharks share a cell.",
            "상어가 두 마리 이상 모인 칸이 없습니다.",
        ));
    }
    for Meal { at, eater, eaten } in meals(phase.events) {
        match eaten.as_slice() {
            [] => {}
            [only] => telling.stress(tr_lazy!(
                "Size {eater} eats size {only} at {at}."
                "{at} 칸에서 크기 {eater}짜리 상어가 {only}짜리를 잡아먹습니다.")),
            [largest, .., smallest] if eaten.len() > MOST_NAMED => telling.stress(tr_lazy!(
                "Size {eater} eats {} sharks at {at}, of sizes from {smallest} to {largest}."
                "{at} 칸에서 크기 {eater}짜리 상어가 {}마리를 잡아먹습니다. 먹힌 상어의 크기는 {smallest}부터 {largest}까지입니다.", eaten.len())),
            [larger @ .., smallest] => telling.stress(tr_lazy!(
                "Size {eater} eats sizes {} and {smallest} at {at}."
                "{at} 칸에서 크기 {eater}짜리 상어가 {}, {smallest}짜리를 모두 잡아먹습니다.", larger.iter().join(", "))),
        }
    }
}
