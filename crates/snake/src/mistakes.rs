//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::Pos;
use gridkit::rules::{Log, Rules};

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Game, Outcome, crash, eat_or_follow, is_time_to_turn, turn};

gridkit::mistakes! {
    for Game;
    Start => faulty_start {
        TurnsEarly "turns before the move of second X, not after it"
            "X초의 이동을 마친 뒤가 아니라 이동하기 전에 방향을 바꿉니다",
        TurnsLate "turns a second too late, after the move of second X + 1"
            "방향을 1초 늦게, X + 1초의 이동을 마친 뒤에 바꿉니다",
        TimesAreGaps "reads X as the time since the order before, not since the start"
            "X를 게임 시작부터가 아니라 직전 방향 변환부터 잰 시간으로 봅니다",
        ApplesTransposed "swaps the row and the column of each apple"
            "사과의 행과 열을 바꿔서 놓습니다",
        ApplesShifted "counts the board from 0 but the apples from 1, so that each lies a row too low and a column too far right"
            "보드는 0부터 세면서 사과의 좌표에서 1을 빼지 않아, 사과가 오른쪽 아래로 한 칸씩 밀립니다",
        BoardTooLarge "lets the snake go one cell past the right and the bottom edge"
            "오른쪽 벽과 아래쪽 벽을 한 칸 더 바깥에 둡니다",
    }
    Phase(crash) => faulty_crash {
        TailMovesFirst "moves the tail before it looks for a crash, so that the head may enter the tail's cell"
            "충돌을 확인하기 전에 꼬리부터 옮겨서, 머리가 꼬리 칸에 들어가도 게임이 끝나지 않습니다",
        StartIsNotBody "does not mark the starting cell as part of the snake"
            "시작 칸을 뱀의 몸으로 표시하지 않습니다",
        OnlyWallsCount "never sees the snake run into itself: either it does not look, or the snake does not grow"
            "뱀이 자기 몸에 부딪혀도 끝나지 않습니다. 몸과의 충돌을 놓치거나, 사과를 먹어도 몸이 늘지 않습니다",
    }
    Phase(eat_or_follow) => faulty_eat_or_follow {
        AppleStays "leaves an eaten apple on the board, so that the snake grows there again"
            "먹은 사과를 지우지 않아서, 그 칸을 다시 지날 때 몸이 또 늘어납니다",
        TailStays "never frees the cell that the tail leaves"
            "꼬리가 떠난 칸을 빈칸으로 되돌리지 않습니다",
    }
    Phase(turn) => faulty_turn {
        SwapsTurns "turns right for L and left for D"
            "L에서 오른쪽으로, D에서 왼쪽으로 회전합니다",
    }
    IsOver => faulty_is_over {
        StopsAtLastOrder "stops at the last order, though the snake goes straight on until it crashes"
            "마지막 방향 변환 뒤에도 부딪힐 때까지 직진해야 하는데, 거기서 게임을 끝냅니다",
    }
    Score => faulty_score {
        OneShort "does not count the second of the crash"
            "부딪히는 마지막 1초를 세지 않습니다",
        OneOver "prints one more than the second of the crash"
            "부딪힌 시각보다 1만큼 큰 값을 출력합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Game {
    let mut input = input.clone();
    input.side += usize::from(made.has(BoardTooLarge));
    let shift = usize::from(made.has(ApplesShifted));
    input.apples.retain_mut(|at| {
        if made.has(ApplesTransposed) {
            *at = Pos::new(at.col, at.row);
        }
        *at = Pos::new(at.row + shift, at.col + shift);
        at.row.max(at.col) < input.side
    });
    let mut sum = 0;
    for order in &mut input.orders {
        sum += order.second;
        if made.has(TimesAreGaps) {
            order.second = sum;
        }
        order.second += usize::from(made.has(TurnsLate));
        order.second -= usize::from(made.has(TurnsEarly));
    }
    let mut game = Game::start(&input);
    // Only an early turn can come before the first move.
    if is_time_to_turn(&game) {
        faulty_turn(&mut game, made);
    }
    game
}

fn faulty_crash(game: &mut Game, made: Made) {
    let hits_tail = game.head() == game.tail();
    let tail_has_never_moved = game.body.len() > game.second;
    let is_missed = made.has(OnlyWallsCount)
        || (made.has(TailMovesFirst) && hits_tail && !game.has_apple[game.head()])
        || (made.has(StartIsNotBody) && hits_tail && tail_has_never_moved);
    if game.is_off_board || !is_missed {
        crash(game, &mut Log::unread());
    }
}

fn faulty_eat_or_follow(game: &mut Game, made: Made) {
    let (head, tail) = (game.head(), game.tail());
    let eats = game.has_apple[head];
    eat_or_follow(game, &mut Log::unread());
    if eats && made.has(AppleStays) {
        game.has_apple[head] = true;
    }
    if !eats && made.has(TailStays) {
        game.body.push_back(tail);
    }
}

fn faulty_turn(game: &mut Game, made: Made) {
    turn(game, &mut Log::unread());
    if made.has(SwapsTurns) {
        game.facing = game.facing.opposite();
    }
}

fn faulty_is_over(game: &Game, made: Made) -> bool {
    game.is_over() || (made.has(StopsAtLastOrder) && game.obeyed == game.orders.len())
}

fn faulty_score(game: &Game, made: Made) -> Outcome {
    let second = game.second + usize::from(made.has(OneOver));
    Outcome {
        second: second.saturating_sub(made.has(OneShort).into()),
        ..game.score()
    }
}
