//! Rooms that are aimed at each rule. Where the robot cleans all that it can reach, a wrong route
//! often does so too, so most kinds prefer a room in which it stops with dirt left.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Dir, Pos};

use crate::input::{Input, MAX_SIDE, Robot};
use crate::reach::dirt_in_reach;
use crate::solve::solve;

gridkit::generator! {
    LongerSide 3..=MAX_SIDE, largest 50 => largest;
    "scattered" 6..=30, |rng, side| telling(rng, |rng| room(rng, side, 5..=25)), "a few walls here and there"
        "벽이 드문드문 있음",
    "cramped" 5..=9, |rng, side| telling(rng, |rng| room(rng, side, 15..=40)), "dead ends, from which the robot backs up"
        "막다른 곳이 많아 자주 후진함",
    "corridors" 7..=25, |rng, side| telling(rng, |rng| corridors(rng, side)), "corridors one cell wide, which cross"
        "폭이 한 칸인 통로가 서로 교차함",
    "narrow" 5..=50, |rng, side| telling(rng, |rng| narrow(rng, side)), "N and M are far apart"
        "가로나 세로로 길쭉한 방",
    "islands" 6..=20, |rng, side| telling(rng, |rng| room(rng, side, 35..=50)), "walls cut the floor into pieces"
        "빈칸이 벽에 막혀 여러 구역으로 나뉨",
    "square" 5..=20, |rng, side| telling(rng, |rng| scattered(rng, side, side, 0..=25)), "N equals M"
        "정사각형 방",
    "open" 4..=20, |rng, side| room(rng, side, 0..=0), "no walls but those on the edge"
        "가장자리에만 벽이 있음",
    "any" 3..=8, |rng, side| room(rng, side, 0..=60), "the robot often stops at once, or cleans everything"
        "금방 멈추거나 전부 청소하는 일이 잦음",
}

fn largest(rng: &mut Rng, side: usize) -> Input {
    rng.best_of(
        8,
        |rng| scattered(rng, side, side, 0..=2),
        |input| solve(input).cleaned,
    )
}

/// Of a few rooms, the one with the longest route that leaves dirt in reach.
fn telling(rng: &mut Rng, draw: impl FnMut(&mut Rng) -> Input) -> Input {
    rng.best_of(5, draw, |input| {
        let end = solve(input);
        let leaves_dirt = !dirt_in_reach(&end.cells, end.robot.at).is_empty();
        (leaves_dirt, end.cleaned)
    })
}

fn room(rng: &mut Rng, side: usize, wall_percents: RangeInclusive<usize>) -> Input {
    let [height, width] = shape(rng, side, side.div_ceil(2) + 1, side);
    scattered(rng, height, width, wall_percents)
}

fn narrow(rng: &mut Rng, side: usize) -> Input {
    let [height, width] = shape(rng, side, 3, 6);
    scattered(rng, height, width, 0..=15)
}

/// A pillar stands where an even row meets an even column.
fn corridors(rng: &mut Rng, side: usize) -> Input {
    let [height, width] = shape(rng, side, side.div_ceil(2) + 1, side);
    let robot = robot(rng, height, width);
    Input::walled(height, width, robot, |at| {
        (at.row.is_multiple_of(2) && at.col.is_multiple_of(2)) || rng.percent(8)
    })
}

fn scattered(
    rng: &mut Rng,
    height: usize,
    width: usize,
    wall_percents: RangeInclusive<usize>,
) -> Input {
    let (robot, percent) = (robot(rng, height, width), rng.within(wall_percents));
    Input::walled(height, width, robot, |_| rng.percent(percent))
}

/// A height and a width, either of which may be the `longer`. They differ if they can, since a square
/// hides a mix-up of N and M.
fn shape(rng: &mut Rng, longer: usize, least: usize, most: usize) -> [usize; 2] {
    let most = most.min(longer - 1).max(3);
    let shorter = rng.within(least.clamp(3, most)..=most);
    rng.tall_or_wide(longer, shorter)
}

fn robot(rng: &mut Rng, height: usize, width: usize) -> Robot {
    Robot {
        at: Pos::new(rng.within(1..=height - 2), rng.within(1..=width - 2)),
        facing: *rng.pick(&Dir::CLOCKWISE),
    }
}
