//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    FirstFound "takes the first prey that a search in the order up, left, right, down meets, without comparing all that are as near"
        "거리가 같은 먹이를 모두 비교하지 않고, 위, 왼쪽, 오른쪽, 아래 순서의 탐색이 처음 만난 먹이를 고릅니다",
    ColumnFirst "breaks a tie by column first, not by row"
        "거리가 같을 때 행보다 열을 먼저 비교합니다",
    EqualIsWall "cannot swim through a fish of the shark's own size"
        "상어와 크기가 같은 물고기가 있는 칸을 지나가지 못합니다",
    EatsEqual "eats a fish of the shark's own size"
        "상어와 크기가 같은 물고기도 먹습니다",
    SwimsThroughLarger "swims through larger fish"
        "더 큰 물고기가 있는 칸도 지나갑니다",
    LeavesNine "leaves the 9 on the starting cell, where it is first a wall and later a meal"
        "시작 칸의 9를 지우지 않아서, 처음에는 벽이 되고 나중에는 먹이가 됩니다",
    KeepsCount "does not set the count of meals back to 0 when the shark grows"
        "상어가 자랄 때 먹은 물고기 수를 0으로 되돌리지 않습니다",
    CountsSizes "adds up the sizes of the fish, not their number, to see when the shark grows"
        "자라는 조건을 먹은 마릿수가 아니라 먹은 크기의 합으로 따집니다",
    Manhattan "measures the way to prey by rows and columns apart, as if there were no larger fish"
        "큰 물고기를 돌아가는 길을 무시하고 행과 열의 차이로 거리를 잽니다",
    StopsAtSix "stops the shark's growth at size 6, so that fish of size 6 are never eaten"
        "상어를 크기 6까지만 키워서 크기 6인 물고기를 먹지 못합니다",
}
