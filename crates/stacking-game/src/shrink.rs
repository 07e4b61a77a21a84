//! Smaller inputs. The format's own cuts leave the pieces behind when the board shifts, and none of
//! them skips the turns before a fault.

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::rules::Rules;
use gridkit::{Cut, Pos};
use itertools::iproduct;

use crate::input::{Input, Piece};
use crate::rules::Game;

const MOST_LATER_STARTS: usize = 16;
/// Of the rows that hold no piece, and of such columns.
const MOST_LINES_CUT: usize = 6;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    weight: <Input as Format>::SHRINKER.weight,
    variations,
};

fn variations(input: &Input, rng: &mut Rng) -> Vec<Input> {
    let mut all = later_starts(input);
    let free_lines = |line_of: fn(Pos) -> usize| {
        let is_free = move |&line: &usize| input.pieces.iter().all(|it| line_of(it.at) != line);
        (0..input.side()).filter(is_free).take(MOST_LINES_CUT)
    };
    let crossings = iproduct!(free_lines(|at| at.row), free_lines(|at| at.col));
    all.extend(crossings.map(|(row, col)| without_lines(input, Pos::new(row, col))));
    all.extend((0..input.pieces.len()).map(|index| {
        let mut fewer = input.clone();
        fewer.pieces.remove(index);
        fewer
    }));
    all.extend((<Input as Format>::SHRINKER.variations)(input, rng));
    all
}

/// Between two turns, pieces that all stand alone are a legal start of the rest of the game. The
/// latest comes first.
fn later_starts(input: &Input) -> Vec<Input> {
    let mut starts = Vec::new();
    let last = Game::watch(input, |played| {
        let game = played.state;
        let is_between_turns = played.phase == "check" && game.mover == 0 && !game.has_ended;
        if is_between_turns && game.pieces.iter().all(|it| game.stacks[it.at].len() == 1) {
            starts.push(game.pieces.clone());
        }
    });
    if !last.has_ended {
        return Vec::new();
    }
    let latest = starts.into_iter().rev().take(MOST_LATER_STARTS);
    let started = |pieces| Input {
        colours: input.colours.clone(),
        pieces,
    };
    latest.map(started).collect()
}

/// Without the row and the column of `crossing`, in which no piece starts.
fn without_lines(input: &Input, crossing: Pos) -> Input {
    let cut = Cut::cross(crossing, 1);
    let shifted = |&Piece { at, facing }: &Piece| Piece {
        at: cut.moved(at),
        facing,
    };
    Input {
        colours: input.colours.without(&cut),
        pieces: input.pieces.iter().map(shifted).collect(),
    }
}
