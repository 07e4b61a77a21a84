//! What each phase says.

use gridkit::cli::replay::Telling;
use gridkit::lang::either;
use gridkit::{Pos, tr, tr_lazy};
use itertools::Itertools;

use super::moment::{Moment, crosses_an_edge};
use crate::rules::{Event, Step, War};
use crate::ties::{Role, Tie, TieBreak};

/// More repaired turrets than this are only counted.
const MOST_NAMED: usize = 16;

/// The phases `choose`, `boost` and `fire`.
pub(super) fn tell_attack(phase: Moment, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    for event in phase.events {
        match *event {
            Event::Chose { attacker, target } => {
                telling.say(tr!("The attacker is {attacker}, the weakest, with a power of {}."
                    "공격자는 가장 약한 {attacker} 포탑입니다. 공격력은 {}입니다.", state.power[attacker]));
                tell_tie(state, Role::Attacker, telling);
                telling.say(tr!("The target is {target}, the strongest of the others, with a power of {}."
                    "공격 대상은 나머지 중 가장 강한 {target} 포탑입니다. 공격력은 {}입니다.", state.power[target]));
                tell_tie(state, Role::Target, telling);
            }
            Event::Boosted { at, gain } => {
                telling.say(tr!("The attacker {at} gains N + M: {} + {gain} = {}."
                    "공격자인 {at} 포탑의 공격력이 N + M만큼 오릅니다: {} + {gain} = {}", before.power[at], state.power[at]));
                if state.power[at] > state.power[state.target] {
                    telling.stress(tr!("The attacker now has the most power, but the target is still {}."
                        "이제 공격자의 공격력이 가장 높지만, 공격 대상은 그대로 {} 포탑입니다.", state.target));
                }
            }
            Event::Lasered { ref route } => tell_laser(state, route, telling),
            Event::Shelled { ref blast } => tell_shell(state, blast, telling),
            Event::Hit { at, loss } if at == state.target => {
                telling.say(tr!("The target {at} loses the attacker's whole power: {} - {loss} = {}."
                    "공격 대상인 {at} 포탑이 공격자의 공격력만큼 피해를 입습니다: {} - {loss} = {}", before.power[at], state.power[at]));
            }
            Event::Hit { at, loss } => {
                telling.say(tr_lazy!("{at} loses half, rounded down: {} - {loss} = {}."
                    "{at} 포탑이 절반(내림)의 피해를 입습니다: {} - {loss} = {}", before.power[at], state.power[at]));
            }
            Event::Broke { .. } | Event::Repaired { .. } => {}
        }
    }
}

fn tell_tie(war: &War, role: Role, telling: &mut Telling) {
    let Some(Tie { rival, broken_by }) = role.tie(war) else {
        return;
    };
    let chosen = role.cell(war);
    let name = match role {
        Role::Attacker => either("The attacker", "공격자인"),
        Role::Target => either("The target", "공격 대상인"),
    };
    let tied = match role.rivals(war).count() {
        1 => tr!("{name} {chosen} ties with {rival} on power."
            "{name} {chosen} 포탑은 {rival} 포탑과 공격력이 같습니다."),
        count => {
            tr!("{name} {chosen} ties with {count} others on power, and {rival} is next in line."
            "{name} {chosen} 포탑과 공격력이 같은 포탑이 {count}개 더 있고, 바로 다음 순위는 {rival} 포탑입니다.")
        }
    };
    let size = match role {
        Role::Attacker => either("larger", "큰"),
        Role::Target => either("smaller", "작은"),
    };
    let fired = |at: Pos| match war.last_fired[at] {
        0 => either("never", "0턴(공격한 적 없음)").into(),
        round => tr!("round {round}" "{round}턴"),
    };
    let sum = |at: Pos| (at.row + 1) + (at.col + 1);
    // A round has one attacker, so two turrets last fired in the same one only if neither ever has.
    let why = match (broken_by, role) {
        (TieBreak::LastFired, Role::Attacker) => {
            tr!("The one that fired more recently is chosen: {} against {}."
            "더 최근에 공격한 쪽을 고릅니다: {} 대 {}", fired(chosen), fired(rival))
        }
        (TieBreak::LastFired, Role::Target) => {
            tr!("The one that has gone longer without firing is chosen: {} against {}."
            "공격한 지 더 오래된 쪽을 고릅니다: {} 대 {}", fired(chosen), fired(rival))
        }
        (TieBreak::RowPlusCol, _) => {
            tr!("Neither has fired, so the {size} row + column is chosen: {} against {}."
            "둘 다 공격한 적이 없어서 행과 열의 합이 더 {size} 쪽을 고릅니다: {} 대 {}", sum(chosen), sum(rival))
        }
        (TieBreak::Col, _) => {
            tr!("Neither has fired and row + column is equal, so the {size} column is chosen: {} against {}."
            "둘 다 공격한 적이 없고 행과 열의 합도 같아서 열 번호가 더 {size} 쪽을 고릅니다: {} 대 {}", chosen.col + 1, rival.col + 1)
        }
    };
    telling.stress(format!("{tied} {why}"));
}

fn tell_laser(war: &War, route: &[Step], telling: &mut Telling) {
    let cells = route.iter().map(|step| step.to).join(" → ");
    telling.say(tr!("A laser takes a shortest route: {} → {cells}."
        "레이저가 최단 경로로 갑니다: {} → {cells}", war.attacker));
    for &Step {
        from,
        dir,
        to,
        passed_over,
    } in route
    {
        if let Some(other) = passed_over {
            telling.say(tr_lazy!("From {from}, going {} is as short, but {} comes before it."
                "{from} 칸에서는 {}으로 가도 거리가 같지만 {}이 우선입니다.", other.word(), dir.word()));
        }
        if crosses_an_edge(from, to) {
            telling.say(
                tr_lazy!("It goes {} over the edge at {from}, and comes back in at {to}."
                "{from} 칸에서 {} 가장자리를 넘어 반대편 {to} 칸으로 나옵니다.", dir.word()),
            );
        }
    }
}

fn tell_shell(war: &War, blast: &[Pos], telling: &mut Telling) {
    let (attacker, target) = (war.attacker, war.target);
    telling.say(
        tr!("No route over standing turrets leads from {attacker} to {target}, so a shell is fired."
        "{attacker} 칸에서 {target} 칸까지 레이저가 갈 경로가 없어서 포탄을 던집니다."),
    );
    let is_hurt_across = |&&at: &&Pos| war.is_hurt[at] && crosses_an_edge(target, at);
    let across = blast.iter().filter(is_hurt_across).sorted().join(" ");
    if !across.is_empty() {
        telling.say(tr!("The blast reaches over the edge, to {across}."
            "포탄의 피해가 가장자리를 넘어 {across} 칸까지 닿습니다."));
    }
    if blast.contains(&attacker) {
        telling.stress(
            tr!("The attacker {attacker} stands in the blast, but is not hurt."
            "공격자인 {attacker} 포탑은 피해 범위 안에 있지만 피해를 입지 않습니다."),
        );
    }
}

pub(super) fn tell_breaks(phase: Moment, telling: &mut Telling) {
    if phase.events.is_empty() {
        telling.say(either(
            "No turret breaks.",
            "새로 부서지는 포탑은 없습니다.",
        ));
    }
    for event in phase.events {
        if let Event::Broke { at, power } = *event {
            telling.stress(tr_lazy!("{at} is down to {power}, and breaks."
                "{at} 포탑의 공격력이 {power}까지 떨어져 부서집니다."));
        }
    }
}

pub(super) fn tell_repairs(phase: Moment, telling: &mut Telling) {
    let war = phase.state;
    let repaired = phase.events.iter().filter_map(|event| match event {
        Event::Repaired { at } => Some(at),
        _ => None,
    });
    let repaired = repaired.collect_vec();
    telling.say(match repaired.len() {
        0 => tr!("Every standing turret took part, so none is repaired."
            "남은 포탑이 모두 공격에 관여해서 정비할 포탑이 없습니다."),
        1..=MOST_NAMED => tr!("Each standing turret that took no part gains 1: {}."
            "공격과 무관했던 포탑은 공격력이 1씩 오릅니다: {}", repaired.iter().join(" ")),
        count => tr!("The {count} standing turrets that took no part gain 1 each."
            "공격과 무관했던 포탑 {count}개는 공격력이 1씩 오릅니다."),
    });
    if !repaired.is_empty() {
        let mut left_out = war
            .standing()
            .filter(|&at| at == war.attacker || war.is_hurt[at]);
        telling.say(tr!("Not repaired, for having fired or been hurt: {}."
            "공격했거나 피해를 입은 포탑은 정비하지 않습니다: {}", left_out.join(" ")));
    }
}
