//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    StopsEarly "stops at second 999, so a game that ends at second 1000 gives -1"
        "999초에서 멈춰서, 1000초에 끝나는 입력에도 -1을 출력합니다",
    StopsLate "plays second 1001, where the answer is already -1"
        "답이 이미 -1인 1001초까지 진행합니다",
    MovesOneByOne "moves the sharks one after another, so a later shark avoids the scent that an earlier one has just left"
        "상어를 한 마리씩 움직여서, 뒤의 상어가 앞의 상어가 방금 뿌린 냄새를 피합니다",
    MeetsUnmovedSharks "leaves a scent only when a shark moves off, and lets it fight a shark that has not moved yet"
        "상어가 칸을 떠날 때만 냄새를 남기고, 아직 움직이지 않은 상어와 싸우게 합니다",
    ScentTooShort "lets a scent fade a second too early"
        "냄새를 1초 일찍 없앱니다",
    ScentTooLong "keeps a scent a second too long"
        "냄새를 1초 더 남겨 둡니다",
    NoStartingScent "leaves no scent on the starting cells"
        "시작하는 칸에 냄새를 뿌리지 않습니다",
    NoFreshScent "does not renew a scent when its shark comes back to it"
        "상어가 자기 냄새로 돌아와도 냄새를 새로 뿌리지 않습니다",
    LoserLeavesScent "lets a shark that was driven out leave its scent on that cell"
        "쫓겨난 상어의 냄새를 그 칸에 남깁니다",
    ScentLeavesWithShark "wipes all scents of a shark when it is driven out"
        "상어가 쫓겨날 때 그 상어의 냄새를 모두 지웁니다",
    NeverTurns "does not turn a shark after its move"
        "이동한 뒤에 상어의 방향을 바꾸지 않습니다",
    NoTurnOnRetreat "does not turn a shark that falls back on its own scent"
        "자기 냄새로 돌아갈 때 상어의 방향을 바꾸지 않습니다",
    OwnScentIsClean "takes a shark's own scent as readily as a clean cell"
        "자기 냄새가 있는 칸을 냄새 없는 칸과 똑같이 취급합니다",
    RetreatIgnoresPriorities "looks for a shark's own scent in the order up, down, left, right, not by its priorities"
        "자기 냄새를 우선순위가 아니라 위, 아래, 왼쪽, 오른쪽 순서로 찾습니다",
    RetreatTakesLast "takes the last neighbour with a shark's own scent, not the first"
        "자기 냄새가 있는 칸 중에서 첫 칸이 아니라 마지막 칸을 고릅니다",
    HighestStays "keeps the shark with the highest number where several meet"
        "여럿이 만나면 번호가 가장 큰 상어를 남깁니다",
    FirstFoundStays "keeps the shark that came from the lowest row and column where several meet"
        "여럿이 만나면 행과 열이 가장 작은 칸에서 온 상어를 남깁니다",
    CountsOneLoserACell "counts only one shark as gone when three or four meet"
        "서너 마리가 만나도 한 마리만 쫓겨난 것으로 셉니다",
}
