//! The sentences, the pictures and the clues of a game. There is a step for each second.

mod clues;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::tr;
use serde::Serialize;

use crate::input::DEADLINE;
use crate::rules::{Event, Outcome, Sea};

impl Story<Event, Outcome> for Sea {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        swim "the sharks move" "상어 이동",
        drive_out "the lowest number stays" "겹친 상어 쫓아내기",
        fade "the scents fade" "냄새 시간 줄이기",
        leave_scents "the sharks leave scents" "냄새 뿌리기",
    };

    /// A learner may be following any one shark, so none is left out.
    const MOST_SENTENCES: usize = usize::MAX;

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<'_, Self, Event>) -> String {
        let (left, all) = (state.sharks.len(), state.priorities.len());
        tr!("second {round}, {left} of {all} sharks left" "{round}초, 상어 {all}마리 중 {left}마리 남음")
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment<'_, Self, Event>, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(end: Moment<'_, Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        sentences::conclude(end.state, outcome, telling);
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(moment: Moment<'_, Self, Event>) -> impl Serialize {
        picture::json(moment)
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.ended_at.unwrap_or(DEADLINE) as usize)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
