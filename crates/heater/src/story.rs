//! The replay of a test, which has a step for each round.

mod clues;
mod picture;
mod routes;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Grid, tr};
use serde::Serialize;

use crate::input::MAX_ROUNDS;
use crate::rules::{Event, House, Outcome};

#[derive(Serialize)]
struct Json<'a> {
    temperatures: &'a Grid<i32>,
    chocolates: usize,
    warm_enough: bool,
}

impl Story<Event, Outcome> for House {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        blow "the heaters blow" "온풍기 바람",
        mix "neighbours mix" "온도 조절",
        cool "the outer cells cool" "바깥쪽 칸 온도 감소",
        count "a chocolate is eaten" "초콜릿 먹기",
        check "the watched cells are checked" "온도 검사",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, .. }: Moment<Self, Event>) -> String {
        tr!("round {round}" "{round}턴")
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(end: Moment<Self, Event>, _: &Outcome, telling: &mut Telling) {
        sentences::conclude(end.state, telling);
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        Json {
            temperatures: &state.temperatures,
            chocolates: state.chocolates,
            warm_enough: state.is_warm_enough,
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.answer.min(MAX_ROUNDS))
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
