//! What learners get wrong, each as a faulty twin of one piece of the rules.

use std::cmp::Reverse;
use std::collections::VecDeque;

use gridkit::{Dir, Pos};

use self::Mistake::*;
use crate::input::{Input, MOST_MOVES, Marbles};
use crate::rules::{Game, Verdict, is_in_front};
use crate::search::{Outcome, Score};

gridkit::mistakes! {
    for Game;
    Choices => faulty_choices {
        NineMoves "allows only 9 moves, though a win on the tenth counts"
            "9번까지만 기울입니다. 열 번째에 빼내도 성공입니다",
        ElevenMoves "allows 11 moves, as when it still tilts from a state that took 10"
            "이미 10번 기울인 상태에서 한 번 더 기울여서, 11번 만에 성공하면 -1 대신 11을 출력합니다",
        NoLimit "has no limit of 10 moves"
            "10번까지만 기울일 수 있다는 제한을 빠뜨립니다",
        SeesOnlyRed "marks only the red marble's cell as visited, and not the pair of cells"
            "방문 체크를 두 구슬의 위치 쌍이 아니라 빨간 구슬의 위치로만 합니다",
        SeesEachApart "marks each marble's cells as visited apart, and so skips a new pair of two old cells"
            "방문 배열을 구슬마다 따로 두어서, 각각은 가 본 칸이지만 쌍으로는 처음인 상태를 건너뜁니다",
        RedMustMove "skips a tilt in which only the blue marble moves"
            "기울였을 때 파란 구슬만 움직이면 그 방향을 건너뜁니다",
        GivesUpOnBlue "ends the whole search as soon as one tilt drops the blue marble"
            "파란 구슬이 한 번 빠지면 다른 방향은 보지 않고 탐색 전체를 끝냅니다",
    }
    Phase(roll) => faulty_roll {
        WrongOneBehind "puts the wrong marble behind when both roll to one cell"
            "두 구슬이 같은 칸에 멈췄을 때, 뒤에 있던 구슬이 아니라 앞에 있던 구슬을 한 칸 뒤로 보냅니다",
        SharesCell "lets both marbles rest on one cell"
            "두 구슬이 같은 칸에 겹쳐도 그대로 둡니다",
        RedRollsFirst "always rolls red first, so that blue stops it before blue has rolled away"
            "항상 빨간 구슬부터 굴려서, 아직 굴러가지 않은 파란 구슬에 막힙니다",
        DroppedMarbleBlocks "lets a marble that has dropped stop the one behind it"
            "구멍에 빠진 구슬이 뒤따라오는 구슬을 막습니다",
        RollsOverHole "drops a marble only if it stops on the hole, and not when it rolls across"
            "구슬이 멈춘 칸만 구멍인지 확인해서, 도중에 만난 구멍은 그냥 지나칩니다",
    }
    Phase(look) => faulty_look {
        BothDroppingWins "wins when both marbles drop in one move"
            "두 구슬이 함께 빠져도 성공으로 봅니다",
        BlueComesBack "plays on after the blue marble has dropped, and rolls it out of the hole again"
            "파란 구슬이 빠진 상태에서도 탐색을 이어 가서, 구슬이 구멍에서 다시 굴러 나옵니다",
    }
    Score => faulty_score {
        LastMoveUncounted "does not count the move that drops the red marble"
            "빨간 구슬이 구멍에 빠지는 마지막 한 번을 횟수에 넣지 않습니다",
    }
}

/// What a program has visited belongs to no one line. So this runs its whole search, and offers only
/// the next move of the win that it finds.
fn faulty_choices(game: &Game, made: Made) -> Vec<Dir> {
    let win = faulty_search(Game::new(&game.board), made).unwrap_or_default();
    win.get(game.moves.len()).copied().into_iter().collect()
}

/// Breadth first, as nearly all learners do it.
fn faulty_search(start: Game, made: Made) -> Option<Vec<Dir>> {
    let most_moves =
        MOST_MOVES + usize::from(made.has(ElevenMoves)) - usize::from(made.has(NineMoves));
    let mut blue_with_red_on = start.board.walls.map(|_| Vec::new());
    let mut has_held_blue = start.board.walls.map(|_| false);
    let mut visit = |Marbles { red, blue }| {
        let has_held_red = !blue_with_red_on[red].is_empty();
        let is_new = !(blue_with_red_on[red].contains(&blue)
            || made.has(SeesOnlyRed) && has_held_red
            || made.has(SeesEachApart) && has_held_red && has_held_blue[blue]);
        if is_new {
            blue_with_red_on[red].push(blue);
            has_held_blue[blue] = true;
        }
        is_new
    };
    visit(start.marbles);
    let mut queue = VecDeque::from([start]);
    while let Some(game) = queue.pop_front() {
        if game.moves.len() == most_moves && !made.has(NoLimit) {
            break;
        }
        for dir in Dir::ALL {
            let mut next = game.clone();
            next.tilt(dir);
            faulty_roll(&mut next, made);
            faulty_look(&mut next, made);
            match next.verdict {
                Verdict::Won => return Some(next.line()),
                Verdict::Playing => {
                    let is_skipped = made.has(RedMustMove) && next.marbles.red == game.marbles.red;
                    if !is_skipped && visit(next.marbles) {
                        queue.push_back(next);
                    }
                }
                _ if made.has(GivesUpOnBlue) => return None,
                _ => {}
            }
        }
    }
    None
}

fn faulty_roll(game: &mut Game, made: Made) {
    let Some(dir) = game.last_tilt() else { return };
    let (board, Marbles { red, blue }) = (&*game.board, &mut game.marbles);
    let (first, second) = if is_in_front(*blue, *red, dir) && !made.has(RedRollsFirst) {
        (blue, red)
    } else {
        (red, blue)
    };
    *first = faulty_end_of_roll(board, *first, *second, dir, made);
    *second = faulty_end_of_roll(board, *second, *first, dir, made);
    let have_met = second.step(dir) == Some(*first) && ![*first, *second].contains(&board.hole);
    if have_met && made.has(WrongOneBehind) {
        std::mem::swap(first, second);
    }
}

fn faulty_end_of_roll(board: &Input, from: Pos, other: Pos, dir: Dir, made: Made) -> Pos {
    let other_blocks = if other == board.hole {
        made.has(DroppedMarbleBlocks)
    } else {
        !made.has(SharesCell)
    };
    let mut at = from;
    for next in board.walls.ray(from, dir) {
        if board.walls[next] || next == other && other_blocks {
            break;
        }
        at = next;
        if at == board.hole && !made.has(RollsOverHole) {
            break;
        }
    }
    at
}

fn faulty_look(game: &mut Game, made: Made) {
    let (hole, Marbles { red, blue }) = (game.board.hole, game.marbles);
    game.verdict = match (red == hole, blue == hole) {
        (true, true) if !made.has(BothDroppingWins) => Verdict::BothDropped,
        (true, _) => Verdict::Won,
        (false, true) if !made.has(BlueComesBack) => Verdict::BlueDropped,
        (false, _) => Verdict::Playing,
    };
}

fn faulty_score(game: &Game, made: Made) -> Score {
    (game.verdict == Verdict::Won).then(|| {
        let mut line = game.line();
        if made.has(LastMoveUncounted) {
            line.pop();
        }
        Reverse((line.len(), line))
    })
}
