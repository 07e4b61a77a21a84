//! The replay of a farm, which has a step for each year.

mod ages;
mod clues;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Grid, tr};
use serde::Serialize;

use crate::rules::{Event, Farm, Outcome};

/// Trees are listed as pairs of an age and a count, since a cell can have hundreds.
#[derive(Serialize)]
struct Json<'a> {
    trees: Grid<Vec<(u32, usize)>>,
    dead: Grid<Vec<(u32, usize)>>,
    food: &'a Grid<u32>,
}

impl Story<Event, Outcome> for Farm {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        spring "the trees feed or die" "봄에 양분 먹기",
        summer "dead trees become food" "여름에 죽은 나무를 양분으로 바꾸기",
        autumn "trees breed" "가을에 번식하기",
        winter "food is added" "겨울에 양분 더하기",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<Self, Event>) -> String {
        tr!("year {round}, living trees: {}" "{round}년째, 살아 있는 나무 {}그루", state.living())
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(_: Moment<Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(tr!("No year is left. Living trees: {}."
            "K년이 모두 지났습니다. 살아 있는 나무는 {}그루입니다.", outcome.living()));
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        Json {
            trees: state.trees.map(|own| ages::counted(own).collect()),
            dead: state.dead.map(|own| ages::counted(own).collect()),
            food: &state.food,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.years_left)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
