//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    MeltsOneByOne "melts the cells one after another, so that a cell sees neighbours that have melted in the same cast"
        "얼음을 한 칸씩 바로 녹여서, 같은 시전에서 먼저 녹은 칸이 이웃에 영향을 줍니다",
    MeltsBelowZero "melts a cell that has no ice, to below 0"
        "얼음이 없는 칸도 녹여서 음수로 만듭니다",
    NoMeltAtLevelZero "skips the melting at level 0"
        "L = 0일 때 얼음을 녹이지 않고 넘어갑니다",
    EdgeIsIce "counts a neighbour off the grid as ice"
        "격자 밖을 얼음이 있는 칸으로 셉니다",
    NeedsFour "melts a cell that has three neighbours with ice"
        "얼음이 있는 이웃이 세 칸인 칸도 녹입니다",
    MovesQuarters "moves a block's four quarters round, without turning them"
        "부분 격자를 넷으로 나눠 자리만 옮기고 그 안은 돌리지 않습니다",
    Anticlockwise "turns the blocks anticlockwise"
        "부분 격자를 반시계 방향으로 돌립니다",
    Transposes "swaps a block's rows and columns in place of a turn"
        "부분 격자를 돌리는 대신 행과 열만 바꿉니다",
    LumpAddsAmounts "measures a lump by its ice, not by its cells"
        "덩어리의 크기를 칸 수가 아니라 얼음의 양으로 잽니다",
    JoinsCorners "joins cells into a lump that touch only at a corner"
        "모서리만 닿은 칸도 한 덩어리로 봅니다",
    OneCellIsNoLump "does not count a single cell as a lump"
        "한 칸짜리 얼음을 덩어리로 치지 않습니다",
    NoIceIsALump "prints 1, not 0, for the largest lump when there is no ice"
        "얼음이 없을 때 가장 큰 덩어리를 0이 아니라 1로 출력합니다",
}
