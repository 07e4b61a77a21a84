//! The replay of a game. There is a step for each round.

mod clues;
mod picture;
mod sentences;
mod ties;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Pos, tr};
use itertools::Itertools;
use serde::Serialize;

use crate::rules::{Event, Game, Outcome};

#[derive(Serialize)]
struct Json {
    rudolph: Pos,
    santas: Vec<JsonSanta>,
}

#[derive(Serialize)]
struct JsonSanta {
    santa: usize,
    at: Option<Pos>,
    points: usize,
    /// Only while he is on the board and stunned.
    wakes_in: Option<usize>,
}

impl Story<Event, Outcome> for Game {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        charge "Rudolph charges" "루돌프의 움직임",
        chase "the Santas chase him" "산타의 움직임",
        score "those on the board gain 1" "생존 점수",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<'_, Self, Event>) -> String {
        let (left, all) = (state.on_board().count(), state.santas.len());
        tr!("round {round}, Santas left: {left} of {all}" "{round}턴, 산타 {all}명 중 {left}명 남음")
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(tr!(
            "Rudolph starts at {}. His force is C = {}, and a Santa's is D = {}."
            "루돌프는 {} 칸에서 시작합니다. 루돌프의 힘은 C = {}, 산타의 힘은 D = {}입니다.",
            self.rudolph, self.rudolph_force, self.santa_force));
    }

    fn tell(phase: Moment<'_, Self, Event>, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(end: Moment<'_, Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        let points = outcome.points.iter().join(" ");
        telling.stress(match end.state.on_board().next() {
            None => tr!("With every Santa out, the game ends. The points, by number: {points}."
                "산타가 모두 탈락해서 게임이 끝납니다. 번호순 점수: {points}"),
            Some(_) => tr!("No round is left to play. The points, by number: {points}."
                "마지막 턴까지 진행해서 게임이 끝납니다. 번호순 점수: {points}"),
        });
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, .. }: Moment<'_, Self, Event>) -> impl Serialize {
        let santas = state
            .santas
            .iter()
            .enumerate()
            .map(|(index, santa)| JsonSanta {
                santa: santa.number,
                at: santa.at,
                points: santa.points,
                wakes_in: (santa.at.is_some() && state.is_stunned(index)).then_some(santa.wakes_in),
            });
        Json {
            rudolph: state.rudolph,
            santas: santas.collect(),
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.rounds_played)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::clues()
    }
}
