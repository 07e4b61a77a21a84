//! What each event says, in English and in Korean.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Pos, tr};
use itertools::Itertools;

use super::way;
use crate::input::Passenger;
use crate::rules::{Choice, City, Event, Outcome};

pub(super) fn introduce(city: &City, telling: &mut Telling) {
    telling.say(tr!("The taxi is at {}, with {} fuel."
        "택시는 {} 칸에 있고, 연료는 {}입니다.", city.taxi, city.fuel));
    for passenger in city.waiting_passengers() {
        let (number, (start, destination)) = (passenger.number, passenger.ride());
        telling.say(
            tr!("Passenger {number} waits at {start}, and wants to go to {destination}."
            "{number}번 승객의 출발지는 {start} 칸, 목적지는 {destination} 칸입니다."),
        );
    }
}

pub(super) fn tell(event: &Event, phase: Moment<City, Event>, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    let (fuel_before, fuel) = (before.fuel, state.fuel);
    match *event {
        Event::Chose {
            choice,
            ref equally_near,
        } => tell_choice(before, choice, equally_near, telling),
        Event::FoundNobody => {
            let mut starts = state.waiting_passengers().map(|it| it.start);
            telling.stress(tr!("Walls block every way to those who still wait: {}."
                "남은 승객은 모두 벽에 막혀 태우러 갈 수 없습니다: {}", starts.join(" ")));
        }
        Event::FoundNoWay { to } => {
            telling.stress(tr!("Walls block every way to the destination {to}."
                "벽에 막혀 목적지 {to} 칸에 갈 수 없습니다."));
        }
        Event::Drove { steps: 0, .. } => telling.say(either(
            "The taxi is there already, so it uses no fuel.",
            "이미 그 칸에 있으므로 연료를 쓰지 않습니다.",
        )),
        Event::Drove { from, to, steps } => {
            tell_detour(from, to, steps, telling);
            let directions = way::directions(&way::path(before, from, to));
            telling.say(
                tr!("The taxi drives from {from} to {to} by a shortest way: {directions}."
                "택시가 {from} 칸에서 {to} 칸까지 최단 경로로 갑니다: {directions}"),
            );
            telling.say(tr!("Fuel: {fuel_before} - {steps} = {fuel}."
                "연료: {fuel_before} - {steps} = {fuel}"));
        }
        Event::RanOut { to, steps } => {
            tell_detour(state.taxi, to, steps, telling);
            telling.stress(tr!("The distance to {to} is {steps}, but the fuel is only {fuel}, so the taxi cannot get there."
                "{to} 칸까지의 거리는 {steps}인데 연료가 {fuel}밖에 없어서 도착하지 못합니다."));
            if state.riding.is_some() {
                telling.say(either(
                    "It would refuel only after arriving, which is too late.",
                    "충전은 도착한 뒤에 하므로 미리 당겨 쓸 수 없습니다.",
                ));
            }
        }
        Event::PickedUp(Passenger {
            number,
            destination,
            ..
        }) => telling.say(
            tr!("Passenger {number} gets in, and wants to go to {destination}."
            "{number}번 승객이 탑니다. 목적지는 {destination} 칸입니다."),
        ),
        Event::DroppedOff(Passenger { number, .. }) => {
            if fuel == 0 {
                telling.stress(either(
                    "Arriving with exactly 0 fuel is a success.",
                    "도착하면서 연료가 딱 0이 된 것은 실패가 아닙니다.",
                ));
            }
            telling.say(tr!("Passenger {number} gets out." "{number}번 승객이 내립니다."));
        }
        Event::Refuelled { ride_steps } => {
            telling.say(tr!("The taxi gains twice what it used with the passenger on board: {fuel_before} + 2 × {ride_steps} = {fuel}."
                "승객을 태우고 쓴 연료의 두 배를 충전합니다: {fuel_before} + 2 × {ride_steps} = {fuel}"));
        }
    }
}

pub(super) fn conclude(outcome: &Outcome, telling: &mut Telling) {
    telling.stress(match outcome.fuel_left {
        Ok(fuel) => tr!("Everybody is delivered, with {fuel} fuel left."
            "모든 승객을 데려다주었습니다. 남은 연료는 {fuel}입니다."),
        Err(_) => tr!("Not everybody can be delivered, so the answer is -1."
            "모든 승객을 데려다줄 수는 없으므로 답은 -1입니다."),
    });
}

fn tell_detour(from: Pos, to: Pos, steps: i32, telling: &mut Telling) {
    if way::is_detour(from, to, steps) {
        telling.stress(tr!("Walls force a detour: {steps} steps instead of {}."
            "벽을 피해 돌아가야 해서 거리가 {}칸이 아니라 {steps}칸입니다.", from.manhattan(to)));
    }
}

fn tell_choice(city: &City, choice: Choice, others: &[Pos], telling: &mut Telling) {
    let (Passenger { number, start, .. }, steps) = (choice.passenger, choice.steps);
    if steps == 0 {
        telling.stress(tr!("Passenger {number} waits on the taxi's own cell {start}, at distance 0."
            "택시가 서 있는 {start} 칸에 {number}번 승객이 있습니다. 거리가 0이므로 이 승객을 고릅니다."));
    } else if others.is_empty() {
        telling.say(
            tr!("The nearest is passenger {number} at {start}, at distance {steps}."
            "가장 가까운 승객은 {start} 칸의 {number}번 승객이고, 거리는 {steps}입니다."),
        );
    } else {
        tell_tie(city, choice, others, telling);
    }
}

/// Names the rule by which each of the `others` loses.
fn tell_tie(city: &City, choice: Choice, others: &[Pos], telling: &mut Telling) {
    let (Passenger { number, start, .. }, steps) = (choice.passenger, choice.steps);
    telling.say(
        tr!("The nearest passengers are tied at distance {steps}: {start} {}."
        "가장 가까운 승객이 여럿입니다(거리 {steps}): {start} {}", others.iter().join(" ")),
    );
    let (same_row, lower): (Vec<Pos>, Vec<Pos>) =
        others.iter().partition(|other| other.row == start.row);
    if !lower.is_empty() {
        telling.say(tr!("The top row wins, which rules out {}."
            "거리가 같으면 행 번호가 작은 쪽이 먼저이므로 {} 칸은 제외합니다.", lower.iter().join(" ")));
    }
    if !same_row.is_empty() {
        telling.say(tr!("Within a row the left column wins, which rules out {}."
            "행도 같으면 열 번호가 작은 쪽이 먼저이므로 {} 칸은 제외합니다.", same_row.iter().join(" ")));
    }
    match way::other_passenger_met_first(city, start) {
        None => telling.say(tr!("The taxi chooses passenger {number} at {start}."
            "{start} 칸의 {number}번 승객을 고릅니다.")),
        Some(first) => telling.stress(tr!("The taxi chooses passenger {number} at {start}, though a search up, left, right, down meets {first} first."
            "위, 왼쪽, 오른쪽, 아래 순서의 BFS는 {first} 칸을 먼저 만나지만, 규칙에 따라 {start} 칸의 {number}번 승객을 고릅니다.")),
    }
}
