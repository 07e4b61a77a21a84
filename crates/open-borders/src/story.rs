//! The replay of a game, which has a step for each day that counts.

mod clues;
mod picture;
mod sentences;
mod unions;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Grid, tr};
use serde::Serialize;

use crate::rules::{Event, Outcome, Union, World};

#[derive(Serialize)]
struct Json<'a> {
    populations: &'a Grid<u32>,
    unions: Vec<&'a Union>,
    days: u32,
}

impl Story<Event, Outcome> for World {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        open "borders open" "국경선 열기",
        share "each union shares its people" "인구 나누기",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, .. }: Moment<Self, Event>) -> String {
        tr!("day {round}" "{round}일 차")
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

    fn json(moment: Moment<Self, Event>) -> impl Serialize {
        Json {
            populations: &moment.state.populations,
            unions: unions::of(moment),
            days: moment.state.days,
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.days as usize)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
