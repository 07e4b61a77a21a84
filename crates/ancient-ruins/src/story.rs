//! The replay of a game. There is a step for each round, also for one that finds no move.

mod clues;
mod moment;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, PhaseTitle, Story, Telling};
use gridkit::{Grid, Pos};
use serde::Serialize;

use self::moment::Moment;
use crate::rules::{Event, Move, Outcome, Site};
use crate::ties::TieBreak;

#[derive(Serialize)]
struct Json<'a> {
    pieces: &'a Grid<u8>,
    taken: usize,
    scores: &'a [usize],
    chosen: Option<Chosen>,
    relics: Vec<Collected>,
    filled: Vec<Pos>,
}

#[derive(Serialize)]
struct Chosen {
    centre: Pos,
    angle: u32,
    value: usize,
    tie_break: Option<TieBreak>,
}

#[derive(Serialize)]
struct Collected {
    link: usize,
    kind: u8,
    cells: Vec<Pos>,
}

impl Story<Event, Outcome> for Site {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        choose "a move is chosen" "회전 고르기",
        turn "the block turns" "회전",
        collect "the relics are collected" "유물 1차 획득",
        refill "the wall refills the site" "조각 채우기",
        chain "new relics are looked for" "유물 연쇄 획득",
        print "the score is printed" "가치의 합 출력",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(round: Moment) -> String {
        sentences::title(round)
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(end: Moment, _: &Outcome, telling: &mut Telling) {
        sentences::conclude(end.state, telling);
    }

    /// No grid is followed. A learner's round runs more lines than `judge` traces on the inputs that it
    /// learns from, so it would take a copy on which a move is tried for the site, and blame a right step.
    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let panels = picture::panels(moment);
        panels.into_iter().fold(frame, Frame::panel)
    }

    fn json(Moment { state, events, .. }: Moment) -> impl Serialize {
        let mut json = Json {
            pieces: &state.pieces,
            taken: state.taken,
            scores: &state.scores,
            chosen: None,
            relics: Vec::new(),
            filled: Vec::new(),
        };
        for event in events {
            match *event {
                Event::Chose { chosen, ref among } => json.chosen = Some(choice(chosen, among)),
                Event::Collected { ref relics, link } => {
                    json.relics.extend(relics.iter().map(|relic| Collected {
                        link,
                        kind: relic.kind,
                        cells: relic.cells.clone(),
                    }));
                }
                Event::Filled { at, .. } => json.filled.push(at),
                _ => {}
            }
        }
        json
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(self.rounds.min(outcome.scores.len() + 1))
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}

fn choice(chosen: Move, among: &[Move]) -> Chosen {
    Chosen {
        centre: chosen.centre,
        angle: chosen.angle.degrees(),
        value: chosen.value,
        tie_break: TieBreak::deciding(chosen, among),
    }
}
