//! The replay of a game. There is a step for each round, and so for each line of the answer.

mod board;
mod clues;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, tr};
use serde::Serialize;

use crate::outcome::{Line, Outcome, Tally};
use crate::rules::{Event, Town, is_on_her_way};
use crate::sight::View;

#[derive(Serialize)]
struct Json {
    medusa: Pos,
    facing: Option<Dir>,
    warriors: Vec<JsonWarrior>,
    sight: Grid<u8>,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct JsonWarrior {
    at: Pos,
    stone: bool,
}

impl Story<Event, Outcome> for Town {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        walk "Medusa takes a step" "메두사의 이동",
        gaze "she faces the most warriors" "메두사의 시선",
        chase "the warriors move" "전사의 이동",
        attack "those who reach her attack" "전사의 공격",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<'_, Self, Event>) -> String {
        let Tally {
            steps,
            stones,
            attackers,
        } = state.tally;
        if is_on_her_way(state) {
            tr!("round {round}, output {steps} {stones} {attackers}"
                "{round}턴, 출력 {steps} {stones} {attackers}")
        } else {
            tr!("round {round}, at the park" "{round}턴, 공원 도착")
        }
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::tell_start(self, telling);
    }

    fn tell(phase: Moment<'_, Self, Event>, telling: &mut Telling) {
        match phase.phase {
            Some("walk") => sentences::tell_walk(phase, telling),
            Some("gaze") => sentences::tell_gaze(phase, telling),
            Some("chase") => sentences::tell_chase(phase, telling),
            _ => sentences::tell_attack(phase, telling),
        }
    }

    fn conclude(_: Moment<'_, Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(if outcome.lines == [Line::NoRoute] {
            either(
                "No road leads from her home to the park, so the whole output is -1.",
                "집에서 공원까지 도로로 갈 수 없어서 -1 한 줄만 출력합니다.",
            )
        } else {
            either(
                "She is at the park, so the game ends at once. This round prints just 0.",
                "공원에 도착했으므로 바로 끝납니다. 이 턴에는 0 하나만 출력합니다.",
            )
        });
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, .. }: Moment<'_, Self, Event>) -> impl Serialize {
        let warriors = state.warriors.iter().map(|warrior| JsonWarrior {
            at: warrior.at,
            stone: warrior.is_stone,
        });
        Json {
            medusa: state.medusa,
            facing: state.facing,
            warriors: warriors.collect(),
            sight: state.views.map(|view| match view {
                View::OutsideCone => 0,
                View::InSight => 1,
                View::Hidden => 2,
            }),
            tally: state.tally,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.steps_to_park[self.medusa].unwrap_or(0) as usize)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
