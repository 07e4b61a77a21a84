//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::cli::replay;
use gridkit::lang::either;

use crate::input::BLUE;
use crate::rules::{ENDING_HEIGHT, Event, Game, Outcome};

type Clue = replay::Clue<Game, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    let mut clues = about_moves();
    clues.extend(about_the_end());
    clues
}

fn about_moves() -> Vec<Clue> {
    vec![
        Clue::on_event(
            either(
                "a piece bounces off the edge",
                "말이 체스판 끝에서 방향을 바꾸는",
            ),
            |game, event| bounces(game, event, false),
        ),
        Clue::on_event(
            either(
                "a piece bounces off a blue cell",
                "말이 파란색 칸에 막혀 방향을 바꾸는",
            ),
            |game, event| bounces(game, event, true),
        ),
        Clue::on_event(
            either("a piece is blocked both ways", "말의 앞뒤가 모두 막히는"),
            |_, event| matches!(event, Event::Stayed),
        ),
        Clue::on_event(
            either(
                "a piece leaves the blue cell on which it started",
                "파란색 칸에서 시작한 말이 움직이는",
            ),
            |game, event| matches!(*event, Event::Lifted { from, .. } if game.colours[from] == BLUE),
        ),
        Clue::on_event(
            either(
                "a piece moves off the top of another",
                "다른 말 위에 있던 말이 아래 말을 두고 떠나는",
            ),
            |_, event| matches!(event, Event::Lifted { left: 1.., .. }),
        ),
        Clue::on_event(
            either(
                "several pieces move onto red together",
                "말 여러 개가 함께 빨간색 칸으로 가는",
            ),
            |_, event| turns_a_group_over(event),
        ),
        Clue::on_event(
            either(
                "several pieces move onto red after a bounce",
                "방향을 바꾼 뒤 말 여러 개가 빨간색 칸으로 가는",
            ),
            |game, event| game.has_bounced && turns_a_group_over(event),
        ),
        Clue::on_event(
            either(
                "a piece lands on a red cell that holds others",
                "이미 말이 있는 빨간색 칸으로 가는",
            ),
            |game, event| matches!(*event, Event::Landed { to, count, is_red: true } if game.stacks[to].len() > count),
        ),
    ]
}

fn about_the_end() -> Vec<Clue> {
    vec![
        Clue::on_event(
            either(
                "five or six pieces are stacked at once",
                "말이 한 번에 5개 이상 쌓이는",
            ),
            |_, event| matches!(*event, Event::Counted { height, .. } if height > ENDING_HEIGHT),
        ),
        Clue::at_the_end(
            either(
                "the game ends in the middle of a turn",
                "턴 도중에 게임이 끝나는",
            ),
            |game, _| game.has_ended && game.mover + 1 < game.pieces.len(),
        ),
        Clue::at_the_end(
            either("the game goes on past turn 1", "게임이 첫 턴에 끝나지 않는"),
            |game, _| game.turn > 1,
        ),
        Clue::at_the_end(either("the answer is -1", "정답이 -1인"), |game, _| {
            !game.has_ended
        }),
    ]
}

fn bounces(game: &Game, event: &Event, off_blue: bool) -> bool {
    let at = game.pieces[game.mover].at;
    matches!(*event, Event::Bounced { faced } if game.colours.step(at, faced).is_some() == off_blue)
}

fn turns_a_group_over(event: &Event) -> bool {
    matches!(
        event,
        Event::Landed {
            count: 2..,
            is_red: true,
            ..
        }
    )
}
