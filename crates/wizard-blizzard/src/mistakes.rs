//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    OneWave "has one wave of explosions only, and none after the marbles slide"
        "폭발을 한 번만 일으키고, 구슬을 당긴 뒤에는 다시 확인하지 않습니다",
    OneRunAtATime "explodes one run at a time, and slides the marbles before it looks for the next"
        "그룹을 동시에 터뜨리지 않고, 하나를 터뜨릴 때마다 구슬을 당깁니다",
    LastRunStays "never explodes the last run on the line"
        "줄의 마지막 그룹은 폭발시키지 않습니다",
    ThreeExplode "explodes runs of three"
        "세 개짜리 그룹도 폭발시킵니다",
    DropsLastRun "leaves out the last run when it writes lengths and numbers"
        "구슬을 변화시킬 때 마지막 그룹을 빠뜨립니다",
    NumberFirst "writes a run's number before its length"
        "그룹의 개수보다 번호를 먼저 적습니다",
    OneCellShort "never fills the last cell of the line"
        "줄의 마지막 칸을 채우지 않습니다",
    ShatteredScore "scores the marbles that a cast shatters"
        "마법으로 파괴한 구슬도 점수에 넣습니다",
    CountsMarbles "scores 1 for each marble that explodes, not its number"
        "폭발한 구슬의 번호를 곱하지 않고 개수만 더합니다",
    ThreeIsRight "reads direction 3 as right and 4 as left"
        "방향 3을 오른쪽, 4를 왼쪽으로 읽습니다",
    ReachesTooShort "shatters one cell too few"
        "구슬을 한 칸 덜 파괴합니다",
}
