//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    FiftyFivePercent "gives the cell ahead 55%, not all that the shares leave"
        "바로 앞 칸에 남은 모래 전부가 아니라 55%를 보냅니다",
    ForgetsLostShares "does not take the shares that leave the grid off the rest"
        "격자 밖으로 나간 모래를 남은 양에서 빼지 않습니다",
    RestIsNeverLost "does not count the rest as lost when the cell ahead is off the grid"
        "바로 앞 칸이 격자 밖일 때 그리로 간 모래를 답에 더하지 않습니다",
    RoundsToNearest "rounds a share to the nearest number, not down"
        "비율로 나눈 양을 버림하지 않고 반올림합니다",
    TurnsTheWrongWay "turns the picture the wrong way for moves up and down"
        "위아래로 움직일 때 비율 그림을 반대로 돌립니다",
    SpiralsClockwise "spirals the wrong way: left, up, right and down"
        "왼쪽, 위, 오른쪽, 아래 순서로 반대 방향으로 돕니다",
    SkipsLastLeg "leaves out the last leg of the spiral, along the top row"
        "맨 윗줄을 지나는 마지막 직선 구간을 빠뜨립니다",
    Overwrites "replaces the sand on a cell with what lands there, and does not add to it"
        "날아온 모래를 원래 있던 모래에 더하지 않고 덮어씁니다",
    IndexWrapsRound "lets a negative index reach round to the far side of the grid"
        "음수 인덱스가 격자 반대편을 가리키게 둡니다",
}
