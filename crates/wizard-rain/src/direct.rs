//! The rules as they read: a list of clouds, and one loop for each rule.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Compass, Grid, Pos, tr_lazy};
use itertools::{Itertools, iproduct};
use serde::Serialize;

use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Sky>;

#[derive(Clone, Serialize)]
pub(crate) struct Sky {
    pub(crate) water: Grid<u16>,
    pub(crate) clouds: Vec<Pos>,
}

/// Follows all orders, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let side = input.water.height();
    let rows = if play.has(StartsAtTheTop) {
        0..2
    } else {
        side - 2..side
    };
    let clouds = iproduct!(rows, 0..2)
        .map(|(row, col)| Pos::new(row, col))
        .collect();
    let (mut sky, mut is_barred) = (
        Sky {
            water: input.water.clone(),
            clouds,
        },
        Grid::new(side, side, false),
    );
    play.say(tr_lazy!("The clouds start over {}." "구름은 {} 칸에서 시작합니다.", sky.clouds.iter().format(" ")));
    play.step(&sky, either("the start", "처음 상태"));

    for (order, (dir, steps)) in (1..).zip(input.orders()) {
        let dir = dir.turned(play.has(DirectionOffByOne).into());
        play.rule(
            sky.clouds.is_empty(),
            either("an order finds no cloud", "구름이 하나도 없는 명령이 있는"),
        );
        play.rule(
            steps >= side,
            either(
                "the clouds move N cells or more",
                "구름이 N칸 이상 움직이는",
            ),
        );
        let rained = sky
            .clouds
            .iter()
            .map(|&from| moved(from, dir, steps, side))
            .collect_vec();
        rain(&mut sky, &rained, play);

        if !play.has(BarsForGood) {
            is_barred = Grid::new(side, side, false);
        }
        for &pos in if play.has(BarsOldCells) {
            &sky.clouds
        } else {
            &rained
        } {
            is_barred[pos] = !play.has(BarsNothing);
        }
        let least = if play.has(NeedsThree) { 3 } else { 2 };
        sky.clouds = sky
            .water
            .positions()
            .filter(|&pos| sky.water[pos] >= least && !is_barred[pos])
            .collect();
        if order < input.lines.len() || !play.has(SkipsLastClouds) {
            sky.clouds.iter().for_each(|&pos| sky.water[pos] -= 2);
        }
        play.event(tr_lazy!("New clouds: {}. Each takes 2." "새 구름 {}개가 물을 2씩 가져갑니다.", sky.clouds.len()));
        play.step(
            &sky,
            tr_lazy!("order {order}, {steps} {}" "{order}번째 명령, {}으로 {steps}칸", dir.word()),
        );
    }
    let mut clouds = Grid::new(side, side, false);
    sky.clouds.iter().for_each(|&pos| clouds[pos] = true);
    Outcome {
        total: sky.water.cells().iter().map(|&it| u64::from(it)).sum(),
        water: sky.water,
        clouds,
    }
}

fn moved(from: Pos, dir: Compass, steps: usize, side: usize) -> Pos {
    let along =
        |at: usize, sign: isize| (at as isize + sign * steps as isize).rem_euclid(side as isize);
    Pos::new(
        along(from.row, dir.offset().0) as usize,
        along(from.col, dir.offset().1) as usize,
    )
}

fn rain(Sky { water, clouds }: &mut Sky, rained: &[Pos], play: &mut Play<'_>) {
    let has_dry_cell = rained.iter().any(|&pos| water[pos] == 0);
    play.rule(
        has_dry_cell,
        either("rain falls on a dry cell", "물이 없는 칸에 비가 내리는"),
    );
    if !play.has(CountsWhileRaining) {
        rained.iter().for_each(|&pos| water[pos] += 1);
    }
    for (&pos, from) in rained.iter().zip(clouds) {
        water[pos] += u16::from(play.has(CountsWhileRaining));
        let diagonals = Compass::DIAGONALS.into_iter().filter_map(|dir| match () {
            () if play.has(DiagonalsWrap) => Some(moved(pos, dir, 1, water.height())),
            () if play.has(CountsSides) => water.ahead(pos, dir.turned(1)),
            () => water.ahead(pos, dir),
        });
        let wet = diagonals
            .filter(|&next| water[next] > 0 || play.has(CountsDryCells))
            .count();
        water[pos] += wet as u16;
        play.mark(pos, Style::Focus);
        play.say(tr_lazy!("The cloud from {from} rains on {pos}, which gains 1, and {wet} for wet diagonals."
            "{from} 칸의 구름이 {pos} 칸에 비를 1 내리고, 물이 있는 대각선 {wet}칸만큼 더 늘어납니다."));
    }
}
