//! Seas that are aimed at each rule.

use gridkit::cli::Rng;

use crate::input::{Input, MAX_SIDE};

gridkit::generator! {
    LongerSide 2..=MAX_SIDE, largest 100 => largest;
    "any" 2..=20, |rng, side| oblong(rng, side, 0, |rng, _| rng.often_extreme(0..=1000)), "any number of sharks, or none, at any speed"
        "상어의 수(0마리 포함)와 속력이 모두 무작위",
    "slow" 2..=8, |rng, side| oblong(rng, side, 2, |rng, len| rng.within(0..=len)), "a shark turns round once at most"
        "상어가 느려서 1초에 방향을 최대 한 번 바꿈",
    "laps" 2..=10, |rng, side| oblong(rng, side, 2, near_a_wall), "speeds at or next to a multiple of the side less 1"
        "속력이 (변의 길이 - 1)의 배수이거나 그 근처",
    "crowded" 2..=10, |rng, side| oblong(rng, side, side * side, |rng, len| rng.within(0..=3 * len)), "a shark on every cell, so that many meet"
        "모든 칸에 상어가 있어서 서로 자주 잡아먹음",
    "narrow" 2..=100, narrow, "one side has 2 or 3 cells"
        "한 변이 2칸이나 3칸",
}

const RIGHT: u32 = 3;

fn near_a_wall(rng: &mut Rng, len: usize) -> usize {
    (rng.within(1..=4) * (len - 1) + rng.below(3) - 1).min(1000)
}

fn narrow(rng: &mut Rng, side: usize) -> Input {
    let sides = [side, rng.within(2..=side.min(3))];
    let (sides, count) = (rng.shuffled(sides), rng.within(side..=3 * side));
    sea(rng, sides[0], sides[1], count, |rng, _| {
        rng.often_extreme(0..=1000)
    })
}

/// A full grid thins out fast, unless its sharks keep in step: here, all that swim along a row.
fn largest(rng: &mut Rng, side: usize) -> Input {
    let mut input = sea(rng, side, side, side * side, |rng, _| {
        rng.within(900..=1000)
    });
    let shared_speed = rng.number(900..=1000);
    for [_, _, speed, dir, _] in input.lines.iter_mut().filter(|_| rng.percent(99)) {
        *speed = shared_speed;
        *dir = RIGHT;
    }
    input
}

fn oblong(rng: &mut Rng, side: usize, least: usize, speed: fn(&mut Rng, usize) -> usize) -> Input {
    let sides = [side, rng.often_extreme(2..=side)];
    let (sides, count) = (rng.shuffled(sides), rng.often_extreme(least..=side * side));
    sea(rng, sides[0], sides[1], count, speed)
}

/// `speed` is told the length of the shark's line.
fn sea(
    rng: &mut Rng,
    height: usize,
    width: usize,
    count: usize,
    speed: fn(&mut Rng, usize) -> usize,
) -> Input {
    let cells = rng.cells(height, width, count);
    let top = cells.len().max(*rng.pick(&[1, 99, 10_000]));
    let lines = cells.into_iter().zip((1..=top).rev()).map(|(pos, size)| {
        let dir = rng.within(1..=4);
        let speed = speed(rng, if dir <= 2 { height } else { width });
        [pos.row + 1, pos.col + 1, speed, dir, size].map(|number| number as u32)
    });
    let lines = lines.collect::<Vec<_>>();
    Input {
        height,
        width,
        lines: rng.shuffled(lines),
    }
}
