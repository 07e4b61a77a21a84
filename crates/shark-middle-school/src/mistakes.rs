//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    RainbowsStayVisited "leaves rainbow blocks marked as visited, so that the next colour cannot use them"
        "무지개 블록의 방문 표시를 지우지 않아서 다른 색이 그 블록을 쓰지 못합니다",
    RainbowAnchor "lets a rainbow block be a group's anchor"
        "무지개 블록도 기준 블록이 될 수 있게 합니다",
    LastAnchor "takes a group's last coloured block for its anchor, as a new flood from every block does"
        "블록마다 다시 탐색할 때처럼, 그룹의 마지막 일반 블록을 기준 블록으로 삼습니다",
    LowestAnchor "prefers the group whose anchor is nearest the top left"
        "기준 블록의 행과 열이 가장 작은 그룹을 고릅니다",
    ColumnFirst "compares the anchors' columns before their rows"
        "기준 블록의 행보다 열을 먼저 비교합니다",
    SkipsRainbows "does not count rainbow blocks when groups are equally large"
        "크기가 같은 그룹끼리 무지개 블록 수를 비교하지 않습니다",
    LoneBlocks "scores a lone block as a group"
        "블록 하나도 그룹으로 칩니다",
    BlackFalls "lets black blocks fall"
        "검은 블록도 떨어뜨립니다",
    FallsThroughBlack "lets blocks fall through black ones"
        "블록이 검은 블록을 지나서 떨어지게 합니다",
    ErasesResting "erases a block that falls no distance, by writing its new cell and then clearing its old one"
        "새 칸에 쓴 뒤에 원래 칸을 지워서, 떨어지지 않는 블록을 없애 버립니다",
    Clockwise "turns the grid clockwise"
        "격자를 시계 방향으로 돌립니다",
    NoFirstFall "does not let the blocks fall before the turn"
        "회전하기 전에 중력을 적용하지 않습니다",
    NoSecondFall "does not let the blocks fall after the turn"
        "회전한 뒤에 중력을 적용하지 않습니다",
}
