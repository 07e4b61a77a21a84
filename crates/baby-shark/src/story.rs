//! The replay of a game, which has a step for each meal.

mod clues;
mod picture;
mod sentences;
mod trip;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Grid, Pos, tr};
use serde::Serialize;

use crate::rules::{Event, Outcome, Sea};

#[derive(Serialize)]
struct Json<'a> {
    fish: &'a Grid<u32>,
    shark: Pos,
    size: u32,
    eaten: u32,
    seconds: u32,
}

impl Story<Event, Outcome> for Sea {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        choose_prey "the shark picks its prey" "먹이 고르기",
        swim_and_eat "it swims there and eats" "이동해서 먹기",
        grow "it grows" "크기 증가",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<Self, Event>) -> String {
        tr!("meal {round}, at second {}" "먹이 {round}마리째, {}초", state.seconds)
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        for event in phase.events {
            sentences::tell(event, phase, telling);
        }
    }

    fn conclude(end: Moment<Self, Event>, _: &Outcome, telling: &mut Telling) {
        sentences::conclude(end.state, telling);
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        Json {
            fish: &state.fish,
            shark: state.shark,
            size: state.size,
            eaten: state.eaten,
            seconds: state.seconds,
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.meals.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
