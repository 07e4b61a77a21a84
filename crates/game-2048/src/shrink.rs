//! Smaller boards. Halving some of the tiles, as the format does, parts equal ones, and its cuts keep
//! only a block of cells. These keep more of a game as it is.

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::rules::Choices;
use gridkit::{Dir, Grid, Pos};
use itertools::iproduct;

use crate::input::{EMPTY, Input};
use crate::rules::Game;

/// Up to this side, each row is dropped with each column.
const FEW_LINES: usize = 6;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    weight: <Input as Format>::SHRINKER.weight,
    variations,
};

fn variations(input: &Input, rng: &mut Rng) -> Vec<Input> {
    let top_exponent = input.largest().max(1).ilog2();
    let mut all = vec![without_empty_lines(input)];
    all.extend(
        (1..top_exponent)
            .rev()
            .map(|times| all_halved(input, times)),
    );
    all.extend((<Input as Format>::SHRINKER.variations)(input, rng));
    let side = input.side();
    if (2..=FEW_LINES).contains(&side) {
        let all_but = |dropped| {
            (0..side)
                .filter(|&line| line != dropped)
                .collect::<Vec<_>>()
        };
        let smaller = |(row, col)| crossings(input, &all_but(row), &all_but(col));
        all.extend(iproduct!(0..side, 0..side).map(smaller));
    }
    all.extend((2..=top_exponent).map(|exponent| halved_from(input, 1 << exponent)));
    let game = Game::start(input);
    all.extend(Dir::ALL.map(|dir| Input {
        tiles: game.after(dir).tiles,
    }));
    all
}

fn without_empty_lines(input: &Input) -> Input {
    let side = input.side();
    let used = |tiles: &Grid<u32>| {
        let has_tile = |&row: &usize| tiles.row(row).iter().any(|&tile| tile != EMPTY);
        (0..side).filter(has_tile).collect::<Vec<_>>()
    };
    crossings(input, &used(&input.tiles), &used(&input.tiles.transposed()))
}

/// The cells in which these rows and columns cross, with empty ones to make a square.
fn crossings(input: &Input, rows: &[usize], cols: &[usize]) -> Input {
    let side = rows.len().max(cols.len()).max(1);
    let tiles = Grid::from_fn(side, side, |at| {
        match (rows.get(at.row), cols.get(at.col)) {
            (Some(&row), Some(&col)) => input.tiles[Pos::new(row, col)],
            _ => EMPTY,
        }
    });
    Input { tiles }
}

/// A tile that falls below 2 is gone, so this clears away the small ones.
fn all_halved(input: &Input, times: u32) -> Input {
    let tiles = input.tiles.map(|&tile| {
        if tile >> times < 2 {
            EMPTY
        } else {
            tile >> times
        }
    });
    Input { tiles }
}

/// Halves every tile from `least` up, which is at least 4.
fn halved_from(input: &Input, least: u32) -> Input {
    let tiles = input
        .tiles
        .map(|&tile| if tile < least { tile } else { tile / 2 });
    Input { tiles }
}
