//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::{Log, Rules};
use gridkit::{Pos, Turn};

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Desert, Offset, Outcome, advance, leg_length, offset_from_middle};

/// A mistake can make sand multiply without end, so a cell holds no more than this.
const MOST_SAND: u64 = 1 << 40;

gridkit::mistakes! {
    for Desert;
    Phase(scatter) => faulty_scatter {
        FiftyFivePercent "gives the cell ahead 55%, not all that the shares leave"
            "남은 모래 전부가 아니라 55%만 바로 앞 칸(a)으로 보냅니다",
        ForgetsLostShares "does not take the shares that leave the grid off the rest"
            "바로 앞 칸(a)으로 보낼 양을 구할 때 격자 밖으로 나간 모래를 빼지 않습니다",
        RestIsNeverLost "does not count the rest as lost when the cell ahead is off the grid"
            "바로 앞 칸(a)이 격자 밖일 때 그 칸으로 간 모래를 답에 더하지 않습니다",
        RoundsToNearest "rounds a share to the nearest number, not down"
            "날아가는 양의 소수점 아래를 버리지 않고 반올림합니다",
        Overwrites "replaces the sand on a cell with what lands there, and does not add to it"
            "날아온 모래를 원래 있던 모래에 더하지 않고 덮어씁니다",
        IndexWrapsRound "lets a negative index reach round to the far side of the grid"
            "음수 인덱스를 걸러 내지 않아 밖으로 나갈 모래가 격자 반대편에 쌓입니다",
    }
    Phase(advance) => faulty_advance {
        TurnsTheWrongWay "turns the picture the wrong way for moves up and down"
            "위아래로 움직일 때 비율 그림을 반대로 돌립니다",
        SpiralsClockwise "spirals the wrong way: left, up, right and down"
            "토네이도를 반시계 방향이 아니라 시계 방향(왼쪽, 위, 오른쪽, 아래)으로 돌립니다",
    }
    IsOver => faulty_is_over {
        SkipsLastLeg "leaves out the last leg of the spiral, along the top row"
            "맨 윗줄을 지나는 마지막 직선 구간을 빠뜨립니다",
    }
}

fn faulty_scatter(desert: &mut Desert, made: Made) {
    let all = std::mem::take(&mut desert.sand[desert.tornado]);
    let rounding = if made.has(RoundsToNearest) { 50 } else { 0 };
    let mut rest = all;
    for place in desert.picture.positions() {
        let percent = desert.picture[place];
        if percent == 0 {
            continue;
        }
        let share = (all * percent + rounding) / 100;
        let to = landing_cell(desert, offset_from_middle(place), made);
        land(desert, to, share, made);
        if to.is_some() || !made.has(ForgetsLostShares) {
            rest -= share;
        }
    }
    if made.has(FiftyFivePercent) {
        rest = all * 55 / 100;
    }
    let ahead = landing_cell(desert, desert.facing.offset(), made);
    if ahead.is_some() || !made.has(RestIsNeverLost) {
        land(desert, ahead, rest, made);
    }
}

fn landing_cell(desert: &Desert, (down, right): Offset, made: Made) -> Option<Pos> {
    let wrapped = |index: usize, change: isize| {
        if index as isize + change < 0 && made.has(IndexWrapsRound) {
            change + desert.sand.height() as isize
        } else {
            change
        }
    };
    let Pos { row, col } = desert.tornado;
    let offset = (wrapped(row, down), wrapped(col, right));
    desert.sand.shifted(desert.tornado, offset)
}

fn land(desert: &mut Desert, to: Option<Pos>, amount: u64, made: Made) {
    match to {
        Some(cell) if made.has(Overwrites) => desert.sand[cell] = amount,
        Some(cell) => desert.sand[cell] = MOST_SAND.min(desert.sand[cell] + amount),
        None => desert.lost += amount,
    }
}

fn faulty_advance(desert: &mut Desert, made: Made) {
    // Half a turn before the rule's quarter anticlockwise makes a quarter clockwise.
    if desert.moves_since_turn == leg_length(desert.turns) {
        if made.has(SpiralsClockwise) {
            desert.facing = desert.facing.opposite();
            desert.picture = desert.picture.turned(Turn::Half);
        }
        if made.has(TurnsTheWrongWay) {
            desert.picture = desert.picture.turned(Turn::Half);
        }
    }
    advance(desert, &mut Log::unread());
}

fn faulty_is_over(desert: &Desert, made: Made) -> bool {
    let side = desert.sand.height();
    let is_before_last_leg = desert.moves == side * (side - 1);
    desert.is_over() || (made.has(SkipsLastLeg) && is_before_last_leg)
}
