//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    DiagonalsWrap "lets the diagonals wrap round the grid, as the clouds do"
        "대각선 칸을 셀 때도 구름처럼 경계를 넘어갑니다",
    CountsWhileRaining "rains and counts diagonals in one loop, before all clouds have rained"
        "비가 모두 내리기 전에 한 반복문에서 대각선 칸을 셉니다",
    CountsSides "counts the neighbours by their sides, not the diagonal ones"
        "대각선이 아니라 상하좌우 칸을 셉니다",
    CountsDryCells "counts diagonal neighbours that have no water"
        "물이 없는 대각선 칸도 셉니다",
    BarsOldCells "bars new clouds from the cells that the clouds left, not from those that they rained on"
        "비가 내린 칸이 아니라 구름이 떠난 칸에 새 구름이 생기지 않게 합니다",
    BarsNothing "makes new clouds on the cells that were just rained on"
        "방금 비가 내린 칸에도 새 구름을 만듭니다",
    BarsForGood "never clears its marks, so a cell that was once rained on makes no cloud again"
        "표시를 지우지 않아서 한 번 비가 내린 칸에는 다시 구름이 생기지 않습니다",
    NeedsThree "makes a cloud only where there is more than 2"
        "물이 2보다 많은 칸에만 구름을 만듭니다",
    SkipsLastClouds "adds up the water before the last order's new clouds take theirs"
        "마지막 명령에서 새 구름이 물을 가져가기 전에 합을 구합니다",
    StartsAtTheTop "starts the clouds in the top left corner"
        "처음 구름을 왼쪽 위 구석에 둡니다",
    DirectionOffByOne "uses the direction 1 to 8 as an index from 0"
        "1부터 시작하는 방향 번호를 0부터 시작하는 인덱스로 씁니다",
}
