//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    NeverReturns "forbids the shark to enter a cell twice in a walk"
        "상어가 한 번 지난 칸에 다시 들어가지 못하게 합니다",
    CountsTwice "counts the fish on a cell twice when a walk enters it twice"
        "상어가 같은 칸에 두 번 들어가면 그 칸의 물고기를 두 번 셉니다",
    StaysWithoutFish "leaves the shark where it is when no walk meets a fish"
        "없앨 물고기가 없으면 상어를 움직이지 않습니다",
    UpDownLeftRight "orders the walks by up, down, left, right, not by up, left, down, right"
        "사전 순을 상, 좌, 하, 우가 아니라 상, 하, 좌, 우로 매깁니다",
    LastOfTheBest "takes the last of the best walks, not the first"
        "가장 좋은 길 중 사전 순으로 첫째가 아니라 마지막 것을 고릅니다",
    SmellTooShort "lets a smell block the fish for one round, not two"
        "냄새가 두 번이 아니라 한 번의 연습 동안만 남습니다",
    SmellTooLong "lets a smell block the fish for three rounds, not two"
        "냄새가 두 번이 아니라 세 번의 연습 동안 남습니다",
    SmellsEverywhere "leaves a smell on cells of the walk that had no fish"
        "상어가 지난 칸이면 물고기가 없었어도 냄새를 남깁니다",
    Clockwise "turns the fish clockwise"
        "물고기를 시계 방향으로 회전시킵니다",
    ForgetsTurn "does not keep the new direction of a fish that has turned"
        "회전한 물고기의 새 방향을 저장하지 않습니다",
    FishEnterShark "lets the fish enter the shark's cell"
        "물고기가 상어의 칸에 들어가게 둡니다",
    StuckFishVanish "loses the fish that cannot move"
        "움직일 수 없는 물고기를 없애 버립니다",
    CopiesAfterSwim "copies the fish as they are after their move, as a shallow copy does"
        "얕은 복사처럼, 이동하기 전이 아니라 이동한 뒤의 물고기를 복제합니다",
}
