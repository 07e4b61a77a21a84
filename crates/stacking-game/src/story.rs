//! The replay of a game, which has a step for each move of a piece.

mod clues;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::{Dir, Grid, Pos, tr};
use serde::Serialize;

use crate::rules::{Event, Game, Outcome};

/// Pieces count from 1 here.
#[derive(Serialize)]
struct Json {
    turn: Option<usize>,
    mover: Option<usize>,
    pieces: Vec<JsonPiece>,
    stacks: Grid<Vec<usize>>,
    lifted: Vec<usize>,
}

#[derive(Serialize)]
struct JsonPiece {
    at: Pos,
    facing: Dir,
}

impl Story<Event, Outcome> for Game {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        bounce "a blocked piece reverses" "방향 바꾸기",
        lift "it is lifted with those above it" "말 들기",
        land "they land on the cell ahead" "말 내려놓기",
        check "the stack is counted" "종료 확인",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { before, .. }: Moment<Self, Event>) -> String {
        tr!("turn {}, piece {}" "{}턴, {}번 말", before.turn, before.mover + 1)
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

    fn json(moment: Moment<Self, Event>) -> impl Serialize {
        let Moment { before, state, .. } = moment;
        let numbers = |pieces: &Vec<usize>| pieces.iter().map(|index| index + 1).collect();
        let pieces = state.pieces.iter().map(|piece| JsonPiece {
            at: piece.at,
            facing: piece.facing,
        });
        Json {
            turn: (moment.round > 0).then_some(before.turn),
            mover: (moment.round > 0).then_some(before.mover + 1),
            pieces: pieces.collect(),
            stacks: state.stacks.map(numbers),
            lifted: numbers(&state.group),
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.moves)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
