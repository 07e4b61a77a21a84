//! The replay of a run, which has a step for each cell that is cleaned, and a last one in which the
//! robot stops. Right programs loop by turn or by move, but all clean the same cells in this order.

mod clues;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Dir, Grid, Pos, tr};
use serde::Serialize;

use crate::input::{CLEAN, WALL};
use crate::rules::{Event, Outcome, Room};

#[derive(Serialize)]
struct Json<'a> {
    cells: &'a Grid<u8>,
    robot: Pos,
    facing: Dir,
    cleaned: usize,
    stopped: bool,
}

impl Story<Event, Outcome> for Room {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        clean "the robot cleans its cell" "현재 칸 청소",
        turn_and_advance "it turns, and advances if it can" "회전하고 전진",
        back_up "it backs up, or stops" "후진 또는 정지",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { state, .. }: Moment<Self, Event>) -> String {
        if state.has_stopped {
            tr!("the robot stops" "로봇 정지")
        } else {
            tr!("cleaning cell {}" "{}칸째 청소", state.cleaned)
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

    fn conclude(end: Moment<Self, Event>, _: &Outcome, telling: &mut Telling) {
        sentences::conclude(end.state, telling);
    }

    /// Learners mark a cleaned cell with any number, on the room or on a second grid that has no
    /// walls. So the followed things are the dirty cells, which are 0 on both, and no wall is compared.
    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        let room = moment.state;
        // Many programs start their count at 1, and so never add the first cell to it.
        let score = room.cleaned.max(1) as u64;
        let frame = frame.panel(picture::panel(moment)).follow_score(score);
        let dirt = Holds::Things {
            nothing: CLEAN as i8,
        };
        frame.follow(dirt, |at| {
            (room.cells[at] != WALL).then_some(u32::from(room.cells[at]))
        })
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        Json {
            cells: &state.cells,
            robot: state.robot.at,
            facing: state.robot.facing,
            cleaned: state.cleaned,
            stopped: state.has_stopped,
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.cleaned + 1)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
