//! Grids that are aimed at each rule. In thick ice only the corners melt, so most have thin ice or holes.

use std::ops::RangeInclusive;

use gridkit::Grid;
use gridkit::cli::Rng;

use crate::input::{Input, MAX_EXPONENT};

gridkit::generator! {
    Exponent 2..=MAX_EXPONENT, largest 6 => |rng, exponent| game(rng, exponent, 1000..=1000, |_| 100);
    "thin" 2..=5, |rng, exponent| game(rng, exponent, 1..=5, |rng| rng.number(0..=4)), "cells melt away within a few casts"
        "몇 번만 시전해도 다 녹는 칸이 많음",
    "holes" 2..=6, |rng, exponent| game(rng, exponent, 1..=12, |rng| rng.often_extreme(0..=100)), "thick ice with holes in it"
        "두꺼운 얼음 사이에 얼음이 없는 칸이 섞여 있음",
    "islands" 2..=4, |rng, exponent| game(rng, exponent, 1..=3, |rng| rng.weighted(&[8, 2, 1, 1, 1])), "small lumps, or none"
        "덩어리가 작거나 없음",
    "last-ice" 2..=3, |rng, exponent| game(rng, exponent, 2..=9, |rng| rng.weighted(&[3, 3, 2, 1])), "the last ice melts, or nearly"
        "얼음이 모두 녹거나 조금만 남음",
    "one-lump" 2..=6, |rng, exponent| game(rng, exponent, 1..=4, |rng| rng.number(5..=100)), "one lump fills the grid"
        "한 덩어리가 격자를 가득 채움",
    "long" 2..=4, |rng, exponent| game(rng, exponent, 20..=200, |rng| rng.number(30..=100)), "so many casts that thick ice melts too"
        "시전 횟수가 많아서 두꺼운 얼음도 녹음",
}

fn game(
    rng: &mut Rng,
    exponent: usize,
    casts: RangeInclusive<usize>,
    amount: fn(&mut Rng) -> u8,
) -> Input {
    let ice = Grid::from_fn(1 << exponent, 1 << exponent, |_| amount(rng));
    Input {
        ice,
        levels: (0..rng.within(casts))
            .map(|_| rng.number(0..=exponent as u8))
            .collect(),
    }
}
