//! Maps and orders that are aimed at each rule. Most maps are not square and most starts have x ≠ y,
//! since nothing else shows a row that is taken for a column.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Dir, Grid, Pos};

use crate::input::{Input, MAX_SIDE};

gridkit::generator! {
    LongerSide 1..=MAX_SIDE, largest 20 => largest;
    "inside" 2..=8, inside, "orders that stay on the map" "지도 밖으로 나가는 명령이 없음",
    "edges" 2..=4, edges, "a small map, so that many orders are skipped" "지도가 작아서 무시되는 명령이 많음",
    "line" 2..=20, line, "one row or one column" "지도가 한 행이거나 한 열",
    "sparse" 2..=6, sparse, "mostly 0, so that the die leaves copies" "칸이 대부분 0이라 바닥면의 수가 칸에 복사됨",
    "stuck" 1..=5, stuck, "every order is skipped, and nothing is printed" "모든 명령이 무시되어 출력이 없음",
    "any" 1..=20, any, "any numbers, and many orders" "수가 모두 무작위이고 명령이 많음",
}

fn largest(rng: &mut Rng, side: usize) -> Input {
    let map = Grid::from_fn(side, side, |_| rng.number(1..=9));
    let input = placed(rng, map);
    with_orders(rng, input, 1000..=1000, 0)
}

fn inside(rng: &mut Rng, side: usize) -> Input {
    let input = rectangle(rng, side, |rng| rng.number(1..=9));
    with_orders(rng, input, 4..=30, 0)
}

fn edges(rng: &mut Rng, side: usize) -> Input {
    let input = rectangle(rng, side, |rng| rng.number(0..=9));
    with_orders(rng, input, 4..=40, 40)
}

fn line(rng: &mut Rng, side: usize) -> Input {
    let row = Grid::from_fn(1, side, |_| rng.number(1..=9));
    let map = perhaps_transposed(rng, row);
    let input = placed(rng, map);
    with_orders(rng, input, 4..=40, 5)
}

fn sparse(rng: &mut Rng, side: usize) -> Input {
    let digit = |rng: &mut Rng| {
        if rng.percent(70) {
            0
        } else {
            rng.number(1..=9)
        }
    };
    let input = rectangle(rng, side, digit);
    with_orders(rng, input, 20..=80, 0)
}

/// The die starts in a corner, and is only told to leave the map.
fn stuck(rng: &mut Rng, side: usize) -> Input {
    let mut input = rectangle(rng, side, |rng| rng.number(0..=9));
    let (last_row, last_col) = (input.map.height() - 1, input.map.width() - 1);
    input.start = Pos::new(*rng.pick(&[0, last_row]), *rng.pick(&[0, last_col]));
    input.map[input.start] = 0;
    with_orders(rng, input, 1..=6, 100)
}

fn any(rng: &mut Rng, side: usize) -> Input {
    let input = rectangle(rng, side, |rng| rng.often_extreme(0..=9));
    with_orders(rng, input, 1..=300, 20)
}

/// A map whose longer side is `side`, with no orders yet.
fn rectangle(rng: &mut Rng, side: usize, digit: fn(&mut Rng) -> u8) -> Input {
    let shorter = if side == 1 || rng.percent(20) {
        side
    } else {
        rng.within(side / 2..=side - 1)
    };
    let wide = Grid::from_fn(shorter, side, |_| digit(rng));
    let map = perhaps_transposed(rng, wide);
    placed(rng, map)
}

fn perhaps_transposed(rng: &mut Rng, map: Grid<u8>) -> Grid<u8> {
    if rng.percent(50) {
        map.transposed()
    } else {
        map
    }
}

/// Puts the die on any cell, which then holds 0.
fn placed(rng: &mut Rng, mut map: Grid<u8>) -> Input {
    let start = Pos::new(rng.below(map.height()), rng.below(map.width()));
    map[start] = 0;
    Input {
        map,
        start,
        orders: Vec::new(),
    }
}

/// A random walk. At an edge, so many percent of the orders point off the map. On a single cell all do.
fn with_orders(
    rng: &mut Rng,
    mut input: Input,
    count: RangeInclusive<usize>,
    percent_off: usize,
) -> Input {
    let mut at = input.start;
    for _ in 0..rng.within(count) {
        let step = |dir| input.map.step(at, dir);
        let (on_map, off_map): (Vec<_>, Vec<_>) =
            Dir::ALL.into_iter().partition(|&dir| step(dir).is_some());
        let goes_off = on_map.is_empty() || (!off_map.is_empty() && rng.percent(percent_off));
        let order = *rng.pick(if goes_off { &off_map } else { &on_map });
        at = step(order).unwrap_or(at);
        input.orders.push(order);
    }
    input
}
