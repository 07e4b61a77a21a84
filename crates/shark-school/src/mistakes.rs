//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    ZeroBestTakesFirstSeat "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student lands on the top left seat"
        "최댓값을 0으로 초기화해서, 좋아하는 학생도 빈자리도 인접하지 않은 자리만 남으면 학생을 왼쪽 맨 위 자리에 앉힙니다",
    ZeroBestTakesLastSeat "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student lands on seat [-1][-1]"
        "최댓값을 0으로 초기화해서, 좋아하는 학생도 빈자리도 인접하지 않은 자리만 남으면 학생을 [-1][-1] 자리에 앉힙니다",
    ZeroBestLeavesStanding "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student gets no seat"
        "최댓값을 0으로 초기화해서, 좋아하는 학생도 빈자리도 인접하지 않은 자리만 남으면 학생을 앉히지 못합니다",
    WallsAreFree "counts a wall as a free seat"
        "벽을 빈자리로 셉니다",
    IndexWrapsRound "lets index -1 reach round to the far side of the room"
        "인덱스 -1이 교실 반대편을 가리키게 둡니다",
    Diagonals "counts diagonal seats as neighbours"
        "대각선 자리도 인접한 자리로 셉니다",
    SkipsRuleTwo "breaks a tie in liked neighbours by position, without counting free neighbours"
        "좋아하는 학생 수가 같을 때 빈자리를 세지 않고 위치로 정합니다",
    FewestFree "prefers the seat with the fewest free neighbours"
        "인접한 빈자리가 가장 적은 자리를 고릅니다",
    FreeBeforeLiked "compares free neighbours before liked ones"
        "좋아하는 학생 수보다 빈자리 수를 먼저 비교합니다",
    AddsTheCounts "ranks seats by the sum of their liked and free neighbours"
        "좋아하는 학생 수와 빈자리 수를 더해서 비교합니다",
    StaleBestFree "keeps its old best count of free neighbours when it finds a seat with more liked ones"
        "좋아하는 학생이 더 많은 자리를 찾았을 때 빈자리 수의 최댓값을 새로 고치지 않습니다",
    SeatsByNumber "seats the students in order of number, not in the order given"
        "입력 순서가 아니라 번호순으로 학생을 앉힙니다",
    ScoresOnSitting "scores each student on sitting down, not once everyone sits"
        "모두 앉은 뒤가 아니라 앉는 순간에 만족도를 계산합니다",
    LikesByLine "scores student i with the likes on line i of the input"
        "i번 학생의 만족도를 입력의 i번째 줄로 계산합니다",
    NobodyScoresOne "gives 1 point, not 0, for no liked neighbour"
        "좋아하는 학생이 인접하지 않을 때 0점이 아니라 1점을 줍니다",
    FourScoreAHundred "gives 100 points, not 1000, for four liked neighbours"
        "좋아하는 학생 4명과 인접할 때 1000점이 아니라 100점을 줍니다",
}
