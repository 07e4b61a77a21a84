//! The replay of a game. There is a step for each order, skipped or not.

mod clues;
mod picture;
mod sentences;

use gridkit::cli::replay::{self, Clue, Frame, Holds, Key, PhaseTitle, Story, Telling};
use gridkit::{Grid, Pos};
use serde::Serialize;

use crate::rules::{Die, Event, Game, Outcome};

#[derive(Serialize)]
struct Json<'a> {
    map: &'a Grid<u8>,
    at: Pos,
    die: Faces,
    printed: Option<Printed>,
}

#[derive(Serialize)]
struct Faces {
    top: u8,
    bottom: u8,
    north: u8,
    south: u8,
    east: u8,
    west: u8,
}

#[derive(Serialize)]
struct Printed {
    line: usize,
    number: u8,
}

type Moment<'a> = replay::Moment<'a, Game, Event>;

impl Story<Event, Outcome> for Game {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        roll "the die rolls" "주사위 굴리기",
        copy "a number is copied" "수 복사",
        print "the top face is printed" "윗면 출력",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(round: Moment) -> String {
        sentences::title(round.state)
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        for event in phase.events {
            sentences::tell(event, phase.state.die, telling);
        }
    }

    fn conclude(_: Moment, outcome: &Outcome, telling: &mut Telling) {
        sentences::conclude(outcome, telling);
    }

    fn draw<'a>(Moment { state, events, .. }: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        frame
            .panel(picture::map(state, events))
            .panel(picture::unfolded(state.die, events))
            .follow(Holds::Amounts, |at| u32::from(state.map[at]))
    }

    fn json(Moment { state, events, .. }: Moment) -> impl Serialize {
        let Die {
            top,
            bottom,
            north,
            south,
            east,
            west,
        } = state.die;
        Json {
            map: &state.map,
            at: state.at,
            die: Faces {
                top,
                bottom,
                north,
                south,
                east,
                west,
            },
            printed: events.iter().find_map(|event| match *event {
                Event::Printed { line, number } => Some(Printed { line, number }),
                _ => None,
            }),
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.orders.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
