//! The replay of a day, which has a step for each trip, and one for a trip that fails.

mod clues;
mod picture;
mod sentences;
mod way;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Grid, Pos, tr};
use serde::Serialize;

use crate::rules::{Choice, City, Event, Outcome};

#[derive(Serialize)]
struct Json {
    waiting: Grid<usize>,
    taxi: Pos,
    fuel: i32,
    chosen: Option<usize>,
    riding: Option<usize>,
    failed: bool,
}

impl Story<Event, Outcome> for City {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        choose_passenger "the taxi chooses a passenger" "승객 고르기",
        fetch "it fetches the passenger" "태우러 가기",
        deliver "it drives to the destination" "데려다주기",
        refuel "it refuels" "연료 충전",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<Self, Event>) -> String {
        match state.failure {
            None => {
                tr!("trip {round}, which leaves {} fuel" "운행 {round}회차, 남은 연료 {}", state.fuel)
            }
            Some(_) => tr!("trip {round}, which fails" "운행 {round}회차, 실패"),
        }
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        for event in phase.events {
            sentences::tell(event, phase, telling);
        }
    }

    fn conclude(_: Moment<Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        sentences::conclude(outcome, telling);
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        let number = |choice: Choice| choice.passenger.number;
        Json {
            waiting: state.waiting.map(|who| who.map_or(0, |it| it.number)),
            taxi: state.taxi,
            fuel: state.fuel,
            chosen: state.chosen.map(number),
            riding: state.riding.map(number),
            failed: state.failure.is_some(),
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.trips.len() + usize::from(outcome.fuel_left.is_err()))
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
