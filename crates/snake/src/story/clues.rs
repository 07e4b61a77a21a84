//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::Dir;
use gridkit::cli::replay;
use gridkit::lang::either;

use crate::input::Turn;
use crate::rules::{Event, Game, Obstacle, Outcome};

type Clue = replay::Clue<Game, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    let mut clues = on_the_way();
    clues.extend(at_the_crash());
    clues
}

fn on_the_way() -> Vec<Clue> {
    vec![
        Clue::on_event(
            either("the snake eats an apple", "뱀이 사과를 먹는"),
            |_, event| matches!(event, Event::Ate { .. }),
        ),
        Clue::on_event(
            either(
                "the snake comes back to a cell where it has eaten",
                "사과를 먹은 칸을 다시 지나는",
            ),
            |game, event| {
                matches!(event, Event::TailLeft { .. })
                    && game.meals.iter().any(|meal| meal.at == game.head())
            },
        ),
        Clue::on_event(
            either("the snake turns left", "뱀이 왼쪽으로 회전하는"),
            |_, event| matches!(event, Event::Turned { order, .. } if order.turn == Turn::Left),
        ),
        Clue::on_event(
            either("the snake turns more than once", "방향을 두 번 이상 바꾸는"),
            |game, _| game.obeyed > 1,
        ),
        Clue::on_event(
            either(
                "the snake eats and turns in the same second",
                "사과를 먹자마자 방향을 바꾸는",
            ),
            |game, event| {
                let has_just_eaten = game.meals.last().map(|meal| meal.second) == Some(game.second);
                matches!(event, Event::Turned { .. }) && has_just_eaten
            },
        ),
    ]
}

fn at_the_crash() -> [Clue; 6] {
    [
        Clue::at_the_end(
            either("the snake runs into itself", "뱀이 자기 몸에 부딪히는"),
            |game, _| !game.is_off_board,
        ),
        Clue::on_event(
            either("the head hits the very tail", "머리가 꼬리 끝에 부딪히는"),
            |_, event| matches!(event, Event::Crashed(Obstacle::Tail)),
        ),
        Clue::at_the_end(
            either(
                "the snake hits the top or the left wall",
                "위쪽이나 왼쪽 벽에 부딪히는",
            ),
            |game, _| game.is_off_board && matches!(game.facing, Dir::Up | Dir::Left),
        ),
        Clue::at_the_end(
            either(
                "the snake hits the bottom or the right wall",
                "아래쪽이나 오른쪽 벽에 부딪히는",
            ),
            |game, _| game.is_off_board && matches!(game.facing, Dir::Down | Dir::Right),
        ),
        Clue::at_the_end(
            either(
                "the game goes on after the last order",
                "마지막 방향 변환 뒤에도 게임이 이어지는",
            ),
            |game, _| game.obeyed == game.orders.len(),
        ),
        Clue::at_the_end(
            either(
                "the snake crashes before the last order",
                "방향 변환이 남은 채로 게임이 끝나는",
            ),
            |game, _| game.obeyed < game.orders.len(),
        ),
    ]
}
