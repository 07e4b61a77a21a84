//! The replay has a step for each move of one best game: the first that makes the largest tile soonest.

mod clues;
mod moment;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, PhaseTitle, Story, Telling};
use gridkit::{Grid, tr};
use serde::Serialize;

use crate::rules::{Event, Game, Outcome};
use moment::Moment;

#[derive(Serialize)]
struct Json<'a> {
    tiles: &'a Grid<u32>,
    moves: Vec<String>,
}

impl Story<Event, Outcome> for Game {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        slide "the tiles slide" "밀기",
        merge "equal tiles merge" "합치기",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    /// It is also read without the rest of the replay, so it says if the move makes no difference.
    fn title(
        Moment {
            round,
            before,
            state,
            ..
        }: Moment,
    ) -> String {
        let dir = state.dir().word();
        if sentences::is_settled(before) {
            tr!("move {round}: {dir} (spare)" "{round}회차 이동: {dir} (생략 가능)")
        } else {
            tr!("move {round}: {dir}" "{round}회차 이동: {dir}")
        }
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        match phase.phase {
            Some("slide") => sentences::tell_slide(phase, telling),
            _ => sentences::tell_merge(phase, telling),
        }
    }

    fn conclude(end: Moment, outcome: &Outcome, telling: &mut Telling) {
        sentences::conclude(end.state, outcome, telling);
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let tiles = &moment.state.tiles;
        frame
            .panel(picture::board(moment))
            .follow(Holds::Amounts, move |at| tiles[at])
    }

    fn json(Moment { state: game, .. }: Moment) -> impl Serialize {
        Json {
            tiles: &game.tiles,
            moves: game.moves.iter().map(ToString::to_string).collect(),
        }
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
