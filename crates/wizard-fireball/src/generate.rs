//! Games that are aimed at each rule. Every meeting loses a fifth of its mass, so a long game ends
//! with little to show a mistake in, and most are short.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;

use crate::Input;
use crate::input::MAX_SIDE;

gridkit::generator! {
    Side 4..=MAX_SIDE, largest 50 => |rng, side| game(rng, side, side * side..=side * side, 1000..=1000, 900..=1000, 1000);
    "heavy" 4..=10, |rng, side| game(rng, side, side..=side * side, 2..=6, 500..=1000, 1000), "heavy fireballs and few turns"
        "파이어볼이 무겁고 이동 횟수가 적음",
    "light" 4..=6, |rng, side| game(rng, side, side..=side * side, 2..=6, 1..=20, 2 * side), "pieces often have mass 0"
        "파이어볼이 가벼워서 자주 소멸함",
    "slow" 4..=8, |rng, side| game(rng, side, 2..=2 * side, 1..=12, 1..=200, side), "no speed is above N"
        "속력이 N을 넘지 않음",
    "full" 4..=50, |rng, side| game(rng, side, side * side..=side * side, 1..=4, 1..=1000, 1000), "a fireball on every cell"
        "모든 칸에 파이어볼이 있음",
    "few" 4..=12, |rng, side| game(rng, side, 0..=side, 1..=200, 1..=1000, 1000), "a few fireballs or none, and many turns"
        "파이어볼이 적거나 없고 이동 횟수가 많음",
}

fn game(
    rng: &mut Rng,
    side: usize,
    counts: RangeInclusive<usize>,
    turns: RangeInclusive<usize>,
    masses: RangeInclusive<usize>,
    top_speed: usize,
) -> Input {
    let count = rng.often_extreme(counts);
    let lines = rng.cells(side, side, count).into_iter().map(|pos| {
        let (mass, speed) = (rng.often_extreme(masses.clone()), rng.within(1..=top_speed));
        [pos.row + 1, pos.col + 1, mass, speed, rng.below(8)].map(|number| number as u32)
    });
    Input {
        side,
        lines: lines.collect(),
        turns: rng.within(turns),
    }
}
