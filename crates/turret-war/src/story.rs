//! The replay and the clues of a game. There is a step for each round.

mod clues;
mod moment;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, PhaseTitle, Story, Telling};
use gridkit::{Grid, Pos, tr};
use serde::Serialize;

use self::moment::Moment;
use crate::rules::{Event, Outcome, War};

#[derive(Serialize)]
struct Json<'a> {
    power: &'a Grid<i32>,
    last_fired: &'a Grid<u32>,
    attacker: Option<Pos>,
    target: Option<Pos>,
    route: Vec<Pos>,
    blast: Vec<Pos>,
}

impl Story<Event, Outcome> for War {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        choose "the attacker and the target" "공격자와 공격 대상 선정",
        boost "the attacker gains N + M" "공격자의 공격력 증가",
        fire "a laser or a shell" "레이저 공격 또는 포탄 공격",
        break_down "turrets at 0 or less break" "포탑 부서짐",
        repair "those that took no part gain 1" "포탑 정비",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment) -> String {
        let (attacker, target) = (state.attacker, state.target);
        tr!("round {round}, {attacker} fires at {target}" "{round}턴, {attacker} 포탑이 {target} 포탑을 공격")
    }

    fn introduce(&self, telling: &mut Telling) {
        let (count, gain) = (self.standing().count(), self.boost_amount());
        telling.say(
            tr!("Turrets standing: {count}. An attacker gains N + M = {gain}."
            "부서지지 않은 포탑은 {count}개입니다. 공격자는 공격력이 N + M = {gain}만큼 오릅니다."),
        );
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        match phase.phase {
            Some("break_down") => sentences::tell_breaks(phase, telling),
            Some("repair") => sentences::tell_repairs(phase, telling),
            _ => sentences::tell_attack(phase, telling),
        }
    }

    fn conclude(Moment { state, .. }: Moment, outcome: &Outcome, telling: &mut Telling) {
        let (power, last) = (outcome.greatest_power, state.last_round);
        telling.stress(if state.round < last {
            tr!("Only one turret stands, so the game ends before round {}. Its power is {power}."
                "포탑이 하나만 남아서 {}턴을 시작하지 않고 끝납니다. 그 포탑의 공격력은 {power}입니다.", state.round + 1)
        } else {
            tr!("K is {last}, so no round is left. The greatest power is {power}."
                "{last}턴이 모두 끝났습니다. 가장 높은 공격력은 {power}입니다.")
        });
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, events, .. }: Moment) -> impl Serialize {
        let has_begun = state.round > 0;
        Json {
            power: &state.power,
            last_fired: &state.last_fired,
            attacker: has_begun.then_some(state.attacker),
            target: has_begun.then_some(state.target),
            route: picture::route(events).iter().map(|step| step.to).collect(),
            blast: picture::blast(events).to_vec(),
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.rounds_played as usize)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
