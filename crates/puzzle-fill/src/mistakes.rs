//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    ReusesPieces "puts one piece in several holes"
        "한 조각을 여러 빈 공간에 놓습니다",
    FillsHolesTwice "counts a hole again for every further piece that fits it"
        "맞는 조각이 나올 때마다 같은 빈 공간을 또 셉니다",
    SpendsAllPieces "uses up every piece that fits a hole, or keeps shapes in a set, so equal pieces count once"
        "빈 공간에 맞는 조각을 모두 써 버리거나 모양을 집합에 담아서, 같은 조각을 한 번만 셉니다",
    NeverTurns "does not turn the pieces"
        "조각을 돌리지 않습니다",
    ThreeTurns "tries only three of the four turns"
        "네 방향 중 세 방향만 돌려 봅니다",
    FlipsToo "also tries the mirror image of a piece"
        "조각을 뒤집어서도 맞춰 봅니다",
    FlipsForTurns "swaps rows and columns in place of a turn, which flips the piece"
        "회전하는 대신 행과 열만 바꿔서 조각이 뒤집힙니다",
    Unsorted "compares cells in the order in which the search found them, without sorting"
        "칸을 정렬하지 않고 탐색한 순서대로 비교합니다",
    ShiftsByFirstCell "shifts a turned piece by the cell that was first before the turn, not to its corner"
        "돌린 조각을 왼쪽 위 모서리가 아니라 돌리기 전의 첫 칸에 맞춰 옮깁니다",
    SizeOnly "compares only the number of cells"
        "칸의 수만 비교합니다",
    SizeAndBox "compares only the number of cells and the bounding box"
        "칸의 수와 감싸는 직사각형만 비교합니다",
    CopiesTheBox "cuts out a region's bounding box together with the cells of other regions in it"
        "감싸는 직사각형을 잘라 낼 때 그 안의 다른 영역까지 포함합니다",
    JoinsCorners "joins cells that touch only at a corner"
        "모서리만 닿은 칸도 이어진 것으로 봅니다",
    SkipsSingleCells "overlooks regions of a single cell"
        "한 칸짜리 영역을 빠뜨립니다",
    FiveByFive "keeps a shape in a 5 x 5 array, so the bar of six cells never fits"
        "모양을 5 x 5 배열에 담아서 여섯 칸짜리 막대를 맞추지 못합니다",
    CountsPieces "counts the filled holes, not their cells"
        "채운 칸이 아니라 채운 빈 공간의 수를 셉니다",
}
