//! The replay of a game, which has a step for each second.

mod clues;
mod origin;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Grid, tr};
use serde::Serialize;

use crate::input::as_written;
use crate::rules::{Event, Outcome, Room};

#[derive(Serialize)]
struct Json {
    room: Grid<i32>,
    total: u32,
}

impl Story<Event, Outcome> for Room {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        spread "the dust spreads" "미세먼지 확산",
        blow "the purifier blows" "공기청정기 작동",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<Self, Event>) -> String {
        tr!("second {round}, {} left" "{round}초, 남은 미세먼지 {}", state.total())
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        match phase.phase {
            Some("spread") => sentences::tell_spread(phase, telling),
            _ => sentences::tell_blow(phase, telling),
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
            room: as_written(&state.dust, state.purifier_row),
            total: state.total(),
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.seconds_left)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
