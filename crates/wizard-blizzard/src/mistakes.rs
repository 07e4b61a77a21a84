//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, phases};

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Board, EMPTY, Event, Outcome, explode, shatter, slide, transform};

gridkit::mistakes! {
    for Board;
    Phases => faulty_phases {
        OneWave "has one wave of explosions only, and none after the marbles slide"
            "폭발을 한 번만 일으키고, 구슬을 당긴 뒤에는 다시 확인하지 않습니다",
    }
    Phase(explode) => faulty_explode {
        OneRunAtATime "explodes one run at a time, and slides the marbles before it looks for the next"
            "그룹을 동시에 터뜨리지 않고, 하나를 터뜨릴 때마다 구슬을 당깁니다",
        LastRunStays "never explodes the last run on the line"
            "줄의 마지막 그룹은 폭발시키지 않습니다",
        ThreeExplode "explodes runs of three"
            "구슬이 3개인 그룹도 폭발시킵니다",
        CountsMarbles "scores 1 for each marble that explodes, not its number"
            "폭발한 구슬의 번호를 곱하지 않고 개수만 더합니다",
    }
    Phase(transform) => faulty_transform {
        DropsLastRun "leaves out the last run when it writes lengths and numbers"
            "구슬을 변화시킬 때 마지막 그룹을 빠뜨립니다",
        NumberFirst "writes a run's number before its length"
            "구슬을 변화시킬 때 개수, 번호 순서가 아니라 번호, 개수 순서로 놓습니다",
        OneCellShort "never fills the last cell of the line"
            "구슬을 변화시킬 때 줄의 마지막 칸을 채우지 않습니다",
    }
    Phase(shatter) => faulty_shatter {
        ShatteredScore "scores the marbles that a cast shatters"
            "마법으로 파괴한 구슬도 점수에 넣습니다",
    }
    Start => faulty_start {
        ThreeIsRight "reads direction 3 as right and 4 as left"
            "방향 3을 오른쪽, 4를 왼쪽으로 읽습니다",
        ReachesTooShort "shatters one cell too few"
            "마법이 닿는 거리를 s보다 한 칸 짧게 계산합니다",
    }
}

fn faulty_phases(made: Made) -> Vec<Phase<Board, Event>> {
    const ONE_WAVE: &[Phase<Board, Event>] = phases![shatter, slide, explode, slide, transform];
    if made.has(OneWave) {
        ONE_WAVE.to_vec()
    } else {
        Board::PHASES.to_vec()
    }
}

fn faulty_explode(board: &mut Board, made: Made) {
    let mut runs = board.runs();
    if made.has(LastRunStays) {
        runs.pop();
    }
    let shortest = if made.has(ThreeExplode) { 3 } else { 4 };
    runs.retain(|run| run.length >= shortest);
    if made.has(OneRunAtATime) {
        runs.truncate(1);
    }
    board.runs_exploded = runs.len();
    board.waves += usize::from(!runs.is_empty());
    for run in runs {
        let points_each = if made.has(CountsMarbles) {
            1
        } else {
            run.marble
        };
        board.score += run.length as u64 * u64::from(points_each);
        board.remove(run);
    }
}

fn faulty_transform(board: &mut Board, made: Made) {
    let mut runs = board.runs();
    if made.has(DropsLastRun) {
        runs.pop();
    }
    let written = runs.into_iter().flat_map(|run| {
        if made.has(NumberFirst) {
            [run.marble, run.length as u8]
        } else {
            [run.length as u8, run.marble]
        }
    });
    let room = board.line.len() - usize::from(made.has(OneCellShort));
    board.marbles.cells_mut().fill(EMPTY);
    for (&at, marble) in board.line[..room].iter().zip(written) {
        board.marbles[at] = marble;
    }
}

fn faulty_shatter(board: &mut Board, made: Made) {
    let sum = |board: &Board| -> u64 { board.marbles.cells().iter().copied().map(u64::from).sum() };
    let sum_before = sum(board);
    shatter(board, &mut Log::unread());
    if made.has(ShatteredScore) {
        board.score += sum_before - sum(board);
    }
}

fn faulty_start(input: &Input, made: Made) -> Board {
    let mut board = Board::start(input);
    for cast in &mut board.casts {
        if made.has(ThreeIsRight) && matches!(cast.dir, Dir::Left | Dir::Right) {
            cast.dir = cast.dir.opposite();
        }
        if made.has(ReachesTooShort) {
            cast.reach -= 1;
        }
    }
    board
}
