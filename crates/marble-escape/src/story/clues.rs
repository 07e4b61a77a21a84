//! The situations that `judge` may find common to the failing cases.

use gridkit::cli::replay::Clue;
use gridkit::lang::either;
use itertools::Itertools;

use crate::input::MOST_MOVES;
use crate::rules::{Event, Game, Stop, Verdict};
use crate::search::Outcome;
use crate::survey::Survey;

pub(super) fn all() -> Vec<Clue<Game, Event, Outcome>> {
    vec![
        Clue::at_the_end(
            either("the board is not square", "보드가 정사각형이 아닌"),
            |game: &Game, _| game.board.walls.height() != game.board.walls.width(),
        ),
        Clue::at_the_end(
            either("the answer is -1", "답이 -1인"),
            |_, outcome: &Outcome| outcome.win.is_none(),
        ),
        Clue::at_the_end(
            either(
                "the shortest win takes exactly 10 moves",
                "딱 10번 기울여야 성공하는",
            ),
            |_, outcome: &Outcome| outcome.moves() == Some(MOST_MOVES),
        ),
        Clue::at_the_end(
            either(
                "the shortest win takes more than 10 moves",
                "10번 넘게 기울여야 성공하는",
            ),
            |game: &Game, outcome: &Outcome| {
                outcome.win.is_none() && Survey::of(&Game::new(&game.board)).shortest_win.is_some()
            },
        ),
        Clue::at_the_end(
            either(
                "a shortest win has red on one cell twice, with blue elsewhere",
                "최단 경로에 빨간 구슬의 위치는 같고 파란 구슬의 위치만 다른 두 상태가 있는",
            ),
            |game: &Game, outcome: &Outcome| {
                let mut pairs = game.moves.iter().tuple_combinations();
                outcome.win.is_some() && pairs.any(|(one, other)| one.from.red == other.from.red)
            },
        ),
        Clue::on_event(
            either(
                "one marble can stop the other",
                "한 구슬이 다른 구슬에 막힐 수 있는",
            ),
            |_, event| {
                matches!(
                    event,
                    Event::Rolled {
                        stop: Stop::OtherMarble,
                        ..
                    }
                )
            },
        ),
        Clue::on_event(
            either("blue can drop alone", "파란 구슬만 빠질 수 있는"),
            |_, event| matches!(event, Event::Looked(Verdict::BlueDropped)),
        ),
        Clue::on_event(
            either(
                "one tilt can drop both marbles",
                "두 구슬이 함께 빠질 수 있는",
            ),
            |_, event| matches!(event, Event::Looked(Verdict::BothDropped)),
        ),
    ]
}
