//! The sentences, the pictures and the clues of a puzzle. There is a step for each hole.

mod clues;
mod matching;
mod names;
mod picture;
mod sentences;

use gridkit::cli::replay::{self, Clue, Frame, Holds, Key, PhaseTitle, Story, Telling};
use gridkit::{Grid, Pos, tr};
use serde::Serialize;

use crate::figures::Figures;
use crate::rules::{Event, Outcome, Puzzle};
use matching::Miss;
use names::{hole_number, piece_letters};

type Moment<'a> = replay::Moment<'a, Puzzle, Event>;

#[derive(Serialize)]
struct Json {
    game_board: Grid<u8>,
    table: Grid<u8>,
    hole: Vec<Pos>,
    piece: Vec<Pos>,
    turn: Option<u32>,
    miss: Option<&'static str>,
    filled: usize,
}

impl Story<Event, Outcome> for Puzzle {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        find_piece "look for a piece that fits" "맞는 조각 찾기",
        place_piece "put the piece in" "조각 놓기",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(round: Moment) -> String {
        match round.state.latest_find() {
            Some((hole, piece)) => tr!("piece {} fills hole {}" "{} 조각으로 {}번 빈 공간을 채움",
                piece_letters(piece), hole_number(hole)),
            None => tr!("hole {} stays open" "{}번 빈 공간은 채우지 못함", round.round),
        }
    }

    fn introduce(&self, telling: &mut Telling) {
        sentences::introduce(self, telling);
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        for &event in phase.events {
            sentences::tell(phase.state, event, telling);
        }
    }

    fn conclude(_: Moment, outcome: &Outcome, telling: &mut Telling) {
        telling.say(
            tr!("Cells filled in the end: {}." "채운 칸은 모두 {}칸입니다.", outcome.filled_cells),
        );
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let puzzle = moment.state;
        let is_a_choice =
            matching::once_if_large(&puzzle.holes, |hole| matching::is_a_choice(puzzle, hole));
        let shared_result = move |pos| {
            let hole = puzzle.holes.at(pos)?;
            let is_compared = hole < puzzle.fills.len() && !is_a_choice(hole);
            is_compared.then(|| u32::from(matching::placed_in(puzzle, hole).is_some()))
        };
        frame
            .panel(picture::board(puzzle))
            .panel(picture::table(moment))
            .follow(Holds::Results, shared_result)
    }

    fn json(moment: Moment) -> impl Serialize {
        let puzzle = moment.state;
        let hole = puzzle.latest_hole();
        let fill = hole.and_then(|hole| puzzle.fills[hole]);
        let is_open = |hole| matching::placed_in(puzzle, hole).is_none();
        let cells = |figures: &Figures, index: Option<usize>| {
            index.map_or(Vec::new(), |index| figures.cells(index).collect())
        };
        Json {
            game_board: digits(&puzzle.holes, |hole| !hole.is_some_and(is_open)),
            table: digits(&puzzle.pieces, |piece| {
                piece.is_some_and(|piece| !puzzle.is_used[piece])
            }),
            hole: cells(&puzzle.holes, hole),
            piece: cells(&puzzle.pieces, fill.map(|fill| fill.piece as usize)),
            turn: fill.map(|fill| fill.turn.degrees()),
            miss: matching::latest_miss(puzzle).map(|miss| match miss {
                Miss::NoSuchShape => "no-such-shape",
                Miss::OnlyMirrorImage { .. } => "only-mirror-image",
                Miss::AllUsed { .. } => "all-used",
            }),
            filled: puzzle.filled_cells,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.holes.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}

/// A grid as the input writes it, from the figure that covers each cell.
fn digits(figures: &Figures, is_one: impl Fn(Option<usize>) -> bool) -> Grid<u8> {
    let (height, width) = figures.sides();
    Grid::from_fn(height, width, |pos| is_one(figures.at(pos)).into())
}
