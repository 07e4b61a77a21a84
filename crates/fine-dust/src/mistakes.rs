//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::{Phase, Rules};
use gridkit::{Dir, phases};

use self::Mistake::*;
use crate::input::{Input, PURIFIER};
use crate::rules::{Event, Outcome, Ring, Room, blow, share, spread};

/// Two mistakes together can make dust without end. With this much on each cell, the total still fits.
const MOST_ON_A_CELL: u32 = 500_000;

gridkit::mistakes! {
    for Room;
    Phase(spread) => faulty_spread {
        InPlace "spreads cell by cell on one grid, so that dust which has just arrived spreads again in the same second"
            "배열 하나에서 한 칸씩 바로 확산시켜서, 방금 받은 미세먼지가 같은 초에 또 확산됩니다",
        IntoPurifier "spreads dust onto the purifier's cells too, where it is lost"
            "공기청정기가 있는 칸으로도 확산시켜서 그만큼 미세먼지가 사라집니다",
        LosesFourShares "always takes four shares from a cell, even if it has fewer neighbours to give to"
            "확산된 방향의 개수를 세지 않고 항상 네 방향만큼 뺍니다",
        OverwritesReceived "stores what a cell keeps with = and not +=, which wipes out what it has already received"
            "확산하고 남은 양을 새 배열에 더하지 않고 대입해서, 먼저 받아 둔 미세먼지가 지워집니다",
        DropsSmallAmounts "skips the cells with less than 5, and so never copies their dust to the new grid"
            "양이 5 미만인 칸을 건너뛰면서 그 칸의 미세먼지를 새 배열에 옮기지 않습니다",
        FiveStays "spreads only amounts above 5, though 5 itself gives 1"
            "양이 5보다 클 때만 확산시켜서, 정확히 5인 칸이 확산되지 않습니다",
        ColumnAgainstRows "checks a neighbour's column against R and not C when dust spreads"
            "확산할 때 열의 범위를 C가 아니라 R로 검사합니다",
    }
    Phase(blow) => faulty_blow {
        LowerAnticlockwise "turns the lower ring anticlockwise, like the upper one"
            "아래쪽 바람도 위쪽 바람처럼 반시계 방향으로 돌립니다",
        Backwards "moves the dust of both rings against the wind"
            "위쪽과 아래쪽 모두 바람의 반대 방향으로 미세먼지를 옮깁니다",
        OverwritesCorners "shifts a ring's four sides in the wind's order, so that each corner is overwritten before its dust has moved on"
            "네 변을 바람이 부는 순서대로 밀어서, 모서리의 미세먼지를 옮기기 전에 덮어씁니다",
        KeepsFirstCell "does not set the cell to the right of the purifier to 0 once its dust has moved on"
            "미세먼지를 옮긴 뒤 공기청정기 바로 오른쪽 칸을 0으로 만들지 않습니다",
        NeverPurifies "lets the dust that enters the purifier come straight out again on its right"
            "공기청정기로 들어간 미세먼지를 없애지 않고 오른쪽 칸으로 다시 내보냅니다",
    }
    Phases => faulty_phases {
        BlowsFirst "runs the purifier before the dust spreads"
            "확산보다 공기청정기 작동을 먼저 처리합니다",
    }
    Score => faulty_score {
        CountsPurifier "adds the purifier's two -1s to the total"
            "합을 구할 때 공기청정기의 -1 두 개까지 더합니다",
    }
}

fn faulty_spread(room: &mut Room, made: Made) {
    let mut after = room.dust.map(|_| 0);
    let (least, height) = (if made.has(FiveStays) { 6 } else { 5 }, room.dust.height());
    let last_col = match made.has(ColumnAgainstRows) {
        true => height - 1,
        false => room.dust.width() - 1,
    };
    for from in room.dust.positions().filter(|&at| !room.is_purifier(at)) {
        let mut amount = room.dust[from];
        if made.has(InPlace) {
            amount += std::mem::take(&mut after[from]);
        }
        if amount == 0 || (amount < 5 && made.has(DropsSmallAmounts)) {
            continue;
        }
        let share = if amount >= least { share(amount) } else { 0 };
        let mut shares_lost = 0;
        for to in Dir::ALL.into_iter().filter_map(|dir| from.step(dir)) {
            let is_spared = room.is_purifier(to) && !made.has(IntoPurifier);
            if to.row < height && to.col <= last_col && !is_spared {
                shares_lost += 1;
                // Past the last column, a larger array takes dust that nobody counts.
                if after.contains(to) && !room.is_purifier(to) {
                    after[to] += share;
                }
            }
        }
        if made.has(LosesFourShares) {
            shares_lost = 4;
        }
        if made.has(OverwritesReceived) {
            after[from] = 0;
        }
        after[from] += amount - share * shares_lost;
    }
    room.dust = after.map(|&amount| amount.min(MOST_ON_A_CELL));
}

fn faulty_blow(room: &mut Room, made: Made) {
    for ring in Ring::BOTH {
        let (mut cells, corners) = (room.cells_of(ring), room.corners(ring));
        if made.has(Backwards) != (ring == Ring::Lower && made.has(LowerAnticlockwise)) {
            cells.reverse();
        }
        let mut carried = if made.has(KeepsFirstCell) {
            room.dust[cells[0]]
        } else if made.has(NeverPurifies) {
            room.dust[cells[cells.len() - 1]]
        } else {
            0
        };
        for at in cells {
            let own = std::mem::replace(&mut room.dust[at], carried);
            if !(made.has(OverwritesCorners) && corners.contains(&at)) {
                carried = own;
            }
        }
    }
    room.end_second();
}

fn faulty_phases(made: Made) -> Vec<Phase<Room, Event>> {
    const SWAPPED: &[Phase<Room, Event>] = phases![blow, spread];
    if made.has(BlowsFirst) {
        SWAPPED
    } else {
        Room::PHASES
    }
    .to_vec()
}

fn faulty_score(room: &Room, made: Made) -> Outcome {
    let mut outcome = room.score();
    if made.has(CountsPurifier) {
        outcome.total += 2 * PURIFIER;
    }
    outcome
}
