//! Grids that are aimed at each rule. The diagonals only show a fault beside dry cells, so most have some.

use std::ops::RangeInclusive;

use gridkit::Grid;
use gridkit::cli::Rng;

use crate::input::{Input, MAX_SIDE};

gridkit::generator! {
    Side 2..=MAX_SIDE, largest 50 => |rng, side| game(rng, side, 100..=100, |rng| rng.number(50..=100));
    "shallow" 2..=8, |rng, side| game(rng, side, 1..=8, |rng| rng.number(0..=3)), "amounts from 0 to 3"
        "물의 양이 0~3",
    "patchy" 2..=12, |rng, side| game(rng, side, 1..=12, |rng| 7 * rng.weighted::<u16>(&[3, 1, 1])), "pools among dry cells"
        "마른 칸 사이에 물이 고여 있음",
    "dry" 2..=6, |rng, side| game(rng, side, 1..=6, |rng| rng.weighted(&[6, 1])), "so little water that the clouds die out"
        "물이 너무 적어서 새 구름이 잘 생기지 않음",
    "long" 2..=12, |rng, side| game(rng, side, 20..=100, |rng| rng.number(0..=10)), "many orders"
        "명령이 많음",
    "any" 2..=30, |rng, side| game(rng, side, 1..=30, |rng| rng.often_extreme(0..=100)), "any amounts"
        "물의 양이 모두 무작위",
}

fn game(
    rng: &mut Rng,
    side: usize,
    orders: RangeInclusive<usize>,
    amount: fn(&mut Rng) -> u16,
) -> Input {
    let water = Grid::from_fn(side, side, |_| amount(rng));
    let lines = (0..rng.within(orders)).map(|_| [rng.within(1..=8), rng.often_extreme(1..=50)]);
    Input {
        water,
        lines: lines.collect(),
    }
}
