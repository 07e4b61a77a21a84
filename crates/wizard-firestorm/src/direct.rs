//! The rules as they read: a new grid for each turn, and a list of the cells that melt.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Compass, Grid, Pos, tr_lazy};
use serde::Serialize;

use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Glacier>;

#[derive(Clone, Serialize)]
pub(crate) struct Glacier {
    pub(crate) ice: Grid<i16>,
    /// The side of the blocks in the last cast.
    pub(crate) block: usize,
}

/// Makes all casts, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let mut glacier = Glacier {
        ice: input.ice.map(|&it| it.into()),
        block: input.ice.height(),
    };
    play.say(tr_lazy!("Casts to come: {}." "파이어스톰을 {}번 시전합니다.", input.levels.len()));
    play.step(&glacier, either("the start", "처음 상태"));
    for (cast, &level) in (1..).zip(&input.levels) {
        let block = 1 << level;
        glacier = Glacier {
            ice: turned(&glacier.ice, block, play),
            block,
        };
        play.say(tr_lazy!("Each block of {block} × {block} turns clockwise." "{block} × {block} 부분 격자를 각각 시계 방향으로 돌립니다."));
        play.rule(
            true,
            tr_lazy!("a cast has level {level}" "단계가 {level}인 시전이 있는"),
        );
        if level > 0 || !play.has(NoMeltAtLevelZero) {
            melt(&mut glacier.ice, play);
        }
        play.step(
            &glacier,
            tr_lazy!("cast {cast}, level {level}" "{cast}번째 시전, L = {level}"),
        );
    }
    let total = glacier.ice.cells().iter().map(|&it| i64::from(it)).sum();
    let largest_lump = largest_lump(&glacier.ice, play);
    play.rule(total == 0, either("no ice is left", "얼음이 남지 않는"));
    play.rule(
        largest_lump == 1,
        either("the largest lump is one cell", "가장 큰 덩어리가 한 칸인"),
    );
    play.conclude(
        tr_lazy!("Ice left: {total}. Cells in the largest lump: {largest_lump}."
        "남은 얼음의 합은 {total}, 가장 큰 덩어리는 {largest_lump}칸입니다."),
    );
    Outcome {
        total,
        largest_lump,
        ice: glacier.ice,
    }
}

fn turned(ice: &Grid<i16>, block: usize, play: &Play<'_>) -> Grid<i16> {
    let (mut turned, last, half) = (ice.clone(), block - 1, (block / 2).max(1));
    for pos in ice.positions().filter(|_| block > 1) {
        let (row, col) = (pos.row % block, pos.col % block);
        let (new_row, new_col) = match () {
            () if play.has(Anticlockwise) => (last - col, row),
            () if play.has(Transposes) => (col, row),
            () if play.has(MovesQuarters) => (
                col / half * half + row % half,
                (1 - row / half) * half + col % half,
            ),
            () => (col, last - row),
        };
        turned[Pos::new(pos.row - row + new_row, pos.col - col + new_col)] = ice[pos];
    }
    turned
}

fn melt(ice: &mut Grid<i16>, play: &mut Play<'_>) {
    let before = ice.clone();
    for pos in before.positions() {
        let seen = if play.has(MeltsOneByOne) {
            &*ice
        } else {
            &before
        };
        let edges = if play.has(EdgeIsIce) {
            4 - seen.neighbours(pos).count()
        } else {
            0
        };
        let icy = edges + seen.neighbours(pos).filter(|&next| seen[next] > 0).count();
        if icy < 3 + usize::from(play.has(NeedsFour)) && (ice[pos] > 0 || play.has(MeltsBelowZero))
        {
            ice[pos] -= 1;
            play.mark(pos, Style::Focus);
            play.rule(
                ice[pos] == 0,
                either("a cell melts away", "어떤 칸의 얼음이 다 녹는"),
            );
            play.say(
                tr_lazy!("{pos} melts to {}. Its neighbours with ice: {icy}."
                "{pos} 칸은 얼음이 있는 이웃이 {icy}칸이라 녹습니다. 남은 양: {}", ice[pos]),
            );
        }
    }
}

fn largest_lump(ice: &Grid<i16>, play: &Play<'_>) -> usize {
    let (mut unseen, mut largest) = (
        ice.map(|&amount| amount > 0),
        usize::from(play.has(NoIceIsALump)),
    );
    for start in ice.positions() {
        let (mut stack, mut size) = (vec![start], 0);
        while let Some(pos) = stack.pop() {
            if std::mem::take(&mut unseen[pos]) {
                size += if play.has(LumpAddsAmounts) {
                    ice[pos] as usize
                } else {
                    1
                };
                let dirs =
                    Compass::ALL
                        .into_iter()
                        .step_by(if play.has(JoinsCorners) { 1 } else { 2 });
                stack.extend(dirs.filter_map(|dir| ice.step(pos, dir)));
            }
        }
        largest = largest.max(if size == 1 && play.has(OneCellIsNoLump) {
            0
        } else {
            size
        });
    }
    largest
}
