//! What is said of each event. Sand leaves the grid in many moves, so only the first is stressed.

use std::collections::BTreeSet;

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Dir, tr};

use crate::rules::{Desert, Event, Part, Throw, leg_length};

pub(super) fn tell(phase: Moment<Desert, Event>, telling: &mut Telling) {
    for event in phase.events {
        match *event {
            Event::Turned { facing } => tell_turn(facing, phase.state, telling),
            Event::Moved { from, to } => {
                telling.say(tr!("The tornado moves {} from {from} to {to}."
                    "토네이도가 {from} 칸에서 {} {to} 칸으로 갑니다.", phase.state.facing.word()));
            }
            Event::Lifted { at, amount: 0 } => {
                telling
                    .say(tr!("{at} has no sand to throw." "{at} 칸에는 흩날릴 모래가 없습니다."));
            }
            Event::Lifted { at, amount } => {
                telling.say(tr!("All the sand on {at} is thrown: {amount}."
                    "{at} 칸의 모래가 모두 흩날립니다: {amount}"));
                tell_empty_shares(phase.events, telling);
            }
            Event::Thrown(Throw { amount: 0, .. }) => {}
            Event::Thrown(throw) => tell_throw(throw, phase, telling),
        }
    }
    tell_loss(phase.before.lost, phase.state.lost, telling);
}

fn tell_turn(facing: Dir, desert: &Desert, telling: &mut Telling) {
    let way = facing.word();
    let length = leg_length(desert.turns);
    let longest = desert.sand.height() - 1;
    if length > longest {
        telling.stress(tr!(
            "The tornado and the shares turn to face {way}. This last leg ends in the corner, so it is {longest} long, not {length}."
            "토네이도가 {way}으로 꺾고, 비율 그림도 함께 회전합니다. 마지막 구간은 왼쪽 맨 위 칸에서 끝나므로 {length}칸이 아니라 {longest}칸만 갑니다."));
    } else {
        telling.say(
            tr!("The tornado and the shares turn to face {way}. This leg is {length} long."
            "토네이도가 {way}으로 꺾고, 비율 그림도 함께 회전합니다. 이 방향으로 {length}칸을 갑니다."),
        );
    }
}

fn tell_empty_shares(events: &[Event], telling: &mut Telling) {
    let percent_if_empty = |event: &Event| match *event {
        Event::Thrown(Throw {
            part: Part::Share { percent },
            amount: 0,
            ..
        }) => Some(percent),
        _ => None,
    };
    let percents: BTreeSet<u64> = events.iter().filter_map(percent_if_empty).collect();
    if !percents.is_empty() {
        let words: Vec<_> = percents.iter().map(|share| format!("{share}%")).collect();
        telling.say(tr!("These shares round down to 0: {}."
            "버림하면 날아가는 양이 0인 비율: {}", words.join(", ")));
    }
}

fn tell_throw(throw: Throw, phase: Moment<Desert, Event>, telling: &mut Telling) {
    let amount = throw.amount;
    let all = phase.before.sand[phase.state.tornado];
    let reckoning = match throw.part {
        Part::Share { percent } => share_of(all, percent, amount),
        Part::Rest => {
            tr!("the rest, {all} - {} = {amount}" "남은 모래 {all} - {} = {amount}", all - amount)
        }
    };
    let place = place_in_words(throw, phase.state.facing);
    telling.say(match throw.to {
        Some(to) => tr!("{place}: {reckoning}. {to} now has {} + {amount} = {}."
            "{place}: {reckoning}. {to} 칸의 모래는 {} + {amount} = {}",
            phase.before.sand[to], phase.state.sand[to]),
        None => tr!("{place}: {reckoning}. It leaves the grid." "{place}: {reckoning}. 격자 밖으로 나갑니다."),
    });
}

fn share_of(all: u64, percent: u64, amount: u64) -> String {
    match all * percent % 100 {
        0 => format!("{all} × {percent}% = {amount}"),
        hundredths => tr!("{all} × {percent}% = {amount}.{hundredths:02}, rounded down to {amount}"
            "{all} × {percent}% = {amount}.{hundredths:02}, 버림해서 {amount}"),
    }
}

/// Where a throw lands, from the tornado. A cell off the grid has no other name.
fn place_in_words(throw: Throw, facing: Dir) -> String {
    if let Part::Rest = throw.part {
        return format!("{} (a)", so_far(1, facing));
    }
    let (down, right) = throw.offset;
    let rows = so_far(down, if down < 0 { Dir::Up } else { Dir::Down });
    let cols = so_far(right, if right < 0 { Dir::Left } else { Dir::Right });
    match throw.offset {
        (_, 0) => rows,
        (0, _) => cols,
        _ => format!("{rows}{}{cols}", either(" and ", ", ")),
    }
}

fn so_far(cells: isize, dir: Dir) -> String {
    let cells = cells.unsigned_abs();
    tr!("{cells} {}" "{} {cells}칸", dir.word())
}

fn tell_loss(earlier: u64, total: u64, telling: &mut Telling) {
    let loss = total - earlier;
    if loss > 0 && earlier == 0 {
        telling.stress(
            tr!("Sand leaves the grid for the first time: {loss} in all."
            "처음으로 모래가 격자 밖으로 나갔습니다. 나간 양은 모두 {loss}입니다."),
        );
    } else if loss > 0 {
        telling.say(tr!("The sand lost so far is {earlier} + {loss} = {total}."
            "지금까지 격자 밖으로 나간 모래: {earlier} + {loss} = {total}"));
    }
}
