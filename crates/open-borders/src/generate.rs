//! Worlds that are aimed at each rule. With L and R left to chance, most are over in a day or two.

use gridkit::cli::{Generator, Kind, Measure, Rng, Size, Workload};
use gridkit::{Grid, Turn};

use crate::extremes::many_waves;
use crate::input::{Input, JUDGED_SIDE, MAX_POPULATION, MAX_SIDE};
use crate::solve::solve;
use crate::waves::waves;

pub(crate) const GENERATOR: Generator<Input> = Generator {
    size: Size::Side,
    sizes: 1..=MAX_SIDE,
    kinds: &[
        Kind {
            name: "mixed",
            about: [
                "any populations, and several unions a day",
                "인구가 제각각이고, 하루에 연합이 여러 개 생김",
            ],
            usual_sizes: 2..=12,
            make: |rng, side| longest_of_three(rng, side, mixed),
            is_heaviest: false,
        },
        Kind {
            name: "close",
            about: [
                "close populations, so that dropped remainders matter",
                "인구가 서로 비슷해서 소수점을 버리느냐에 따라 답이 갈림",
            ],
            usual_sizes: 2..=10,
            make: |rng, side| longest_of_three(rng, side, close),
            is_heaviest: false,
        },
        Kind {
            name: "ends",
            about: [
                "differences of exactly L or R, or just outside",
                "인구 차이가 딱 L 또는 R이거나, 범위를 1만큼 벗어남",
            ],
            usual_sizes: 2..=5,
            make: ends,
            is_heaviest: false,
        },
        Kind {
            name: "spreading",
            about: [
                "nearly all are equal, and a change spreads day by day",
                "인구가 거의 다 같고, 변화가 하루하루 번져 나감",
            ],
            usual_sizes: 3..=14,
            make: |rng, side| longest_of_three(rng, side, spreading),
            is_heaviest: false,
        },
        Kind {
            name: "wide",
            about: [
                "most borders open, and the unions are large",
                "국경선이 대부분 열려서 연합이 큼",
            ],
            usual_sizes: 2..=20,
            make: wide,
            is_heaviest: false,
        },
        Kind {
            name: "any",
            about: [
                "any L and R; often no border opens",
                "L과 R이 무작위라서 국경선이 하나도 안 열리기도 함",
            ],
            usual_sizes: 1..=6,
            make: any,
            is_heaviest: false,
        },
        Kind {
            name: "largest",
            about: [
                "a few waves cross the whole grid; only the extremes last longer",
                "인구 이동이 격자 전체를 몇 차례 휩쓸고 지나감",
            ],
            usual_sizes: JUDGED_SIDE..=JUDGED_SIDE,
            make: a_few_waves,
            is_heaviest: true,
        },
    ],
    write: Input::to_string,
};

pub(crate) const WORKLOADS: &[Workload<Input>] = &[Workload {
    name: "largest",
    make: |_, side| many_waves(side),
    measures: &[Measure::Startup { size: JUDGED_SIDE }],
}];

fn mixed(rng: &mut Rng, side: usize) -> Input {
    let low = rng.number(1..=20);
    let high = low + rng.number(5..=30);
    world(side, low, high, || rng.number(0..=MAX_POPULATION))
}

fn close(rng: &mut Rng, side: usize) -> Input {
    let low = rng.number(1..=3);
    let high = low + rng.number(0..=3);
    let spread = high * rng.number(2..=4);
    let least = rng.often_extreme(0..=MAX_POPULATION - spread);
    world(side, low, high, || least + rng.number(0..=spread))
}

fn ends(rng: &mut Rng, side: usize) -> Input {
    let low = rng.often_extreme(1..=MAX_POPULATION);
    let high = rng.often_extreme(low..=MAX_POPULATION);
    let populations = [0, 0, 0, low - 1, low, high, MAX_POPULATION.min(high + 1)];
    world(side, low, high, || *rng.pick(&populations))
}

/// Most countries have the `usual` population. A few have less, and the rest are in the way.
fn spreading(rng: &mut Rng, side: usize) -> Input {
    let usual = rng.often_extreme(10..=MAX_POPULATION);
    let populations = [usual, usual - 1, usual - 2, usual - 3, 0];
    let weights = [3 * side, 1, 1, 1, side];
    world(side, 1, 1, || populations[rng.weighted::<usize>(&weights)])
}

fn wide(rng: &mut Rng, side: usize) -> Input {
    let low = rng.number(1..=15);
    let high = rng.often_extreme(40..=MAX_POPULATION);
    world(side, low, high, || rng.number(0..=MAX_POPULATION))
}

fn any(rng: &mut Rng, side: usize) -> Input {
    let low = rng.often_extreme(1..=MAX_POPULATION);
    let high = rng.often_extreme(low..=MAX_POPULATION);
    world(side, low, high, || rng.often_extreme(0..=MAX_POPULATION))
}

/// Under 200 days at the judge's largest side, since one verdict takes several of these.
fn a_few_waves(rng: &mut Rng, side: usize) -> Input {
    let mut input = waves(side, rng.within(3..=6), rng.within(4..=8));
    let turns = [Turn::Zero, Turn::Quarter, Turn::Half, Turn::ThreeQuarters];
    input.populations.turn(*rng.pick(&turns));
    input
}

fn longest_of_three(rng: &mut Rng, side: usize, make: fn(&mut Rng, usize) -> Input) -> Input {
    rng.best_of(3, |rng| make(rng, side), |input| solve(input).days)
}

fn world(side: usize, low: u32, high: u32, mut population: impl FnMut() -> u32) -> Input {
    Input {
        populations: Grid::from_fn(side, side, |_| population()),
        low,
        high,
    }
}
