//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::Rules;
use gridkit::{Compass, Pos};

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Outcome, Sky};

gridkit::mistakes! {
    for Sky;
    Start => faulty_start {
        StartsAtTheTop "starts the clouds in the top left corner"
            "처음 구름을 왼쪽 위 구석에 둡니다",
        DirectionOffByOne "uses the direction 1 to 8 as an index from 0"
            "방향 번호에서 1을 빼지 않고 그대로 인덱스로 씁니다",
    }
    Phase(rain) => faulty_rain {
        BarsOldCells "bars new clouds from the cells that the clouds left, not from those that they rained on"
            "새 구름을 만들 때 비가 내린 칸 대신 구름이 이동하기 전의 칸을 제외합니다",
        BarsNothing "makes new clouds on the cells that were just rained on"
            "방금 비가 내린 칸에도 새 구름을 만듭니다",
    }
    Phase(copy_water) => faulty_copy_water {
        DiagonalsWrap "lets the diagonals wrap round the grid, as the clouds do"
            "대각선 칸을 셀 때도 구름처럼 경계를 넘어갑니다",
        CountsWhileRaining "rains and counts diagonals in one loop, before all clouds have rained"
            "비 내리기와 물복사버그를 한 반복문에서 처리해서, 비가 다 내리기 전에 대각선 칸을 셉니다",
        CountsSides "counts the neighbours by their sides, not the diagonal ones"
            "대각선이 아니라 상하좌우 칸을 셉니다",
        CountsDryCells "counts diagonal neighbours that have no water"
            "물이 없는 대각선 칸도 셉니다",
    }
    Phase(form_clouds) => faulty_form_clouds {
        BarsForGood "never clears its marks, so a cell that was once rained on makes no cloud again"
            "표시를 지우지 않아서 한 번 비가 내린 칸에는 다시 구름이 생기지 않습니다",
        NeedsThree "makes a cloud only where there is more than 2"
            "물이 딱 2인 칸에는 구름을 만들지 않습니다",
        SkipsLastClouds "adds up the water before the last order's new clouds take theirs"
            "마지막 명령에서 새 구름이 생긴 칸의 물을 2 줄이지 않고 합을 구합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Sky {
    let mut sky = Sky::start(input);
    if made.has(StartsAtTheTop) {
        for cloud in &mut sky.clouds {
            cloud.row -= sky.water.height() - 2;
        }
    }
    if made.has(DirectionOffByOne) {
        for order in &mut sky.orders {
            order.dir = order.dir.turned(1);
        }
    }
    sky
}

fn faulty_rain(sky: &mut Sky, made: Made) {
    let order = sky.orders[sky.orders_done - 1];
    for &at in &sky.clouds {
        sky.water[at] += 1;
        let came_from = sky.water.wrapped(at, order.dir.turned(4), order.steps);
        let barred = if made.has(BarsOldCells) {
            came_from
        } else {
            at
        };
        sky.is_rained_on[barred] = !made.has(BarsNothing);
    }
}

fn faulty_copy_water(sky: &mut Sky, made: Made) {
    let late_rain = u16::from(made.has(CountsWhileRaining));
    for &at in &sky.clouds {
        sky.water[at] -= late_rain;
    }
    for at in std::mem::take(&mut sky.clouds) {
        sky.water[at] += late_rain;
        let neighbour = |dir: Compass| {
            if made.has(DiagonalsWrap) {
                Some(sky.water.wrapped(at, dir, 1))
            } else if made.has(CountsSides) {
                sky.water.step(at, dir.turned(1))
            } else {
                sky.water.step(at, dir)
            }
        };
        let counts = |&next: &Pos| sky.water[next] > 0 || made.has(CountsDryCells);
        let counted = Compass::DIAGONALS
            .into_iter()
            .filter_map(neighbour)
            .filter(counts);
        sky.water[at] += counted.count() as u16;
    }
}

fn faulty_form_clouds(sky: &mut Sky, made: Made) {
    let least = if made.has(NeedsThree) { 3 } else { 2 };
    let taken = if made.has(SkipsLastClouds) && sky.is_over() {
        0
    } else {
        2
    };
    for at in sky.water.positions() {
        if sky.water[at] >= least && !sky.is_rained_on[at] {
            sky.water[at] -= taken;
            sky.clouds.push(at);
        }
        sky.is_rained_on[at] &= made.has(BarsForGood);
    }
}
