//! Maps that are aimed at each rule. On an open floor the best is nearly always to fence off a corner
//! or the viruses, so most have walls with gaps to close.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::input::{EMPTY, Input, MAX_SIDE, MOST_VIRUSES, NEW_WALLS, VIRUS, WALL};

gridkit::generator! {
    LongerSide 3..=MAX_SIDE, largest MAX_SIDE => |rng, side| with_viruses(rng, Grid::new(side, side, EMPTY), 2..=2);
    "rooms" 4..=MAX_SIDE, rooms, "straight walls with doors in them"
        "군데군데 뚫린 가로 벽과 세로 벽이 방을 나눔",
    "scattered" 3..=MAX_SIDE, |rng, side| scattered(rng, side, 20..=45, 2..=3), "a few viruses among scattered walls"
        "흩어진 벽 사이에 바이러스가 2~3개 있음",
    "shut-in" 3..=7, shut_in, "the viruses are shut in or nearly, so that walls are spare"
        "바이러스가 거의 갇혀 있어서 벽 3개가 다 필요하지는 않음",
    "crowded" 3..=MAX_SIDE, |rng, side| scattered(rng, side, 10..=35, 5..=MOST_VIRUSES), "many viruses, so that little can be saved"
        "바이러스가 많아서 안전한 칸이 적음",
    "cramped" 3..=MAX_SIDE, cramped, "only three to six empty cells"
        "빈칸이 3~6개뿐임",
    "open" 3..=6, |rng, side| scattered(rng, side, 0..=0, 2..=4), "no walls"
        "벽이 없음",
}

fn scattered(
    rng: &mut Rng,
    side: usize,
    wall_percent: RangeInclusive<usize>,
    viruses: RangeInclusive<usize>,
) -> Input {
    let wall_percent = rng.within(wall_percent);
    let cells = filled(rng, side, EMPTY).map(|_| {
        if rng.percent(wall_percent) {
            WALL
        } else {
            EMPTY
        }
    });
    with_viruses(rng, cells, viruses)
}

/// A wall across and a wall down make up to four rooms.
fn rooms(rng: &mut Rng, side: usize) -> Input {
    let mut cells = filled(rng, side, EMPTY);
    let crossing = Pos::new(
        rng.within(1..=cells.height() - 2),
        rng.within(1..=cells.width() - 2),
    );
    for at in cells.positions() {
        if (at.row == crossing.row || at.col == crossing.col) && rng.percent(65) {
            cells[at] = WALL;
        }
    }
    with_viruses(rng, cells, 2..=3)
}

fn shut_in(rng: &mut Rng, side: usize) -> Input {
    let mut input = scattered(rng, side, 0..=20, 2..=3);
    let around = input
        .cells_with(VIRUS)
        .flat_map(|virus| input.cells.neighbours(virus));
    let exits = rng.shuffled(around.filter(|&at| input.cells[at] == EMPTY).unique());
    let most_closed = input.cells_with(EMPTY).count() - NEW_WALLS;
    let left_open = rng.within(0..=2);
    for at in exits.into_iter().skip(left_open).take(most_closed) {
        input.cells[at] = WALL;
    }
    input
}

fn cramped(rng: &mut Rng, side: usize) -> Input {
    let mut cells = filled(rng, side, WALL);
    let opened = rng.within(0..=3);
    for at in rng.cells(cells.height(), cells.width(), opened) {
        cells[at] = EMPTY;
    }
    with_viruses(rng, cells, 2..=MOST_VIRUSES)
}

/// Wide as often as tall.
fn filled(rng: &mut Rng, longer: usize, content: u8) -> Grid<u8> {
    let shorter = rng.within(3..=longer);
    if rng.percent(50) {
        Grid::new(shorter, longer, content)
    } else {
        Grid::new(longer, shorter, content)
    }
}

/// Makes any map legal: it empties three cells, and puts the viruses on others.
fn with_viruses(rng: &mut Rng, mut cells: Grid<u8>, viruses: RangeInclusive<usize>) -> Input {
    let viruses = rng.within(viruses);
    let picked = rng.cells(cells.height(), cells.width(), NEW_WALLS + viruses);
    for (index, at) in picked.into_iter().enumerate() {
        cells[at] = if index < NEW_WALLS { EMPTY } else { VIRUS };
    }
    Input { cells }
}
