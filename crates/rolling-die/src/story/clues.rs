//! The situations by which `judge` tells the cases that fail from those that pass.

use gridkit::cli::replay::Clue;
use gridkit::lang::either;

use crate::input::{EAST, NORTH, SOUTH, WEST};
use crate::rules::{Event, Game, Outcome};

pub(super) fn all() -> Vec<Clue<Game, Event, Outcome>> {
    vec![
        Clue::on_event(
            either(
                "an order would leave the map",
                "지도 밖으로 나가는 명령이 있는",
            ),
            |_, event| matches!(event, Event::Skipped { .. }),
        ),
        Clue::at_the_end(
            either("nothing is printed", "출력이 없는"),
            |_, outcome: &Outcome| outcome.printed.is_empty(),
        ),
        Clue::on_event(
            either("x and y differ", "x와 y가 다른"),
            starts_off_the_diagonal,
        ),
        Clue::at_the_end(
            either("N and M differ", "N과 M이 다른"),
            |game: &Game, _| game.map.height() != game.map.width(),
        ),
        Clue::on_event(
            either(
                "the die rolls east or west",
                "주사위가 동쪽이나 서쪽으로 구르는",
            ),
            |_, event| {
                matches!(
                    event,
                    Event::Rolled {
                        order: EAST | WEST,
                        ..
                    }
                )
            },
        ),
        Clue::on_event(
            either(
                "the die rolls north or south",
                "주사위가 북쪽이나 남쪽으로 구르는",
            ),
            |_, event| {
                matches!(
                    event,
                    Event::Rolled {
                        order: NORTH | SOUTH,
                        ..
                    }
                )
            },
        ),
        Clue::on_event(
            either(
                "the die copies a number other than 0 to a cell",
                "0이 아닌 수가 바닥면에서 칸으로 복사되는",
            ),
            |_, event| matches!(event, Event::CopiedToCell { number: 1.., .. }),
        ),
        Clue::on_event(
            either(
                "a cell's number replaces one other than 0 on the die",
                "0이 아닌 바닥면을 칸에 적힌 수로 덮어쓰는",
            ),
            |_, event| matches!(event, Event::MovedToDie { replaced: 1.., .. }),
        ),
    ]
}

fn starts_off_the_diagonal(game: &Game, event: &Event) -> bool {
    match *event {
        Event::Skipped { at, .. } | Event::Rolled { from: at, .. } => {
            game.orders_done == 1 && at.row != at.col
        }
        _ => false,
    }
}
