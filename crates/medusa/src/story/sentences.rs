//! What each phase says.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Compass, Dir, Pos, tr};
use itertools::{Itertools, chain};

use super::board::{best_facings, chases, facings, groups, hider, ways};
use crate::outcome::{Line, Tally};
use crate::rules::{Chase, Choice, Event, Town};
use crate::sight::View;

pub(super) fn tell_start(town: &Town, telling: &mut Telling) {
    let (home, park) = (town.medusa, town.park);
    telling.say(tr!(
        "The input counts rows and columns from 0, but this replay counts them from 1: the home, `{} {}` in the input, is {home} here."
        "입력은 행과 열을 0부터 세지만 여기서는 1부터 셉니다. 입력에서 좌표가 `{} {}`인 집은 {home} 칸이 됩니다.",
        home.row, home.col));
    telling.say(tr!("The park is at {park}, and the town has {}."
        "공원은 {park} 칸이고, 마을에는 {}이 있습니다.", warriors(town.warriors.len())));
    if let Some(length) = town.steps_to_park[home] {
        telling.say(tr!("Her shortest route takes {}." "공원까지의 최단 거리는 {}입니다.", steps(length as usize)));
    }
}

pub(super) fn tell_walk(phase: Moment<'_, Town, Event>, telling: &mut Telling) {
    if phase.before.warriors.iter().any(|warrior| warrior.is_stone) {
        telling.say(either(
            "The last round's stones are warriors again.",
            "지난 턴에 돌이 된 전사가 풀려납니다.",
        ));
    }
    for event in phase.events {
        match event {
            Event::Walked { from, to, shortest } => {
                telling.say(tr!("Medusa walks {} from {from} to {to}."
                    "메두사가 {from} 칸에서 {} 움직여 {to} 칸으로 갑니다.", towards(shortest[0])));
                if shortest.len() > 1 {
                    telling.say(tr!(
                        "The ways {} are each on a shortest route. She takes the first in the order up, down, left, right."
                        "{} 모두 최단 경로이므로 상하좌우 우선순위를 따릅니다.", listed(shortest)));
                }
            }
            Event::SteppedOn { warriors: count } => telling.stress(tr!(
                "She removes {} at {}. That is no attack, and is counted nowhere."
                "{1} 칸에 있던 {0}이 사라집니다. 공격한 전사로는 세지 않습니다.",
                warriors(*count), phase.state.medusa)),
            _ => {}
        }
    }
}

pub(super) fn tell_gaze(phase: Moment<'_, Town, Event>, telling: &mut Telling) {
    let town = phase.state;
    let (facing, counts) = facings(phase.events).expect("a facing in each gaze");
    let ([up, down, left, right], way) = (counts, facing.word());
    telling.say(
        tr!("Warriors in sight: up {up}, down {down}, left {left}, right {right}."
        "보이는 전사는 위쪽 {up}명, 아래쪽 {down}명, 왼쪽 {left}명, 오른쪽 {right}명입니다."),
    );
    let best = best_facings(facing, counts);
    if town.warriors.is_empty() {
        telling.say(
            tr!("No warrior is left. She faces {way}, the first in her order."
            "남은 전사가 없습니다. 우선순위가 가장 높은 {way}을 봅니다."),
        );
    } else if best.len() > 1 {
        telling.stress(tr!(
            "The facings {} tie for the most. She faces {way}, the first in the order up, down, left, right."
            "전사가 가장 많이 보이는 방향은 {}입니다. 상하좌우 우선순위에 따라 {way}을 봅니다.", listed(&best)));
    } else {
        telling.say(
            tr!("She faces {way}, where she sees the most." "전사가 가장 많이 보이는 {way}을 봅니다."),
        );
    }
    let stones = phase.events.iter().filter_map(|event| match *event {
        Event::TurnedToStone { at } => Some(at),
        _ => None,
    });
    for (count, at) in stones.sorted().dedup_with_count() {
        telling.say(
            tr!("She turns {} at {at} to stone." "{at} 칸의 {}이 돌이 됩니다.", warriors(count)),
        );
    }
    for (count, at) in groups(town, View::Hidden) {
        tell_hidden(town, count, at, telling);
    }
}

fn tell_hidden(town: &Town, count: usize, at: Pos, telling: &mut Telling) {
    let (by, is_straight_ahead) = hider(town, at).expect("a stone before each hidden cell");
    let who = warriors(count);
    telling.say(if is_straight_ahead {
        tr!("She does not see {who} at {at}, on the line behind {by}."
            "{at} 칸의 {who}은 {by} 칸의 전사 뒤에 일직선으로 있어서 가려집니다.")
    } else {
        tr!("She does not see {who} at {at}, in the wedge behind {by}."
            "{at} 칸의 {who}은 {by} 칸의 전사 뒤로 퍼지는 범위에 있어서 가려집니다.")
    });
}

pub(super) fn tell_chase(phase: Moment<'_, Town, Event>, telling: &mut Telling) {
    if phase.events.is_empty() {
        telling.say(either(
            "There is no warrior who can move.",
            "움직일 수 있는 전사가 없습니다.",
        ));
        return;
    }
    // It comes first, since a busy phase leaves out its last sentences.
    telling.say(
        tr!("The warriors take {} in all." "전사들이 움직인 거리는 모두 {}입니다.",
        steps(phase.state.tally.steps)),
    );
    for (count, chase) in chases(phase.events) {
        let reasons = chase.choices.iter().enumerate().filter_map(reason);
        telling.say(chain([the_move(count, chase)], reasons).join(" "));
    }
}

fn the_move(count: usize, chase: &Chase) -> String {
    let (who, from, to) = (warriors(count), chase.from, chase.to);
    let (stays, goes) = if count == 1 {
        ("stays", "goes")
    } else {
        ("stay", "go")
    };
    match *ways(chase) {
        [] => either(
            format!("{who} at {from} {stays} there."),
            format!("{from} 칸의 {who}은 제자리에 있습니다."),
        ),
        [only] => either(
            format!("{who} at {from} {goes} {only}, to {to}."),
            format!(
                "{from} 칸의 {who}이 {} 한 칸 움직여 {to} 칸으로 갑니다.",
                towards(only)
            ),
        ),
        [first, second] if first == second => either(
            format!("{who} at {from} {goes} {first} twice, to {to}."),
            format!(
                "{from} 칸의 {who}이 {} 두 칸 움직여 {to} 칸으로 갑니다.",
                towards(first)
            ),
        ),
        [first, second, ..] => either(
            format!("{who} at {from} {goes} {first} and then {second}, to {to}."),
            format!(
                "{from} 칸의 {who}이 {}, {} 한 칸씩 움직여 {to} 칸으로 갑니다.",
                first.word(),
                towards(second)
            ),
        ),
    }
}

/// What decided a step, unless there was just one way nearer or he had reached her.
fn reason((index, choice): (usize, &Choice)) -> Option<String> {
    let step = either(["first", "second"], ["첫 번째", "두 번째"])[index];
    match (&*choice.open, &*choice.into_sight) {
        ([taken, other], _) => Some(tr!("For the {step} step, {} comes before {}."
            "{step} 이동에서는 {}이 {}보다 먼저입니다.", taken.word(), other.word())),
        (_, []) => None,
        (_, barred) => Some(tr!("For the {step} step, {} would enter her sight."
            "{step} 이동에서 {}은 메두사의 시야라서 갈 수 없습니다.", listed(barred))),
    }
}

pub(super) fn tell_attack(phase: Moment<'_, Town, Event>, telling: &mut Telling) {
    let at = phase.state.medusa;
    for event in phase.events {
        match *event {
            Event::Attacked { warriors: 0 } => telling.say(either(
                "No warrior is on her cell.",
                "메두사의 칸에 도착한 전사가 없습니다.",
            )),
            Event::Attacked { warriors: 1 } => telling.stress(tr!(
                "1 warrior attacks her at {at}, and is removed."
                "전사 1명이 {at} 칸에서 메두사를 공격하고 사라집니다.")),
            Event::Attacked { warriors: count } => telling.stress(tr!(
                "{count} warriors attack her at {at}, and are removed."
                "전사 {count}명이 {at} 칸에서 메두사를 공격하고 사라집니다.")),
            Event::Printed(Line::Round(Tally { steps, stones, attackers })) => telling.say(tr!(
                "The round prints its steps, stones and attackers: {steps} {stones} {attackers}."
                "이동 거리의 합, 돌이 된 전사 수, 공격한 전사 수를 출력합니다: {steps} {stones} {attackers}")),
            _ => {}
        }
    }
}

fn warriors(count: usize) -> String {
    match count {
        1 => tr!("1 warrior" "전사 1명"),
        _ => tr!("{count} warriors" "전사 {count}명"),
    }
}

fn steps(count: usize) -> String {
    match count {
        1 => tr!("1 step" "1칸"),
        _ => tr!("{count} steps" "{count}칸"),
    }
}

fn towards(dir: Dir) -> String {
    Compass::from(dir).towards()
}

/// Such as "up, down and left".
fn listed(dirs: &[Dir]) -> String {
    let words = dirs.iter().map(|dir| dir.word()).collect_vec();
    match words.as_slice() {
        [earlier @ .., last] if !earlier.is_empty() => {
            tr!("{} and {last}" "{}과 {last}", earlier.join(", "))
        }
        _ => words.concat(),
    }
}
