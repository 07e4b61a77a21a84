//! Lines that are aimed at each rule. Chains of explosions are rare by chance, so some are built.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Dir, Grid, Pos, spiral};

use crate::input::{Input, MAX_SIDE};
use crate::solve::solve;

gridkit::generator! {
    OddSide 3..=MAX_SIDE, largest 49 => |rng, side| game(rng, side, 100, 100..=100, SHORT_RUNS);
    "any" 3..=15, |rng, side| partly_full(rng, side, 1..=12, ANY_RUNS), "any marbles, or none"
        "구슬을 무작위로 놓음 (하나도 없을 수 있음)",
    "short" 3..=7, |rng, side| rng.best_of(6, |rng| partly_full(rng, side, 3..=30, ANY_RUNS), |input| solve(input).score),
        "a short line, whose end is often in play" "줄이 짧아서 줄 끝의 처리가 답을 자주 좌우함",
    "full" 3..=11, |rng, side| game(rng, side, 100, 10..=100, SHORT_RUNS), "short runs fill the line, so that marbles are dropped"
        "작은 그룹이 줄에 가득해서 변화할 때 구슬이 넘침",
    "chains" 5..=13, |rng, side| partly_full(rng, side, 1..=4, CHAINS), "the first cast starts chains of explosions"
        "첫 마법이 연쇄 폭발을 일으킴",
    "meeting" 5..=13, |rng, side| game(rng, side, 100, 1..=2, CHAINS), "chains run into each other"
        "여러 곳에서 시작한 연쇄 폭발이 서로 만남",
}

#[derive(Clone, Copy)]
struct Runs {
    /// The weights of the lengths 0 to 3.
    lengths: [usize; 4],
    /// Two numbers mostly take turns, and the first cast hits a lone marble between equal ones.
    are_chained: bool,
}

const ANY_RUNS: Runs = Runs {
    lengths: [0, 1, 1, 1],
    are_chained: false,
};
const SHORT_RUNS: Runs = Runs {
    lengths: [0, 4, 2, 1],
    are_chained: false,
};
const CHAINS: Runs = Runs {
    lengths: [0, 1, 6, 6],
    are_chained: true,
};

fn partly_full(rng: &mut Rng, side: usize, casts: RangeInclusive<usize>, runs: Runs) -> Input {
    let percent = rng.often_extreme(0..=100);
    game(rng, side, percent, casts, runs)
}

/// Marbles fill `percent` of the line.
fn game(
    rng: &mut Rng,
    side: usize,
    percent: usize,
    casts: RangeInclusive<usize>,
    runs: Runs,
) -> Input {
    let mut lines: Vec<_> = (0..rng.within(casts))
        .map(|_| [rng.within(1..=4), rng.often_extreme(1..=side / 2)])
        .collect();
    let [first_dir, first_reach] = &mut lines[0];
    if runs.are_chained {
        *first_reach = side / 2;
    }
    let mut marbles = Grid::new(side, side, 0);
    let hit: Vec<_> = marbles
        .ray(Pos::new(side / 2, side / 2), Dir::ALL[*first_dir - 1])
        .collect();
    // The number of the run under way, that of the one before, and the third.
    let mut numbers = rng.shuffled(1..=3);
    let percent_taking_turns = if runs.are_chained { 92 } else { 50 };
    let mut left_in_run = 0;
    for (pos, _) in spiral(side).take((side * side - 1) * percent / 100) {
        if runs.are_chained && hit.contains(&pos) {
            marbles[pos] = numbers[2];
            left_in_run = rng.weighted(&runs.lengths);
            continue;
        }
        if left_in_run == 0 {
            let next = if rng.percent(percent_taking_turns) {
                1
            } else {
                2
            };
            numbers.swap(0, next);
            left_in_run = rng.weighted::<usize>(&runs.lengths);
        }
        marbles[pos] = numbers[0];
        left_in_run -= 1;
    }
    Input { marbles, lines }
}
