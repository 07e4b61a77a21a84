//! The names of directions and of fish, which the sentences and the pictures share.

use gridkit::lang::either;
use gridkit::{Compass, Dir, Pos, tr};
use itertools::Itertools;

use crate::rules::School;

const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];
/// Each with the particle that it takes as an object.
const KOREAN_OBJECTS: [&str; 8] = [
    "위를",
    "오른쪽 위를",
    "오른쪽을",
    "오른쪽 아래를",
    "아래를",
    "왼쪽 아래를",
    "왼쪽을",
    "왼쪽 위를",
];

pub(super) fn arrow(dir: Compass) -> &'static str {
    ARROWS[dir as usize]
}

/// Such as `2 fish facing down`.
pub(super) fn school(School { facing, count, .. }: School) -> String {
    let faced = either(facing.word(), KOREAN_OBJECTS[facing as usize]);
    tr!("{count} fish facing {faced}" "{faced} 보는 물고기 {count}마리")
}

/// Each of the `schools` that is on this cell.
pub(super) fn fish_on(at: Pos, schools: &[School]) -> String {
    let here = schools.iter().filter(|school| school.at == at);
    here.copied().map(school).join(", ")
}

pub(super) fn step(dir: Dir) -> &'static str {
    match dir {
        Dir::Up => either("up", "상"),
        Dir::Left => either("left", "좌"),
        Dir::Down => either("down", "하"),
        Dir::Right => either("right", "우"),
    }
}

/// Such as `[up, up, right]`.
pub(super) fn steps(dirs: [Dir; 3]) -> String {
    format!("[{}]", dirs.map(step).join(", "))
}
