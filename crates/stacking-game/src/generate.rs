//! Games that are aimed at each rule. A random game often never ends, and -1 tests little, so most
//! kinds draw several and keep one that ends.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Grid, Pos, Turn};

use crate::input::{BLUE, DIRECTIONS, Input, MAX_SIDE, Piece};
use crate::solve::{play, solve};

const TRIES: usize = 16;

/// A search found these, which end in turns 1,000 and 1,001. The first is the second after one turn.
const LATE_GAMES: [&str; 2] = [
    "4 4  0 1 0 0  0 0 0 0  0 0 0 0  1 0 0 0  4 4 4  1 2 3  2 2 1  2 3 2",
    "4 4  0 1 0 0  0 0 0 0  0 0 0 0  1 0 0 0  3 4 4  2 2 3  2 1 2  2 4 1",
];

gridkit::generator! {
    Side 4..=MAX_SIDE, largest 12 => longest;
    "mixed" 4..=12, |rng, side| ending(rng, side, 6..=10, [5, 4, 1]), "much white and red, and a little blue"
        "흰색과 빨간색 칸이 많고 파란색 칸이 조금 있음",
    "red" 4..=7, |rng, side| ending(rng, side, 5..=10, [1, 5, 0]), "groups are turned over at most moves"
        "빨간색 칸이 많아 순서가 자주 뒤집힘",
    "blue" 4..=7, |rng, side| ending(rng, side, 6..=10, [3, 3, 2]), "pieces bounce often, and some are blocked both ways"
        "파란색 칸이 많아 방향이 자주 바뀌고, 앞뒤가 모두 막히기도 함",
    "white" 4..=6, |rng, side| ending(rng, side, 4..=10, [1, 0, 0]), "only white cells"
        "모든 칸이 흰색",
    "few" 4..=5, |rng, side| ending(rng, side, 4..=5, [5, 4, 1]), "only four or five pieces"
        "말이 4개나 5개뿐임",
    "crowded" 4..=12, |rng, side| ending(rng, side, 10..=10, [6, 6, 1]), "ten pieces"
        "말이 10개",
    "any" 4..=8, |rng, side| game(rng, side, 4..=10, [3, 3, 1]), "the game may be long, or never end"
        "게임이 오래 걸리거나 끝나지 않기도 함",
    "late" 4..=12, late, "four pieces meet in turn 1,000, or one turn too late"
        "말 4개가 1,000번째 턴이나 1,001번째 턴에 쌓임",
}

/// The one that ends latest, within a bound that is sometimes low, so that short games come up too.
fn ending(rng: &mut Rng, side: usize, pieces: RangeInclusive<usize>, weights: [usize; 3]) -> Input {
    let most_turns = side * rng.pick(&[1, 4, 4, 8, 16, 32]) / 4;
    rng.best_of(
        TRIES,
        |rng| game(rng, side, pieces.clone(), weights),
        |input| play(input, most_turns).last_turn,
    )
}

/// Chance hardly ever ends a game at the limit. So this is one of [`LATE_GAMES`], turned any way, in the
/// corner of a board that is otherwise blue.
fn late(rng: &mut Rng, side: usize) -> Input {
    let small: Input = rng.pick(&LATE_GAMES).parse().expect("a legal input");
    let colour = |at| small.colours.get(at).copied().unwrap_or(BLUE);
    let (mut colours, mut pieces) = (Grid::from_fn(side, side, colour), small.pieces);
    for _ in 0..rng.below(4) {
        colours.turn(Turn::Quarter);
        for Piece { at, facing } in &mut pieces {
            *at = Pos::new(at.col, side - 1 - at.row);
            *facing = facing.turned(1);
        }
    }
    Input { colours, pieces }
}

/// Ten pieces, which on a large board mostly move for all 1,000 turns.
fn longest(rng: &mut Rng, side: usize) -> Input {
    rng.best_of(
        4,
        |rng| game(rng, side, 10..=10, [5, 5, 1]),
        |input| solve(input).moves,
    )
}

/// The `weights` are those of white, red and blue. A piece may start on any colour.
fn game(rng: &mut Rng, side: usize, pieces: RangeInclusive<usize>, weights: [usize; 3]) -> Input {
    let colours = Grid::from_fn(side, side, |_| rng.weighted(&weights));
    let count = rng.within(pieces);
    let cells = rng.cells(side, side, count).into_iter();
    let pieces = cells.map(|at| Piece {
        at,
        facing: *rng.pick(&DIRECTIONS),
    });
    Input {
        colours,
        pieces: pieces.collect(),
    }
}
