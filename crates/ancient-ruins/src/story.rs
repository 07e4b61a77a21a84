//! The sentences and the pictures of a game.

use gridkit::cli::replay::{self, Cell, Frame, Key, Panel, PhaseTitle, Story, Style, Telling};
use serde::Serialize;

use crate::rules::Event;
use crate::{Outcome, State};

type Moment<'a> = replay::Moment<'a, State, Event>;

impl Story<Event, Outcome> for State {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        play "play",
    };

    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Solid "1" "the round" "턴",
        }
    }

    fn title(Moment { round, .. }: Moment) -> String {
        format!("round {round}")
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say("The game starts.");
    }

    fn tell(_phase: Moment, _telling: &mut Telling) {
        unimplemented!("tell the events of a phase in src/story.rs")
    }

    fn conclude(_: Moment, _: &Outcome, telling: &mut Telling) {
        telling.stress("The game is over.");
    }

    fn draw<'a>(Moment { round, .. }: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let cell = move |_| Cell::new(Style::Solid, round);
        frame.panel(Panel::new("round", 1, 1, cell))
    }

    fn json(Moment { round, .. }: Moment) -> impl Serialize {
        round
    }
}
