//! Grids that are aimed at each rule.

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};

use crate::input::{Input, MAX_SIDE};

gridkit::generator! {
    OddSide 3..=MAX_SIDE, largest 499 => |rng, side| sand(side, |_| rng.number(900..=1000));
    "any" 3..=25, |rng, side| sand(side, |_| rng.number(0..=1000)), "any amounts"
        "모래의 양이 모두 무작위",
    "thin" 3..=11, |rng, side| sand(side, |_| rng.number(0..=20)), "most shares round down to 0"
        "모래가 적어서 비율대로 날아가는 양이 대부분 0이 됨",
    "hundreds" 3..=9, |rng, side| sand(side, |_| 100 * rng.number(0..=10)), "the first shares are exact"
        "모래의 양이 100의 배수라 처음에는 버림이 없음",
    "extremes" 3..=15, |rng, side| sand(side, |_| *rng.pick(&[0, 1000])), "each cell is bare or full"
        "각 칸의 모래가 0 또는 1000",
    "one-heap" 3..=9, one_heap, "sand on one cell at most, which is easy to follow"
        "모래가 있는 칸이 하나 이하라 손으로 따라가기 쉬움",
}

fn one_heap(rng: &mut Rng, side: usize) -> Input {
    let heap = Pos::new(rng.below(side), rng.below(side));
    sand(side, |pos| {
        if pos == heap {
            rng.often_extreme(1..=1000)
        } else {
            0
        }
    })
}

fn sand(side: usize, amount: impl FnMut(Pos) -> u16) -> Input {
    let mut sand = Grid::from_fn(side, side, amount);
    sand[Pos::new(side / 2, side / 2)] = 0;
    Input { sand }
}
