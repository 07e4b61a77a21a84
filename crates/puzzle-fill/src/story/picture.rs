//! The board with its numbered holes, and the table with its lettered pieces.

use gridkit::cli::replay::{Cell, Key, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::tr;

use super::matching::{Miss, destination, latest_miss, once_if_large, placed_in};
use super::names::{hole_number, piece_letters};
use crate::rules::{Event, Puzzle};

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Wall "#" "solid board" "보드의 막힌 칸",
        Empty "3" "a number is a hole that is not reached yet, and a dot is bare table"
            "숫자는 아직 차례가 오지 않은 빈 공간, 점은 테이블의 빈칸",
        Solid "C" "a piece, on the table or in its hole" "조각(테이블에 남아 있거나 보드에 놓은 것)",
        Focus "C*" "this step's hole and its piece" "이 단계의 빈 공간과 거기에 맞는 조각",
        Alert "3?" "this step's hole, which nothing fills" "이 단계의 빈 공간(맞는 조각이 없을 때)",
        Candidate "C!" "a piece that would fit, but is used up or is the mirror image"
            "이미 썼거나 뒤집어야 맞아서 놓지 못하는 조각",
        Faint "-" as "-" "a hole that stayed open, or where a used piece lay"
            "채우지 못한 빈 공간, 또는 쓴 조각이 있던 곳",
    }
}

pub(super) fn board(puzzle: &Puzzle) -> Panel<'_> {
    let (height, width) = puzzle.holes.sides();
    Panel::new("game_board", height, width, |pos| {
        match puzzle.holes.at(pos) {
            Some(hole) => hole_cell(puzzle, hole).leads_to(hole_number(hole)),
            None => Cell::new(Style::Wall, '#'),
        }
    })
}

fn hole_cell(puzzle: &Puzzle, hole: usize) -> Cell {
    let number = hole_number(hole);
    let is_current = puzzle.latest_hole() == Some(hole);
    if let Some(fill) = placed_in(puzzle, hole) {
        let piece = fill.piece as usize;
        let detail = tr!("hole {number}, filled by piece {}, turned {} degrees clockwise"
            "{number}번 빈 공간, {} 조각을 시계 방향으로 {}도 돌려서 채움",
            piece_letters(piece), fill.turn.degrees());
        return piece_cell(piece, is_current).detail(detail);
    }
    let stays_open = || tr!("hole {number}, which stays open" "{number}번 빈 공간, 채우지 못함");
    let cell = match puzzle.fills.get(hole) {
        None => Cell::new(Style::Empty, number)
            .detail(tr!("hole {number}, not reached yet" "{number}번 빈 공간, 아직 차례가 아님")),
        Some(Some(fill)) => Cell::new(Style::Focus, format_args!("{number}*")).detail(
            tr!("hole {number}, which piece {} fits" "{number}번 빈 공간, {} 조각이 맞음",
                piece_letters(fill.piece as usize)),
        ),
        Some(None) if is_current => {
            Cell::new(Style::Alert, format_args!("{number}?")).detail(stays_open())
        }
        Some(None) => Cell::new(Style::Faint, '-').detail(stays_open()),
    };
    cell.label(number)
}

pub(super) fn table(moment: Moment<'_, Puzzle, Event>) -> Panel<'_> {
    let puzzle = moment.state;
    let (height, width) = puzzle.pieces.sides();
    // The picture of a whole step also shows where its piece came from.
    let is_lifted = matches!(moment.events, [Event::Placed { .. }]);
    let found = puzzle
        .latest_find()
        .filter(|_| !is_lifted)
        .map(|(_, piece)| piece);
    let miss = latest_miss(puzzle);
    let destination = once_if_large(&puzzle.pieces, |piece| destination(puzzle, piece));
    Panel::new("table", height, width, move |pos| {
        let Some(piece) = puzzle.pieces.at(pos) else {
            return Cell::new(Style::Empty, '.').detail(either("bare table", "테이블의 빈칸"));
        };
        let (letters, step) = (piece_letters(piece), destination(piece).map(hole_number));
        let now_in = step.filter(|_| puzzle.is_used[piece] && found != Some(piece));
        let (cell, detail) = match now_in {
            Some(hole) => (
                Cell::new(Style::Faint, '-').group(colour(piece)),
                tr!("piece {letters}, now in hole {hole}" "{letters} 조각, {hole}번 빈 공간에 놓음"),
            ),
            None => (
                piece_cell(piece, found == Some(piece)),
                tr!("piece {letters}" "{letters} 조각"),
            ),
        };
        let cell = match miss.and_then(|miss| why_it_misses(miss, piece)) {
            Some(why) => Cell::new(Style::Candidate, format_args!("{letters}!"))
                .label(letters)
                .group(colour(piece))
                .detail(format_args!("{detail}: {why}")),
            None => cell.detail(detail),
        };
        step.into_iter().fold(cell, Cell::leads_to)
    })
}

fn why_it_misses(miss: Miss<'_>, piece: usize) -> Option<&'static str> {
    let (pieces, why) = match miss {
        Miss::NoSuchShape => return None,
        Miss::OnlyMirrorImage { pieces } => (
            pieces,
            either(
                "the mirror image of this step's hole",
                "이 단계의 빈 공간을 뒤집은 모양",
            ),
        ),
        Miss::AllUsed { pieces } => (
            pieces,
            either(
                "it has the shape of this step's hole",
                "이 단계의 빈 공간과 같은 모양",
            ),
        ),
    };
    pieces.binary_search(&(piece as u32)).is_ok().then_some(why)
}

fn piece_cell(piece: usize, is_current: bool) -> Cell {
    let (style, star) = if is_current {
        (Style::Focus, "*")
    } else {
        (Style::Solid, "")
    };
    let letters = piece_letters(piece);
    Cell::new(style, format_args!("{letters}{star}"))
        .label(letters)
        .group(colour(piece))
}

fn colour(piece: usize) -> usize {
    piece + 1
}
