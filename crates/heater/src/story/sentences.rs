//! What each event says, in English and in Korean.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::{either, short_list};
use gridkit::{Compass, Pos, tr};
use itertools::Itertools;

use super::routes::{Route, reached_twice, routes};
use crate::input::{Heater, MAX_ROUNDS, WALL_SIDES};
use crate::rules::{Event, House, Reached};

/// A longer list of cells ends with a count.
const MOST_LISTED: usize = 20;

pub(super) fn introduce(house: &House, telling: &mut Telling) {
    telling.say(tr!("Every cell is at 0. These watched cells must all be at {} or more: {}."
        "모든 칸의 온도는 0입니다. 온도가 모두 {} 이상이 되어야 하는 칸: {}", house.target, list(&house.watched)));
    for Heater { at, facing } in &house.heaters {
        telling.say(
            tr!("The heater at {at} faces {}." "{at} 칸의 온풍기는 {}을 향합니다.", facing.word()),
        );
    }
    for at in house.walls.positions() {
        let sides = WALL_SIDES
            .into_iter()
            .filter(|&side| house.has_wall(at, side));
        for beyond in sides.filter_map(|side| at.step(side)) {
            telling.say(tr!("A wall stands between {at} and {beyond}." "{at} 칸과 {beyond} 칸 사이에 벽이 있습니다."));
        }
    }
}

pub(super) fn tell(phase: Moment<House, Event>, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    let (mut cooled, mut at_zero) = (Vec::new(), Vec::new());
    for event in phase.events {
        match *event {
            Event::Blew { heater, ref air } => {
                tell_air(heater, air, telling);
                // They are the same in every round.
                if phase.round == 1 {
                    tell_routes(state, heater, air, telling);
                }
            }
            Event::Passed { from, to, amount } => {
                let [warm, cold] = [from, to].map(|at| before.temperatures[at]);
                telling.say(
                    tr!("{from} gives {amount} to {to}: ({warm} - {cold}) / 4, rounded down."
                    "{from} 칸에서 {to} 칸으로 {amount}만큼 옮깁니다: ({warm} - {cold}) / 4의 몫"),
                );
            }
            Event::HeldByWall { from, to } => {
                telling.say(
                    tr!("{from} gives nothing to {to}, as a wall stands between them."
                    "{from} 칸과 {to} 칸 사이에는 벽이 있어서 온도를 조절하지 않습니다."),
                );
            }
            Event::Cooled { at } => cooled.push(at),
            Event::StayedAtZero { at } => at_zero.push(at),
            Event::Ate => telling
                .say(tr!("Chocolates so far: {}." "지금까지 먹은 초콜릿: {}개", state.chocolates)),
            Event::Checked { ref too_cold } => tell_check(state, too_cold, telling),
        }
    }
    if !cooled.is_empty() {
        telling.say(tr!("These outer cells lose 1 each: {}." "온도가 1씩 내려가는 바깥쪽 칸: {}", list(&cooled)));
    }
    if !at_zero.is_empty() {
        telling.say(tr!("These outer cells are at 0, and stay so: {}." "온도가 0이라 그대로인 바깥쪽 칸: {}", list(&at_zero)));
    }
    // Only the mixing can have no event.
    if phase.events.is_empty() {
        telling.say(either(
            "No two neighbours differ by 4 or more, so nothing passes.",
            "온도가 4 이상 차이 나는 이웃 칸이 없어서 그대로입니다.",
        ));
    }
}

pub(super) fn conclude(house: &House, telling: &mut Telling) {
    telling.stress(if house.is_warm_enough {
        tr!("The test ends. Chocolates eaten: {}." "테스트가 끝납니다. 먹은 초콜릿은 {}개입니다.", house.chocolates)
    } else {
        tr!("The test has not ended after {MAX_ROUNDS} rounds, so the answer is {}."
            "{MAX_ROUNDS}턴이 지나도 테스트가 끝나지 않았으므로 답은 {}입니다.", MAX_ROUNDS + 1)
    });
}

fn tell_air(Heater { at, facing }: Heater, air: &[Reached], telling: &mut Telling) {
    let gains = air
        .chunk_by(|one, other| one.strength == other.strength)
        .map(|equal| {
            let cells = equal.iter().map(|reached| reached.at).join(" ");
            tr!("+{} at {cells}" "{cells} 칸 +{}", equal[0].strength)
        });
    telling.say(
        tr!("The heater at {at} blows {}: {}." "{at} 칸의 온풍기가 {} 바람을 보냅니다: {}",
        Compass::from(facing).towards(), gains.format(", ")),
    );
}

fn tell_routes(house: &House, heater: Heater, air: &[Reached], telling: &mut Telling) {
    let routes = routes(house, heater.facing, air);
    for route in &routes {
        let Route { from, via, to, .. } = *route;
        match route.wall {
            // A wall matters only if no other route makes up for it.
            Some(_) if air.iter().any(|reached| reached.at == to) => {}
            Some([one, other]) if route.is_diagonal() => telling.stress(
                tr!("From {from} the air would go by {via} to {to}, but a wall stands between {one} and {other}."
                "{from} 칸의 바람은 {via} 칸을 거쳐야 {to} 칸에 가는데, {one} 칸과 {other} 칸 사이의 벽에 막힙니다."),
            ),
            Some(_) => telling.stress(tr!("A wall stops the air from going straight from {from} to {to}."
                "{from} 칸에서 정면의 {to} 칸으로 가는 바람은 벽에 막힙니다.")),
            None if route.passes_a_wall(house, heater.facing) => telling.stress(
                tr!("From {from} the air gets past a wall to {to}, since it first steps sideways to {via}."
                "{from} 칸의 바람은 옆의 {via} 칸으로 먼저 가므로 벽을 피해 {to} 칸에 닿습니다."),
            ),
            None => {}
        }
    }
    let twice = reached_twice(&routes, air);
    if !twice.is_empty() {
        telling.say(
            tr!("The air of the heater at {} has several routes to these cells, but warms each once: {}."
            "{} 칸 온풍기의 바람이 여러 경로로 닿지만 온도는 한 번만 오르는 칸: {}", heater.at, list(&twice)),
        );
    }
}

fn tell_check(house: &House, too_cold: &[Pos], telling: &mut Telling) {
    let temperatures = house.watched.iter().map(|&at| (house.temperatures[at], at));
    let Some((coldest, at)) = temperatures.min() else {
        return;
    };
    telling.say(tr!("The coldest watched cell is {at}, at {coldest}."
        "조사하는 칸 중 온도가 가장 낮은 곳은 {at} 칸이고, 온도는 {coldest}입니다."));
    telling.say(if too_cold.is_empty() {
        tr!("Every watched cell is at {} or more." "조사하는 칸의 온도가 모두 {} 이상입니다.", house.target)
    } else {
        tr!("Below {}: {}." "온도가 {} 미만인 칸: {}", house.target, list(too_cold))
    });
}

fn list(cells: &[Pos]) -> String {
    short_list(cells.iter(), MOST_LISTED, " ", "칸")
}
