//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::Dir;
use gridkit::rules::{Choices, Log};

use self::Mistake::*;
use crate::input::{EMPTY, Input, MOVES};
use crate::rules::{Game, Line, Outcome, Score, close_up, slide};

gridkit::mistakes! {
    for Game;
    Phase(slide) => faulty_slide {
        NoMergeAcrossGap "merges before it slides, so that equal tiles with a gap between them do not merge in that move"
            "밀기 전에 합쳐서, 빈칸을 사이에 둔 같은 블록이 그 이동에서 합쳐지지 않습니다",
    }
    Phase(merge) => faulty_merge {
        MergesAgainWithNext "lets a new tile merge again in the same move, so that 2 2 4 moved left gives 8"
            "방금 합쳐진 블록을 같은 이동에서 또 합쳐서, 2 2 4를 왼쪽으로 밀면 8이 됩니다",
        MergesAgainWithPrevious "lets a new tile merge again with the one ahead of it, so that 4 2 2 moved left gives 8"
            "방금 합쳐진 블록을 앞의 블록과 또 합쳐서, 4 2 2를 왼쪽으로 밀면 8이 됩니다",
        FarSideFirst "merges from the far side, so that 2 2 2 moved left gives 2 4"
            "미는 방향의 반대쪽부터 합쳐서, 2 2 2를 왼쪽으로 밀면 2 4가 됩니다",
        AlwaysFromTopLeft "merges from the top or the left in every direction, so that 2 2 2 moved right gives 4 2"
            "방향과 상관없이 위나 왼쪽부터 합쳐서, 2 2 2를 오른쪽으로 밀면 4 2가 됩니다",
        LeavesGaps "does not close up again after merging, so that 2 2 8 moved left gives 4 0 8"
            "합친 뒤에 생긴 빈칸을 메우지 않아서, 2 2 8을 왼쪽으로 밀면 4 0 8이 됩니다",
        OnePairPerLine "merges only one pair in each line, so that 2 2 2 2 moved left gives 4 2 2"
            "한 줄에서 한 쌍만 합쳐서, 2 2 2 2를 왼쪽으로 밀면 4 2 2가 됩니다",
        ComparesBoxes "never merges tiles of 128 or more, as when Java's Integer objects are compared with =="
            "Java에서 Integer끼리 ==로 비교할 때처럼, 128 이상인 블록을 합치지 않습니다",
    }
    Choices => faulty_choices {
        FourMoves "makes only four moves"
            "4번까지만 이동합니다",
        SixMoves "makes a sixth move"
            "6번까지 이동합니다",
        OnlyUpAndLeft "tries only up and left, as if the opposite moves came to the same"
            "반대 방향은 결과가 같다고 보고 위쪽과 왼쪽으로만 밀어 봅니다",
        NeverRepeats "never moves the same way twice running"
            "같은 방향으로 연달아 미는 경우를 건너뜁니다",
        OnlyMergingMoves "skips every move in which nothing merges"
            "합쳐지는 블록이 없는 이동을 건너뜁니다",
    }
    GoBack => faulty_go_back {
        SharesBoard "moves the tiles on the board itself, or on a shallow copy, so that the next direction starts from a changed board"
            "원본이나 얕은 복사본에서 블록을 밀어서, 이미 바뀐 보드로 다음 방향을 시도합니다",
    }
    Start => faulty_start {
        OnlyMergedTiles "updates the answer only when tiles merge, and so misses a largest tile that was there from the start"
            "블록이 합쳐질 때만 답을 갱신해서, 처음부터 있던 가장 큰 블록을 놓칩니다",
    }
    Score => faulty_score {
        ZeroWhenStuck "skips moves that change nothing but reads the answer only after five, and so prints 0 for a board that cannot move"
            "보드가 그대로인 이동은 건너뛰면서 답은 5번 이동한 뒤에만 갱신해서, 움직일 수 없는 보드에서 0을 출력합니다",
    }
}

fn faulty_slide(game: &mut Game, made: Made) {
    if !made.has(NoMergeAcrossGap) {
        slide(game, &mut Log::unread());
    }
}

fn faulty_merge(game: &mut Game, made: Made) {
    let dir = game.dir();
    let is_backwards = made.has(FarSideFirst)
        || made.has(AlwaysFromTopLeft) && matches!(dir, Dir::Down | Dir::Right);
    let towards = if is_backwards { dir.opposite() } else { dir };
    let (leaves_gaps, stops_at_one) = (made.has(LeavesGaps), made.has(OnePairPerLine));
    // The cells of the tiles since the last gap.
    let mut passed = Vec::new();
    for line in game.lines() {
        passed.clear();
        let mut is_last_new = false;
        for at in (Line { towards, ..line }).cells() {
            if game.tiles[at] == EMPTY {
                passed.clear();
                continue;
            }
            passed.push(at);
            let mut may_merge = !is_last_new || made.has(MergesAgainWithNext);
            is_last_new = false;
            while may_merge
                && let [.., near, far] = passed[..]
                && game.tiles[near] == game.tiles[far]
                && !(game.tiles[near] >= 128 && made.has(ComparesBoxes))
            {
                game.merge_pair(near, far);
                passed.pop();
                is_last_new = true;
                may_merge = made.has(MergesAgainWithPrevious);
            }
            if is_last_new && stops_at_one {
                break;
            }
        }
        if !leaves_gaps {
            close_up(&mut game.tiles, line, &mut Log::unread());
        }
    }
}

fn faulty_choices(game: &Game, made: Made) -> Vec<Dir> {
    let most = MOVES + usize::from(made.has(SixMoves)) - usize::from(made.has(FourMoves));
    if game.moves.len() == most {
        return Vec::new();
    }
    let gaps = |game: &Game| game.tiles.find_all(|&tile| tile == EMPTY).count();
    let is_skipped = |dir| {
        made.has(OnlyUpAndLeft) && matches!(dir, Dir::Down | Dir::Right)
            || made.has(NeverRepeats) && game.moves.last() == Some(&dir)
            || made.has(OnlyMergingMoves) && gaps(&game.after(dir)) == gaps(game)
    };
    Dir::ALL
        .into_iter()
        .filter(|&dir| !is_skipped(dir))
        .collect()
}

fn faulty_go_back(game: &mut Game, left: Game, made: Made) {
    if made.has(SharesBoard) {
        game.tiles = left.tiles;
        game.score = left.score;
    }
}

fn faulty_start(input: &Input, made: Made) -> Game {
    let mut game = Game::start(input);
    if made.has(OnlyMergedTiles) {
        game.score.largest = EMPTY;
    }
    game
}

/// A board that has changed once has a gap, and so can always change again. One that is stuck now was
/// stuck from the start.
fn faulty_score(game: &Game, made: Made) -> Score {
    if made.has(ZeroWhenStuck) && game.is_stuck() {
        return Score::new(EMPTY, 0);
    }
    game.score
}
