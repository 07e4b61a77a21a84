//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    LapTooLong "reduces a speed modulo twice the side, where a lap has 2 × (side - 1) steps"
        "한 번 왕복하는 거리는 2 × (변 - 1)인데 속력을 변의 두 배로 나눈 나머지를 씁니다",
    HalfALap "reduces a speed modulo the side less 1, which is only half a lap"
        "속력을 왕복 거리의 절반인 (변 - 1)로 나눈 나머지를 씁니다",
    OtherSidesLap "swaps R and C when it reduces a speed"
        "속력을 줄일 때 R과 C를 바꿔 씁니다",
    TurnCostsAStep "spends a step on turning round at a wall"
        "벽에서 방향을 바꾸는 데 한 칸의 이동을 씁니다",
    ForgetsTurn "does not keep a shark's new direction after it has turned round"
        "벽에서 돌아선 상어의 새 방향을 저장하지 않습니다",
    ThreeIsLeft "reads direction 3 as left and 4 as right"
        "방향 3을 왼쪽, 4를 오른쪽으로 읽습니다",
    FightsTheUnmoved "moves the sharks within one grid, so that one that arrives fights one that has yet to leave"
        "격자 하나에서 상어를 옮겨서, 도착한 상어가 아직 떠나지 않은 상어와 싸웁니다",
    LastStays "lets the last shark to arrive on a cell replace a larger one"
        "나중에 도착한 상어가 더 큰 상어를 덮어쓰게 합니다",
    LosesTheStill "loses the sharks of speed 0 when it fills the new grid"
        "새 격자를 채울 때 속력이 0인 상어를 빠뜨립니다",
    SwimsFirst "moves the sharks before the first catch"
        "첫 낚시를 하기 전에 상어를 움직입니다",
    StopsEarly "stops before the last column"
        "마지막 열에서 낚시하지 않습니다",
    CatchesAll "catches every shark in the column, not only the nearest"
        "가장 가까운 상어만이 아니라 그 열의 상어를 모두 잡습니다",
}
