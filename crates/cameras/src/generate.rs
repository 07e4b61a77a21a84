//! Offices that are aimed at each rule. Many cameras in an open office see everything in several ways,
//! which hides most mistakes, so most offices have few cameras or many walls.

use std::iter::zip;
use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};

use crate::input::{Input, MAX_SIDE, MOST_CAMERAS, OPEN, WALL};

gridkit::generator! {
    LongerSide 1..=MAX_SIDE, largest MAX_SIDE => largest;
    "scattered" 3..=MAX_SIDE, |rng, side| scattered(rng, side, 5..=25, 2..=5), "a few cameras among scattered walls"
        "흩어진 벽 사이에 CCTV가 2~5대 있음",
    "alone" 1..=MAX_SIDE, alone, "one camera, or now and then none"
        "CCTV가 한 대뿐이고, 가끔은 아예 없음",
    "in-line" 3..=MAX_SIDE, in_line, "cameras in one row or column, which look past each other"
        "CCTV가 한 행이나 한 열에 늘어서서 서로를 통과해 감시함",
    "crossing" 3..=MAX_SIDE, crossing, "no walls, and lines of sight that cross"
        "벽이 없고 CCTV의 시야가 서로 교차함",
    "walled" 4..=MAX_SIDE, |rng, side| scattered(rng, side, 25..=50, 4..=MOST_CAMERAS), "many cameras, and many walls that cut their sight short"
        "CCTV도 많고 시야를 막는 벽도 많음",
    "narrow" 2..=MAX_SIDE, narrow, "only one or two rows, or columns"
        "행이나 열이 한두 줄뿐임",
}

/// Kind 4 has as many turns as any, and the most cells to mark in each.
fn largest(rng: &mut Rng, side: usize) -> Input {
    let mut cells = Grid::new(side, side, OPEN);
    for at in rng.cells(side, side, MOST_CAMERAS) {
        cells[at] = 4;
    }
    Input { cells }
}

fn scattered(
    rng: &mut Rng,
    side: usize,
    wall_percent: RangeInclusive<usize>,
    cameras: RangeInclusive<usize>,
) -> Input {
    let shorter = shorter_side(rng, side);
    let cells = with_walls(rng, shorter, side, wall_percent);
    let cameras = rng.within(cameras).min((shorter * side).div_ceil(3));
    let places = rng.cells(shorter, side, cameras);
    with_cameras(rng, cells, places)
}

fn alone(rng: &mut Rng, side: usize) -> Input {
    let cameras = usize::from(rng.percent(85));
    scattered(rng, side, 0..=30, cameras..=cameras)
}

fn in_line(rng: &mut Rng, side: usize) -> Input {
    let shorter = shorter_side(rng, side);
    let cells = with_walls(rng, shorter, side, 0..=15);
    let (row, cameras) = (rng.below(shorter), rng.within(2..=4).min(side.div_ceil(2)));
    let cols = rng.shuffled(0..side).into_iter().take(cameras);
    with_cameras(rng, cells, cols.map(|col| Pos::new(row, col)).collect())
}

/// No two cameras share a row or a column.
fn crossing(rng: &mut Rng, side: usize) -> Input {
    let shorter = shorter_side(rng, side);
    let places = zip(rng.shuffled(0..shorter), rng.shuffled(0..side));
    let places = places.map(|(row, col)| Pos::new(row, col));
    let places = places.take(rng.within(2..=5)).collect();
    with_cameras(rng, Grid::new(shorter, side, OPEN), places)
}

fn narrow(rng: &mut Rng, side: usize) -> Input {
    let shorter = rng.within(1..=side.min(2));
    let cells = with_walls(rng, shorter, side, 0..=25);
    let cameras = rng.within(1..=(shorter * side).div_ceil(3));
    let places = rng.cells(shorter, side, cameras);
    with_cameras(rng, cells, places)
}

/// Three where there is room, so that a camera can have cells on every side.
fn shorter_side(rng: &mut Rng, longer: usize) -> usize {
    rng.within(longer.min(3)..=longer)
}

fn with_walls(
    rng: &mut Rng,
    height: usize,
    width: usize,
    percent: RangeInclusive<usize>,
) -> Grid<u8> {
    let percent = rng.within(percent);
    let content = |_| if rng.percent(percent) { WALL } else { OPEN };
    Grid::from_fn(height, width, content)
}

/// Kind 5 leaves nothing to choose, so it is the rarest. The office comes out tall as often as wide.
fn with_cameras(rng: &mut Rng, mut cells: Grid<u8>, places: Vec<Pos>) -> Input {
    for at in places {
        cells[at] = 1 + rng.weighted::<u8>(&[3, 2, 3, 3, 1]);
    }
    if rng.percent(50) {
        cells = cells.transposed();
    }
    Input { cells }
}
