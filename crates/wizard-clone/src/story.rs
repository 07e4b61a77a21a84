//! The replay and the clues of a game. There is a step for each round.

mod picture;
mod sentences;
mod words;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::lang::either;
use gridkit::{Compass, Grid, Pos, tr};
use itertools::Itertools;
use serde::Serialize;

use crate::rules::{Event, Obstacle, Outcome, Sea, count_on, total};

#[derive(Serialize)]
struct Json<'a> {
    fish: Vec<(Pos, Compass, u128)>,
    shark: Pos,
    smells: &'a Grid<u32>,
}

impl Story<Event, Outcome> for Sea {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        copy "the fish are copied" "복제 마법 시전",
        swim "the fish swim" "물고기 이동",
        hunt "the shark hunts" "상어 이동",
        fade "the smells fade" "냄새 사라짐",
        appear "the copies appear" "복제 완료",
    };

    /// One for each cell and direction, so that no fish's move is left out.
    const MOST_SENTENCES: usize = 16 * 8;

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<Self, Event>) -> String {
        tr!("round {round}, {} fish" "연습 {round}회차, 물고기 {}마리", total(&state.fish))
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(tr!("The shark starts at {}." "상어는 {} 칸에서 시작합니다.", self.shark));
        for at in self.fish.iter().map(|school| school.at).dedup() {
            telling.say(tr!("{at} has {}." "{at} 칸: {}", words::fish_on(at, &self.fish)));
        }
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(_: Moment<Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(tr!("That was the last round. It leaves {} fish."
            "마지막 연습이 끝났습니다. 물고기는 모두 {}마리입니다.", outcome.total));
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        let sea = moment.state;
        let frame = frame
            .panel(picture::fish(moment))
            .panel(picture::copies(sea))
            .panel(picture::smells(sea));
        if total(&sea.fish) > Holds::MOST_COUNTED.into() {
            return frame;
        }
        frame
            .follow(Holds::Countdowns, |at| sea.smells[at])
            .follow(Holds::Counts, |at| count_on(at, &sea.fish) as u32)
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        let schools = state.fish.iter();
        Json {
            fish: schools
                .map(|school| (school.at, school.facing, school.count))
                .collect(),
            shark: state.shark,
            smells: &state.smells,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.rounds_left)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        vec![
            Clue::on_event(
                either("a smell turns a fish", "냄새 때문에 물고기가 회전하는"),
                meets_a_smell,
            ),
            Clue::on_event(
                either("a fish cannot move", "움직일 수 없는 물고기가 있는"),
                |_, event| matches!(event, Event::Stuck { .. }),
            ),
            Clue::on_event(
                either(
                    "no walk meets a fish",
                    "상어가 어느 경로로 가도 물고기를 못 만나는",
                ),
                |_, event| matches!(event, Event::Walked { meal: 0, .. }),
            ),
            Clue::on_event(
                either(
                    "the shark enters a cell twice",
                    "상어가 같은 칸에 두 번 들어가는",
                ),
                |_, event| matches!(event, Event::Walked { walk, .. } if !walk.cells.iter().all_unique()),
            ),
        ]
    }
}

fn meets_a_smell(sea: &Sea, event: &Event) -> bool {
    let (Event::Swam { school, .. } | Event::Stuck { school }) = *event else {
        return false;
    };
    sentences::blocked_ways(sea, school).any(|(_, obstacle)| obstacle == Obstacle::Smell)
}
