//! The replay: a step for each camera of the first best choice, which says where its other turns lead.

mod clues;
mod moment;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, PhaseTitle, Story, Style, Telling};
use gridkit::{Dir, Grid, Pos};
use serde::Serialize;

use crate::input::OPEN;
use crate::rules::{Event, Office, Outcome};
use moment::Moment;

#[derive(Serialize)]
struct Json {
    cameras: Vec<JsonCamera>,
    blind: Grid<u8>,
}

#[derive(Serialize)]
struct JsonCamera {
    at: Pos,
    kind: u8,
    looks: Vec<String>,
}

impl Story<Event, Outcome> for Office {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        turn "a camera is turned" "CCTV 회전",
        watch "it watches" "감시",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(round: Moment) -> String {
        sentences::title(round.state.last_turned())
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        for event in phase.events {
            match *event {
                Event::Turned(camera) => sentences::tell_turn(phase.before, camera, telling),
                Event::Looked { from, way, reach } => {
                    sentences::tell_line(&phase.state.cells, from, way, reach, telling);
                }
            }
        }
        if phase.phase == Some("watch") {
            sentences::tell_gain(phase.before, phase.state, telling);
        }
    }

    fn conclude(Moment { state: office, .. }: Moment, outcome: &Outcome, telling: &mut Telling) {
        for at in office.cells.positions().filter(|&at| is_blind(office, at)) {
            telling.mark(at, Style::Alert);
        }
        sentences::conclude(office, outcome, telling);
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        // No grid is followed: right programs try the turns in any order, from the first camera on.
        frame.panel(picture::panel(moment))
    }

    fn json(Moment { state: office, .. }: Moment) -> impl Serialize {
        let cameras = office.cameras.iter().map(|camera| JsonCamera {
            at: camera.at,
            kind: camera.kind,
            looks: camera.ways.iter().map(Dir::to_string).collect(),
        });
        let (height, width) = (office.cells.height(), office.cells.width());
        Json {
            cameras: cameras.collect(),
            blind: Grid::from_fn(height, width, |at| is_blind(office, at).into()),
        }
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}

fn is_blind(office: &Office, at: Pos) -> bool {
    office.cells[at] == OPEN && !office.seen[at]
}
