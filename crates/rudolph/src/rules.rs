//! The rules as they read, with one function for each phase. They share no logic with `solve`.

use gridkit::phases;
use gridkit::rules::{Log, Phase, Rules};

use crate::{Input, Outcome};

#[derive(Clone)]
pub(crate) struct State {
    pub(crate) rounds_left: usize,
}

/// What a phase reports, as data.
pub(crate) enum Event {
    Played,
}

impl Rules for State {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![play];

    fn start(_input: &Input) -> Self {
        Self { rounds_left: 1 }
    }

    fn is_over(&self) -> bool {
        self.rounds_left == 0
    }

    fn score(&self) -> Outcome {
        unimplemented!("write the rules in src/rules.rs")
    }
}

pub(crate) fn play(state: &mut State, log: &mut Log<Event>) {
    state.rounds_left -= 1;
    log.push(Event::Played);
}
