//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::Rules;
use gridkit::{Compass, Pos};

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Glacier, Outcome, count_icy_neighbours};

gridkit::mistakes! {
    for Glacier;
    Phase(melt) => faulty_melt {
        MeltsOneByOne "melts the cells one after another, so that a cell sees neighbours that have melted in the same cast"
            "얼음을 동시에 녹이지 않고 한 칸씩 바로 녹여서, 방금 0이 된 칸 때문에 옆 칸까지 녹습니다",
        MeltsBelowZero "melts a cell that has no ice, to below 0"
            "얼음이 없는 칸도 녹여서 음수로 만듭니다",
        NoMeltAtLevelZero "skips the melting at level 0"
            "L = 0일 때 얼음을 녹이지 않고 넘어갑니다",
        EdgeIsIce "counts a neighbour off the grid as ice"
            "격자 밖을 얼음이 있는 칸으로 셉니다",
        NeedsFour "melts a cell that has three neighbours with ice"
            "인접한 얼음 칸이 딱 3개인 칸도 녹입니다",
    }
    Phase(turn) => faulty_turn {
        MovesQuarters "moves a block's four quarters round, without turning them"
            "부분 격자를 4등분한 조각의 자리만 옮기고, 조각 안의 칸은 돌리지 않습니다",
        Anticlockwise "turns the blocks anticlockwise"
            "부분 격자를 반시계 방향으로 돌립니다",
        Transposes "swaps a block's rows and columns in place of a turn"
            "부분 격자를 돌리는 대신 행과 열만 바꿉니다",
    }
    Score => faulty_score {
        LumpAddsAmounts "measures a lump by its ice, not by its cells"
            "덩어리의 크기를 칸 수가 아니라 얼음의 양으로 잽니다",
        JoinsCorners "joins cells into a lump that touch only at a corner"
            "대각선으로만 닿은 칸도 한 덩어리로 봅니다",
        OneCellIsNoLump "does not count a single cell as a lump"
            "한 칸짜리 얼음을 덩어리로 치지 않습니다",
        NoIceIsALump "prints 1, not 0, for the largest lump when there is no ice"
            "얼음이 없을 때 가장 큰 덩어리의 칸 수를 0이 아니라 1로 출력합니다",
    }
}

fn faulty_melt(glacier: &mut Glacier, made: Made) {
    if made.has(NoMeltAtLevelZero) && glacier.levels[glacier.casts_done - 1] == 0 {
        return;
    }
    let enough = if made.has(NeedsFour) { 4 } else { 3 };
    let ice = &mut glacier.ice;
    let before = ice.clone();
    for at in before.positions() {
        let seen = if made.has(MeltsOneByOne) {
            &*ice
        } else {
            &before
        };
        let mut icy_neighbours = count_icy_neighbours(seen, at);
        if made.has(EdgeIsIce) {
            icy_neighbours += 4 - seen.neighbours(at).count();
        }
        if icy_neighbours < enough && (ice[at] > 0 || made.has(MeltsBelowZero)) {
            ice[at] -= 1;
        }
    }
}

fn faulty_turn(glacier: &mut Glacier, made: Made) {
    let side: usize = 1 << glacier.levels[glacier.casts_done];
    glacier.casts_done += 1;
    if side == 1 {
        return;
    }
    let (last, half) = (side - 1, side / 2);
    let before = glacier.ice.clone();
    for (from, &amount) in before.iter() {
        let (row, col) = (from.row % side, from.col % side);
        let (new_row, new_col) = if made.has(Anticlockwise) {
            (last - col, row)
        } else if made.has(Transposes) {
            (col, row)
        } else if made.has(MovesQuarters) {
            let (quarter_top, quarter_left) = (col / half * half, (1 - row / half) * half);
            (quarter_top + row % half, quarter_left + col % half)
        } else {
            (col, last - row)
        };
        glacier.ice[Pos::new(from.row - row + new_row, from.col - col + new_col)] = amount;
    }
}

fn faulty_score(glacier: &Glacier, made: Made) -> Outcome {
    let ice = &glacier.ice;
    let joining: Vec<_> = Compass::ALL
        .into_iter()
        .filter(|dir| dir.straight().is_some() || made.has(JoinsCorners))
        .collect();
    let mut is_unseen_ice = ice.map(|&amount| amount > 0);
    let mut largest_lump = usize::from(made.has(NoIceIsALump));
    for first in ice.positions() {
        let mut size = 0;
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            if std::mem::take(&mut is_unseen_ice[at]) {
                size += if made.has(LumpAddsAmounts) {
                    ice[at] as usize
                } else {
                    1
                };
                waiting.extend(joining.iter().filter_map(|&dir| ice.step(at, dir)));
            }
        }
        if size > 1 || !made.has(OneCellIsNoLump) {
            largest_lump = largest_lump.max(size);
        }
    }
    Outcome {
        largest_lump,
        ..glacier.score()
    }
}
