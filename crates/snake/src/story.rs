//! The replay of a game, which has a step for each second.

mod clues;
mod picture;
mod sentences;

use std::collections::VecDeque;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Dir, Pos, tr};
use serde::Serialize;

use crate::rules::{Event, Game, Outcome};

#[derive(Serialize)]
struct Json<'a> {
    body: &'a VecDeque<Pos>,
    facing: Dir,
    apples: Vec<Pos>,
    crashed: bool,
}

impl Story<Event, Outcome> for Game {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        advance "the head goes forward" "머리 이동",
        crash "it crashes" "충돌",
        eat_or_follow "it eats, or the tail follows" "사과 먹기 또는 꼬리 이동",
        turn "the head turns" "방향 변환",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, .. }: Moment<Self, Event>) -> String {
        tr!("second {round}" "{round}초")
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        for event in phase.events {
            sentences::tell(event, phase.state, telling);
        }
    }

    fn conclude(end: Moment<Self, Event>, _: &Outcome, telling: &mut Telling) {
        sentences::conclude(end.state, telling);
    }

    /// No grid is followed. A right program's may hold the apples, the body, both, or times that are
    /// never erased, and each of these starts out looking like another. Nor is the second, which may
    /// count from 0 or 1.
    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        frame.panel(picture::panel(moment))
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        Json {
            body: &state.body,
            facing: state.facing,
            apples: state.has_apple.find_all(|&has| has).collect(),
            crashed: state.has_crashed,
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.second)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
