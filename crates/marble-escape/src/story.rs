//! The replay. It has a step for each move of the shortest win. Without a win in ten moves, it shows the
//! start of a longer one, or else the shortest line that drops both marbles, or else no move.

mod clues;
mod ending;
mod picture;
mod sentences;

use gridkit::cli::replay::{self, Clue, Frame, Key, PhaseTitle, Story, Telling};
use gridkit::{Dir, Pos, tr};
use serde::Serialize;

use crate::rules::{Event, Game, Verdict};
use crate::search::Outcome;

#[derive(Serialize)]
struct Json {
    red: Option<Pos>,
    blue: Option<Pos>,
    hole: Pos,
    tilts: Vec<Dir>,
    status: &'static str,
}

type Moment<'a> = replay::Moment<'a, Game, Event>;

impl Story<Event, Outcome> for Game {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        roll "the marbles roll" "구슬 굴리기",
        look "what has dropped" "구멍 확인",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment) -> String {
        let way = state.last_tilt().map_or("", Dir::word);
        tr!("move {round}: {way}" "{round}회차: {way}")
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(end: Moment, _: &Outcome, telling: &mut Telling) {
        ending::conclude(&end.state.board, telling);
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        // No grid is followed: right programs keep only the marbles' cells, and try the tilts in any order.
        frame.panel(picture::panel(moment))
    }

    fn json(Moment { state: game, .. }: Moment) -> impl Serialize {
        let hole = game.board.hole;
        let on_board = |at: Pos| (at != hole).then_some(at);
        Json {
            red: on_board(game.marbles.red),
            blue: on_board(game.marbles.blue),
            hole,
            tilts: game.line(),
            status: match game.verdict {
                Verdict::Playing => "playing",
                Verdict::Won => "won",
                Verdict::BlueDropped | Verdict::BothDropped => "failed",
            },
        }
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
