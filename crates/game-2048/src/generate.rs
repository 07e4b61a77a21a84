//! Boards that are aimed at each rule. The answer is a maximum over 1,024 games, which hides most wrong
//! moves, so many boards are changed until only a few games make the largest tile.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Grid, Pos, Turn};

use crate::input::{EMPTY, Input, MAX_SIDE, MAX_TILE, SOLVER_MAX_SIDE};
use crate::solve::solve;

const MAX_EXPONENT: usize = MAX_TILE.ilog2() as usize;
/// Boards that are tried out have at most this side, and are then spread out to their size.
const CORE_SIDE: usize = 4;
const CHANGES_TRIED: usize = 14;

gridkit::generator! {
    Side 1..=SOLVER_MAX_SIDE, largest MAX_SIDE => |rng, side| scattered(rng, side, 1..=MAX_EXPONENT, 3);
    "few-winners" 3..=4, |rng, side| few_winners(rng, side, 3, 20), "only a few games make the largest tile"
        "가장 큰 블록을 만드는 이동 순서가 몇 개 없음",
    "runs" 3..=4, |rng, side| few_winners(rng, side, 2, 10), "two values, so that three or more equal tiles meet in a line"
        "값이 두 가지뿐이라 같은 블록이 한 줄에 3개 이상 모임",
    "spread-out" 5..=9, |rng, side| few_winners(rng, side, 4, 25), "empty rows and columns between the tiles"
        "블록 사이에 빈 행과 빈 열이 있음",
    "doubling" 2..=5, doubling, "tiles such as 2 2 4 8 16, of which each move can merge only one pair"
        "2 2 4 8 16처럼 이동 한 번에 한 쌍씩만 합칠 수 있음",
    "dense" 2..=7, dense, "a few values on a board that is nearly full"
        "거의 꽉 찬 보드에 값이 몇 가지뿐임",
    "any" 1..=5, any, "any tiles, so that the largest often never merges"
        "값이 제각각이라 가장 큰 블록이 합쳐지지 않을 때가 많음",
}

fn any(rng: &mut Rng, side: usize) -> Input {
    let empty_percent = *rng.pick(&[0, 0, 30, 60]);
    scattered(rng, side, 1..=MAX_EXPONENT, empty_percent)
}

fn dense(rng: &mut Rng, side: usize) -> Input {
    let values = rng.within(2..=5);
    let exponents = consecutive(rng, values);
    scattered(rng, side, exponents, 10)
}

/// Changes one cell at a time, and keeps each change after which no more games win.
fn few_winners(rng: &mut Rng, side: usize, values: usize, empty_percent: usize) -> Input {
    let (core, exponents) = (side.min(CORE_SIDE), consecutive(rng, values));
    let winners = |input: &Input| solve(input).winners().count();
    let mut input = scattered(rng, core, exponents.clone(), empty_percent);
    let mut fewest = winners(&input);
    for _ in 0..CHANGES_TRIED {
        let mut changed = input.clone();
        let at = Pos::new(rng.below(core), rng.below(core));
        changed.tiles[at] = cell(rng, &exponents, empty_percent);
        if changed == input || changed.largest() == EMPTY {
            continue;
        }
        let count = winners(&changed);
        if count <= fewest {
            (input, fewest) = (changed, count);
        }
    }
    spread_out(rng, &input, side)
}

/// Empty rows and columns change no game's tiles, since every move closes them up.
fn spread_out(rng: &mut Rng, core: &Input, side: usize) -> Input {
    let [rows, cols] = [(); 2].map(|()| {
        let mut picked = rng.shuffled(0..side);
        picked.truncate(core.tiles.height());
        (0..side)
            .filter(|line| picked.contains(line))
            .collect::<Vec<_>>()
    });
    let mut tiles = Grid::new(side, side, EMPTY);
    for (at, &tile) in core.tiles.iter() {
        tiles[Pos::new(rows[at.row], cols[at.col])] = tile;
    }
    Input { tiles }
}

/// The tiles stand in order along the rows, there and back, or anywhere.
fn doubling(rng: &mut Rng, side: usize) -> Input {
    let mut tiles = Grid::new(side, side, EMPTY);
    let values = rng.within(3..=6);
    let exponents = consecutive(rng, values);
    let there_and_back = |at: Pos| match at.row % 2 {
        0 => at,
        _ => Pos::new(at.row, side - 1 - at.col),
    };
    let cells = if rng.percent(50) {
        tiles.positions().map(there_and_back).collect()
    } else {
        rng.cells(side, side, values + 1)
    };
    for (at, exponent) in cells
        .into_iter()
        .zip([*exponents.start()].into_iter().chain(exponents))
    {
        tiles[at] = 1 << exponent;
    }
    tiles.turn(*rng.pick(&Turn::ALL));
    Input { tiles }
}

/// There is always a tile.
fn scattered(
    rng: &mut Rng,
    side: usize,
    exponents: RangeInclusive<usize>,
    empty_percent: usize,
) -> Input {
    let mut tiles = Grid::from_fn(side, side, |_| cell(rng, &exponents, empty_percent));
    tiles[Pos::new(rng.below(side), rng.below(side))] = cell(rng, &exponents, 0);
    Input { tiles }
}

fn cell(rng: &mut Rng, exponents: &RangeInclusive<usize>, empty_percent: usize) -> u32 {
    if rng.percent(empty_percent) {
        EMPTY
    } else {
        1 << rng.within(exponents.clone())
    }
}

/// The exponents of so many `values`. Half the time they start at the tile 2, which reads best.
fn consecutive(rng: &mut Rng, values: usize) -> RangeInclusive<usize> {
    let least = if rng.percent(50) {
        1
    } else {
        rng.often_extreme(1..=MAX_EXPONENT + 1 - values)
    };
    least..=least + values - 1
}
