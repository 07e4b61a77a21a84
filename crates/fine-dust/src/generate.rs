//! Rooms that are aimed at each rule. Dust in a wrong place changes the total only once it reaches
//! the purifier, so most rooms are small, and last for up to a lap of the wind.

use gridkit::cli::Rng;
use gridkit::rules::Rules;

use crate::input::{Input, JUDGED_DUST, JUDGED_SECONDS, JUDGED_SIDE, LEAST_SIDE, MARGIN, MAX_SIDE};
use crate::rules::{Ring, Room};

/// The cells times the seconds of a `long` room. It keeps slow languages quick.
const LONG_WORK: usize = 40_000;

gridkit::generator! {
    LongerSide LEAST_SIDE..=MAX_SIDE, largest JUDGED_SIDE => largest;
    "dense" 6..=14, dense, "much dust on most cells"
        "대부분의 칸에 미세먼지가 많음",
    "brief" 6..=10, brief, "one to three seconds"
        "1~3초만 진행함",
    "sparse" 6..=20, sparse, "dust on only a few cells"
        "몇 칸에만 미세먼지가 있음",
    "still" 6..=12, |rng, side| up_to(rng, side, 4), "amounts below 5, which only the wind moves"
        "양이 모두 5 미만이라 확산 없이 바람에만 움직임",
    "thin" 6..=10, |rng, side| up_to(rng, side, 11), "amounts around 5 and 10, where rounding decides"
        "양이 5나 10 안팎이라 소수점을 버리느냐에 따라 결과가 갈림",
    "corners" 6..=12, corners, "dust only where the wind turns"
        "바람이 꺾이는 모서리에만 미세먼지가 있음",
    "oblong" 7..=30, oblong, "far wider than tall, or far taller than wide"
        "가로나 세로로 길쭉한 방",
    "long" 6..=9, long, "many laps of the wind, until little dust is left"
        "미세먼지가 거의 없어질 때까지 바람이 여러 바퀴 순환함",
}

fn dense(rng: &mut Rng, side: usize) -> Input {
    let size = size(rng, side);
    room(rng, size, any_amount)
}

fn brief(rng: &mut Rng, side: usize) -> Input {
    Input {
        seconds: rng.within(1..=3),
        ..up_to(rng, side, 99)
    }
}

fn sparse(rng: &mut Rng, side: usize) -> Input {
    let size = size(rng, side);
    room(rng, size, |rng| match rng.percent(10) {
        true => any_amount(rng),
        false => 0,
    })
}

fn up_to(rng: &mut Rng, side: usize, most: u32) -> Input {
    let size = size(rng, side);
    room(rng, size, |rng| rng.number(0..=most))
}

fn corners(rng: &mut Rng, side: usize) -> Input {
    let mut input = up_to(rng, side, 0);
    let (room, most) = (Room::start(&input), *rng.pick(&[4, 30]));
    for corner in Ring::BOTH.into_iter().flat_map(|ring| room.corners(ring)) {
        input.dust[corner] = rng.number(1..=most);
    }
    input
}

fn oblong(rng: &mut Rng, side: usize) -> Input {
    let size = rng.tall_or_wide(side, LEAST_SIDE);
    room(rng, size, any_amount)
}

fn long(rng: &mut Rng, side: usize) -> Input {
    let input = dense(rng, side);
    let most = JUDGED_SECONDS.min(LONG_WORK / input.dust.cells().len());
    Input {
        seconds: rng.often_extreme(most / 8 + 1..=most),
        ..input
    }
}

/// With so much dust, a solution that skips the cells with less than 5 saves little.
fn largest(rng: &mut Rng, side: usize) -> Input {
    Input {
        seconds: JUDGED_SECONDS,
        ..room(rng, [side, side], |rng| {
            rng.number(JUDGED_DUST / 2..=JUDGED_DUST)
        })
    }
}

fn any_amount(rng: &mut Rng) -> u32 {
    rng.often_extreme(0..=JUDGED_DUST)
}

fn size(rng: &mut Rng, side: usize) -> [usize; 2] {
    let shorter = rng.within(LEAST_SIDE..=side);
    rng.tall_or_wide(side, shorter)
}

fn room(rng: &mut Rng, [height, width]: [usize; 2], amount: impl Fn(&mut Rng) -> u32) -> Input {
    let purifier_row = rng.often_extreme(MARGIN..=height - MARGIN - 2);
    let longer_lap = 2 * (width - 1 + purifier_row.max(height - purifier_row - 2));
    let seconds = rng.within(1..=longer_lap);
    Input::from_fn([height, width], purifier_row, seconds, |_| amount(rng))
}
