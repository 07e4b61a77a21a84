//! Which piece fits a hole, or why none does.

use gridkit::cli::replay::Telling;
use gridkit::lang::{either, short_list};
use gridkit::rules::Rules;
use gridkit::tr;

use super::matching::{Miss, destination};
use super::names::{hole_number, piece_letters};
use crate::rules::{Event, Fill, Puzzle};

/// Of more pieces, the others are only counted.
const MOST_LISTED: usize = 6;

pub(super) fn introduce(puzzle: &Puzzle, telling: &mut Telling) {
    telling.say(tr!("Holes: {}. Pieces: {}. In reading order, holes get numbers and pieces get letters."
        "빈 공간은 {}개, 조각은 {}개입니다. 윗줄부터 왼쪽에서 오른쪽으로 훑으며, 만나는 순서대로 빈 공간에는 번호를, 조각에는 알파벳을 붙입니다.",
        puzzle.holes.len(), puzzle.pieces.len()));
}

pub(super) fn tell(puzzle: &Puzzle, event: Event, telling: &mut Telling) {
    match event {
        Event::Fits { hole, fill } => {
            tell_hole(puzzle, hole, telling);
            tell_fit(fill, telling);
        }
        Event::NothingFits { hole } => {
            tell_hole(puzzle, hole, telling);
            tell_miss(puzzle, hole, telling);
            tell_total(puzzle, telling);
        }
        Event::Placed { hole, piece, cells } => {
            telling.say(
                tr!("Piece {} leaves the table and fills hole {}, adding {cells} to the total."
                "{} 조각을 {}번 빈 공간에 놓아 {cells}칸을 채웁니다.",
                piece_letters(piece), hole_number(hole)),
            );
            tell_total(puzzle, telling);
        }
    }
}

fn tell_hole(puzzle: &Puzzle, hole: usize, telling: &mut Telling) {
    let first = puzzle.holes.cells(hole).next().unwrap_or_default();
    telling.say(tr!("Hole {} starts at {first} and has size {}."
        "{}번 빈 공간은 {first} 칸에서 시작하고 크기가 {}칸입니다.",
        hole_number(hole), puzzle.holes.get(hole).size));
}

fn tell_fit(fill: Fill, telling: &mut Telling) {
    let piece = piece_letters(fill.piece as usize);
    telling.say(match fill.turn.degrees() {
        0 => tr!("Piece {piece} fits as it lies." "{piece} 조각은 돌리지 않아도 맞습니다."),
        degrees => tr!("Piece {piece} fits after a turn of {degrees} degrees clockwise."
            "{piece} 조각을 시계 방향으로 {degrees}도 돌리면 맞습니다."),
    });
}

fn tell_miss(puzzle: &Puzzle, hole: usize, telling: &mut Telling) {
    match Miss::of(puzzle, hole) {
        Miss::NoSuchShape => telling.say(either(
            "No piece has this shape, in any turn.",
            "어떻게 돌려도 이 모양이 되는 조각이 없습니다.",
        )),
        Miss::OnlyMirrorImage { pieces } => {
            let pieces = list(
                pieces,
                |piece| tr!("piece {}" "{} 조각", piece_letters(piece)),
            );
            telling.stress(
                tr!("Only its mirror image is a piece, and pieces cannot be flipped: {pieces}."
                "뒤집은 모양의 조각만 있는데, 조각은 뒤집을 수 없습니다: {pieces}"),
            );
        }
        Miss::AllUsed { pieces } => {
            let pieces = list(pieces, |piece| {
                let hole = destination(puzzle, piece).expect("a used piece is in a hole");
                tr!("piece {} in hole {}" "{} 조각({}번 빈 공간)", piece_letters(piece), hole_number(hole))
            });
            telling.stress(tr!("Every piece of this shape is already used: {pieces}."
                "이 모양의 조각은 이미 모두 썼습니다: {pieces}"));
        }
    }
}

fn list(pieces: &[u32], name: impl Fn(usize) -> String) -> String {
    let named = pieces.iter().map(|&piece| name(piece as usize));
    short_list(named, MOST_LISTED, ", ", "개")
}

/// After the last hole, the conclusion gives the total.
fn tell_total(puzzle: &Puzzle, telling: &mut Telling) {
    if !puzzle.is_over() {
        telling.say(tr!("Cells filled so far: {}." "지금까지 채운 칸: {}칸", puzzle.filled_cells));
    }
}
