//! What is said of the start, of each event and of the end.

use gridkit::cli::replay::Telling;
use gridkit::lang::either;
use gridkit::{Pos, tr, tr_lazy};

use crate::rules::{Die, Event, Game, Outcome};

/// It names the line of output, so that a wrong line leads to its order.
pub(super) fn title(game: &Game) -> String {
    let (count, line) = (game.orders_done, game.printed.len());
    let way = game.orders[count - 1].map_word();
    if game.is_skipped {
        tr!("order {count}, {way}, skipped" "{count}회차 명령, {way}, 무시")
    } else {
        tr!("order {count}, {way}, output line {line}" "{count}회차 명령, {way}, 출력 {line}번 줄")
    }
}

pub(super) fn introduce(game: &Game, telling: &mut Telling) {
    let at @ Pos { row, col } = game.at;
    telling.say(tr!("The die starts on {at}. The input counts from 0, and calls that row x = {row}, column y = {col}."
        "주사위는 {at} 칸에서 시작합니다. 입력에서는 0부터 세므로 x = {row}(행), y = {col}(열)입니다."));
    telling.say(either("All six faces hold 0.", "여섯 면은 모두 0입니다."));
}

/// The `die` is as the event left it.
pub(super) fn tell(event: &Event, die: Die, telling: &mut Telling) {
    match *event {
        Event::Skipped { at, order } => {
            telling.stress(tr_lazy!("There is no cell {} of {at}. The die stays as it is, and nothing is printed."
                "{at} 칸의 {}은 지도 밖입니다. 주사위는 그대로이고 출력도 하지 않습니다.", order.map_word()));
        }
        Event::Rolled { from, to, order } => {
            let (front, behind) = (order.map_word(), order.opposite().map_word());
            telling.say(tr_lazy!("The die rolls {front} from {from} to {to}."
                "주사위가 {from} 칸에서 {front} {to} 칸으로 구릅니다."));
            telling.say(tr_lazy!("Its {front} face ({}) goes to the bottom, and its {behind} face ({}) comes to the top."
                "{front} 면({})은 바닥면이 되고, {behind} 면({})은 윗면이 됩니다.", die.bottom, die.top));
        }
        Event::CopiedToCell { at, number: 0 } => {
            telling.say(
                tr_lazy!("{at} and the bottom face both hold 0, so nothing changes."
                "{at} 칸과 바닥면이 모두 0이라 바뀌는 것이 없습니다."),
            );
        }
        Event::CopiedToCell { at, number } => {
            telling.say(tr_lazy!("{at} holds 0, so it takes the bottom face's {number}. The face keeps it too."
                "{at} 칸이 0이라 바닥면의 수({number})를 칸에 복사합니다. 바닥면은 그대로입니다."));
        }
        Event::MovedToDie {
            at,
            number,
            replaced,
        } => {
            telling.say(tr_lazy!("The bottom face takes the {number} of {at} in place of its {replaced}, and the cell becomes 0."
                "{at} 칸에 적힌 수를 바닥면에 복사합니다(바닥면 {replaced} → {number}). 칸은 0이 됩니다."));
        }
        Event::Printed { line, number } => {
            telling.say(
                tr_lazy!("The top face holds {number}, which is line {line} of the output."
                "윗면은 {number}입니다. 이 수가 출력의 {line}번 줄입니다."),
            );
        }
    }
}

pub(super) fn conclude(outcome: &Outcome, telling: &mut Telling) {
    telling.stress(match outcome.printed.len() {
        0 => tr!("No order is left. The die never rolled, so the output is empty."
            "남은 명령이 없습니다. 주사위가 한 번도 구르지 않아 출력이 없습니다."),
        1 => tr!("No order is left. The output has 1 line." "남은 명령이 없습니다. 출력은 한 줄입니다."),
        lines => tr!("No order is left. The output has {lines} lines."
            "남은 명령이 없습니다. 출력은 모두 {lines}줄입니다."),
    });
}
