//! What each event says, in English and in Korean.

use gridkit::cli::replay::Telling;
use gridkit::lang::either;
use gridkit::{Compass, Pos, tr};

use crate::input::{Order, Turn};
use crate::rules::{Event, Game, Obstacle};

pub(super) fn introduce(game: &Game, telling: &mut Telling) {
    telling.say(tr!("The snake is one cell long, at {}, and faces right."
        "길이가 1인 뱀이 {} 칸에서 오른쪽을 보고 있습니다.", game.head()));
}

/// The `game` is as the event's phase left it.
pub(super) fn tell(event: &Event, game: &Game, telling: &mut Telling) {
    let length = game.body.len();
    match *event {
        Event::Advanced { from, to } => tell_advance(game, from, to, telling),
        Event::Crashed(obstacle) => telling.stress(crash(game, obstacle)),
        Event::Ate { at } => {
            telling.stress(tr!("It eats the apple at {at}. The tail stays at {}, so its length is now {length}."
                "{at} 칸의 사과를 먹습니다. 꼬리가 {} 칸에 그대로 있어서 길이는 이제 {length}입니다.", game.tail()));
        }
        Event::TailLeft { at } => {
            let head = game.head();
            if let Some(meal) = game.meals.iter().find(|meal| meal.at == head) {
                telling.stress(
                    tr!("The apple at {head} was eaten in second {}, and does not come back."
                    "{head} 칸의 사과는 {}초에 이미 먹었고, 다시 생기지 않습니다.", meal.second),
                );
            }
            telling.say(tr!("There is no apple at {head}, so the tail leaves {at}. The length stays {length}."
                "{head} 칸에 사과가 없으므로 꼬리가 {at} 칸을 떠납니다. 길이는 그대로 {length}입니다."));
        }
        Event::Turned { order, from, to } => {
            let side = match order.turn {
                Turn::Right => either("right", "오른쪽"),
                Turn::Left => either("left", "왼쪽"),
            };
            telling.say(tr!("Second {} is over, so by the order {} the head turns to its own {side}. It faced {}, and now faces {}."
                "{}초가 끝났으므로 {} 방향 변환에 따라 {side}으로 90도 회전합니다. {}을 보던 머리가 이제 {}을 봅니다.",
                order.second, written(order), from.word(), to.word()));
        }
    }
}

pub(super) fn conclude(game: &Game, telling: &mut Telling) {
    telling.say(
        tr!("The second of the crash counts, so the game ends in second {}."
        "부딪히는 마지막 1초도 세므로 게임은 {}초에 끝납니다.", game.second),
    );
    if let Some(&next) = game.orders.get(game.obeyed) {
        telling.say(
            tr!("The order {} comes too late: the snake crashes before that second is over."
            "회전하기 전에 부딪혔으므로 {} 방향 변환은 쓰이지 않습니다.", written(next)),
        );
    }
}

fn tell_advance(game: &Game, from: Pos, to: Option<Pos>, telling: &mut Telling) {
    let has_just_turned = game.orders[..game.obeyed]
        .last()
        .is_some_and(|order| order.second + 1 == game.second);
    if has_just_turned && game.obeyed == game.orders.len() {
        telling.say(either(
            "No order is left, so the snake goes straight on until it crashes.",
            "남은 방향 변환이 없으므로 이제 부딪힐 때까지 직진합니다.",
        ));
    }
    let way = Compass::from(game.facing).towards();
    telling.say(match to {
        Some(to) => tr!("The head goes {way} from {from} to {to}. The tail is still at {}."
            "머리가 {from} 칸에서 {way} 움직여 {to} 칸에 들어갑니다. 꼬리는 아직 {} 칸에 있습니다.", game.tail()),
        None => tr!("The head goes {way} from {from}, and off the board."
            "머리가 {from} 칸에서 {way} 움직여 보드 밖으로 나갑니다."),
    });
}

fn crash(game: &Game, obstacle: Obstacle) -> String {
    let head = game.head();
    match obstacle {
        Obstacle::Wall => tr!("It hits the wall beside {head}." "{head} 칸 옆의 벽에 부딪힙니다."),
        Obstacle::Body => {
            tr!("It hits its own body at {head}." "{head} 칸에서 자기 몸에 부딪힙니다.")
        }
        Obstacle::Tail => {
            tr!("It hits its own tail at {head}. The head moves first, so the tail has not left yet."
            "{head} 칸에서 자기 꼬리에 부딪힙니다. 머리가 먼저 움직이므로 꼬리는 아직 그 칸에 있습니다.")
        }
    }
}

fn written(order: Order) -> String {
    format!("`{} {}`", order.second, order.turn.letter())
}
