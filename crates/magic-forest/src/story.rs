//! The replay of a game. There is a step for each golem.
//!
//! The first panel is the forest alone, so that its rulers are the statement's rows and columns. The
//! three rows to its north have a panel of their own, and a sentence gives a place there by its distance
//! from a cell of row 1.

mod clues;
mod moment;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, PhaseTitle, Story, Telling};
use gridkit::{Dir, Grid, Pos};
use serde::Serialize;

pub(crate) use self::clues::is_blocked_only_beside;
use self::moment::{Moment, overflowed, spirit_way};
use crate::rules::{Event, Forest, Golem, Outcome};

#[derive(Serialize)]
struct Json<'a> {
    golems: &'a Grid<usize>,
    exits: Vec<Pos>,
    golem: Option<GolemJson>,
    overflowed: bool,
    walk: &'a [Pos],
    total: usize,
}

#[derive(Serialize)]
struct GolemJson {
    number: usize,
    centre: [isize; 2],
    exit: Dir,
}

impl Story<Event, Outcome> for Forest {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        enter "a golem comes" "골렘 출발",
        fall "it drops and rolls" "골렘 이동",
        settle "it stays, or the forest overflows" "숲을 벗어났는지 확인",
        walk "the spirit walks south" "정령 이동",
    };

    /// A golem may roll in every row, and where it stops must still be told.
    const MOST_SENTENCES: usize = 2 * crate::input::MAX_SIDE;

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
        sentences::tell(phase, telling);
    }

    fn conclude(_: Moment, outcome: &Outcome, telling: &mut Telling) {
        sentences::conclude(outcome, telling);
    }

    /// Learners number the golems and mark exits in ways of their own, so only where they stand is followed.
    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let ([forest, north], state) = (picture::panels(moment), moment.state);
        frame
            .panel(forest)
            .panel(north)
            .follow(Holds::Presence, |at| u32::from(state.owners[at] > 0))
            .follow_score(state.scores.iter().sum::<usize>() as u64)
    }

    fn json(Moment { state, events, .. }: Moment) -> impl Serialize {
        let golem = state.golem.or(overflowed(events));
        Json {
            golems: &state.owners,
            exits: state.is_exit.find_all(|&is_exit| is_exit).collect(),
            golem: golem.map(
                |Golem {
                     number,
                     centre,
                     exit,
                 }| GolemJson {
                    number,
                    centre: [centre.row, centre.col],
                    exit,
                },
            ),
            overflowed: overflowed(events).is_some(),
            walk: spirit_way(events),
            total: state.scores.iter().sum(),
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.arrivals.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
