//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::Dir;
use gridkit::rules::{Log, Rules};

use self::Mistake::*;
use crate::input::{Input, RED};
use crate::rules::{ENDING_HEIGHT, Game, MAX_TURNS, Outcome, bounce, land, lift};

gridkit::mistakes! {
    for Game;
    Start => faulty_start {
        SwapsUpAndDown "reads direction 3 as down and 4 as up"
            "방향 3을 아래쪽으로, 4를 위쪽으로 읽습니다",
    }
    Phase(bounce) => faulty_bounce {
        KeepsDirectionWhenStuck "leaves a piece its old direction when both ways are blocked"
            "앞뒤가 모두 막힌 말의 방향을 바꾸지 않고 그대로 둡니다",
        ReversesThoseAbove "also reverses the directions of the pieces above the one that bounces"
            "막혀서 방향을 바꿀 때 위에 올려진 말의 방향까지 반대로 바꿉니다",
    }
    Phase(bounce) => faulty_bounce, Phase(lift) => faulty_lift {
        OnlyBottomMoves "lets only the bottom piece of a stack move, as in BOJ 17780"
            "17780번 새로운 게임처럼 맨 아래에 있는 말만 움직입니다",
    }
    Phase(lift) => faulty_lift {
        WaitsAfterBounce "only reverses a blocked piece, and does not move it in the new direction"
            "막힌 말의 방향만 바꾸고, 바뀐 방향으로 이동하지 않습니다",
        MovesAlone "moves a piece without the pieces above it"
            "위에 올려진 말은 두고 차례가 된 말만 옮깁니다",
        TakesWholeStack "also carries the pieces below the one that moves"
            "차례가 된 말의 아래에 있는 말까지 함께 옮깁니다",
    }
    Phase(land) => faulty_land {
        ForgetsNewDirection "moves a piece back after a bounce, but does not store its new direction"
            "막힌 말을 반대쪽으로 옮기고 나서 바뀐 방향을 저장하지 않습니다",
        ReversesWholeCell "also turns over the pieces that were already on a red cell"
            "빨간색 칸에서 원래 있던 말까지 합쳐서 순서를 뒤집습니다",
        IgnoresRedAfterBounce "does not turn the group over on a red cell that it reaches by a bounce"
            "방향을 바꾼 뒤에 들어간 빨간색 칸에서는 순서를 뒤집지 않습니다",
        IgnoresRed "never turns the group over on red"
            "빨간색 칸에서 순서를 뒤집지 않습니다",
        ReversesOnWhite "turns the group over on white too, as happens when pieces are popped one by one"
            "흰색 칸에서도 순서를 뒤집습니다(위에서부터 하나씩 꺼내 옮기면 이렇게 됩니다)",
        SharesDirection "gives the carried pieces the direction of the one that moves"
            "함께 옮겨진 말의 방향을 차례가 된 말의 방향으로 덮어씁니다",
    }
    Phase(check) => faulty_check {
        ChecksAfterTurn "looks for four pieces only at the end of a turn, when they may have parted again"
            "말이 4개 쌓였는지를 턴이 끝난 뒤에만 확인해서, 턴 도중에 쌓였다가 흩어지면 놓칩니다",
        NeedsExactlyFour "ends the game only at exactly four pieces, and misses five or six"
            "말이 정확히 4개일 때만 끝내서, 한 번에 5개나 6개가 되면 놓칩니다",
        NeedsFive "ends the game only at more than four pieces"
            "말이 4개일 때는 끝내지 않고 5개 이상일 때만 끝냅니다",
    }
    IsOver => faulty_is_over {
        StopsATurnEarly "gives up without playing turn 1,000"
            "1,000번째 턴을 진행하지 않고 -1을 출력합니다",
        StopsATurnLate "plays turn 1,001 too, and prints 1001 where -1 is right"
            "1,001번째 턴까지 진행해서 -1 대신 1001을 출력합니다",
    }
    Score => faulty_score {
        CountsFromZero "counts the turns from 0, not from 1"
            "턴 번호를 1이 아니라 0부터 셉니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Game {
    let mut game = Game::start(input);
    for piece in &mut game.pieces {
        if made.has(SwapsUpAndDown) && matches!(piece.facing, Dir::Up | Dir::Down) {
            piece.facing = piece.facing.opposite();
        }
    }
    game
}

fn is_skipped(game: &Game, made: Made) -> bool {
    made.has(OnlyBottomMoves) && game.pieces_under(game.mover) > 0
}

fn faulty_bounce(game: &mut Game, made: Made) {
    if is_skipped(game, made) {
        return;
    }
    bounce(game, &mut Log::unread());
    if made.has(KeepsDirectionWhenStuck) && game.open_cell_ahead().is_none() {
        game.reverse(game.mover);
    }
    if made.has(ReversesThoseAbove) {
        let stack = &game.stacks[game.pieces[game.mover].at];
        for &piece in &stack[game.pieces_under(game.mover) + 1..] {
            game.pieces[piece].facing = game.pieces[piece].facing.opposite();
        }
    }
}

/// Where it lifts nothing, an empty group lands, and so nothing moves.
fn faulty_lift(game: &mut Game, made: Made) {
    if is_skipped(game, made) || (made.has(WaitsAfterBounce) && game.has_bounced) {
        return;
    }
    lift(game, &mut Log::unread());
    let stack = &mut game.stacks[game.pieces[game.mover].at];
    if made.has(MovesAlone) {
        stack.extend(game.group.drain(1..));
    } else if made.has(TakesWholeStack) {
        stack.append(&mut game.group);
        game.group = std::mem::take(stack);
    }
}

fn faulty_land(game: &mut Game, made: Made) {
    let to = game.open_cell_ahead().expect("the mover can go");
    let (is_red, already_there) = (game.colours[to] == RED, game.stacks[to].len());
    if game.group.is_empty() {
        return;
    }
    if made.has(SharesDirection) {
        for &piece in &game.group {
            game.pieces[piece].facing = game.pieces[game.mover].facing;
        }
    }
    land(game, &mut Log::unread());

    let has_wrong_order = if is_red {
        made.has(IgnoresRed) || (made.has(IgnoresRedAfterBounce) && game.has_bounced)
    } else {
        made.has(ReversesOnWhite)
    };
    let stack = &mut game.stacks[to];
    if has_wrong_order {
        stack[already_there..].reverse();
    } else if is_red && made.has(ReversesWholeCell) {
        stack[already_there..].reverse();
        stack.reverse();
    }
    if made.has(ForgetsNewDirection) && game.has_bounced {
        game.reverse(game.mover);
    }
}

fn faulty_check(game: &mut Game, made: Made) {
    let is_enough = |piece: usize| {
        let height = game.stacks[game.pieces[piece].at].len();
        if made.has(NeedsFive) {
            height > ENDING_HEIGHT
        } else if made.has(NeedsExactlyFour) {
            height == ENDING_HEIGHT
        } else {
            height >= ENDING_HEIGHT
        }
    };
    let count = game.pieces.len();
    game.has_ended = if made.has(ChecksAfterTurn) {
        game.mover + 1 == count && (0..count).any(is_enough)
    } else {
        is_enough(game.mover)
    };
    if !game.has_ended {
        game.pass_to_next_piece();
    }
}

fn faulty_is_over(game: &Game, made: Made) -> bool {
    let last_played =
        MAX_TURNS + usize::from(made.has(StopsATurnLate)) - usize::from(made.has(StopsATurnEarly));
    game.has_ended || game.turn > last_played
}

fn faulty_score(game: &Game, made: Made) -> Outcome {
    let mut outcome = game.score();
    if made.has(CountsFromZero) {
        outcome.last_turn = outcome.last_turn.map(|turn| turn - 1);
    }
    outcome
}
