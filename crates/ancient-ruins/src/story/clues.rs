//! The situations by which `judge` tells the cases that fail from those that pass.

use gridkit::Turn;
use gridkit::cli::replay;
use gridkit::lang::either;

use crate::rules::{Event, Move, Outcome, Site};
use crate::ties::TieBreak;

type Clue = replay::Clue<Site, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    of_the_choice().into_iter().chain(of_the_rest()).collect()
}

fn of_the_choice() -> Vec<Clue> {
    let turns_by = |angle| move |_: &Site, event: &Event| matches!(event, Event::Turned(it) if it.angle == angle);
    vec![
        on_tie(
            either("the angle breaks a tie", "회전 각도로 동점을 가리는"),
            TieBreak::Angle,
            |_, _| true,
        ),
        on_tie(
            either(
                "the centre's column breaks a tie",
                "중심의 열로 동점을 가리는",
            ),
            TieBreak::Column,
            |_, _| true,
        ),
        on_tie(
            either(
                "the centre's row breaks a tie",
                "중심의 행으로 동점을 가리는",
            ),
            TieBreak::Row,
            |_, _| true,
        ),
        on_tie(
            either(
                "a tie goes to a smaller column with a larger row",
                "동점일 때 행이 더 커도 열이 작은 중심을 고르는",
            ),
            TieBreak::Column,
            |chosen, loser| loser.centre.row < chosen.centre.row,
        ),
        Clue::on_event(
            either("a block turns by 180 degrees", "180도 회전을 고르는"),
            turns_by(Turn::Half),
        ),
        Clue::on_event(
            either("a block turns by 270 degrees", "270도 회전을 고르는"),
            turns_by(Turn::ThreeQuarters),
        ),
    ]
}

/// It fires if the `rule` puts out a move to which `applies`, after the chosen move, says yes.
fn on_tie(words: &str, rule: TieBreak, applies: fn(Move, Move) -> bool) -> Clue {
    Clue::on_event(words, move |_, event| match *event {
        Event::Chose { chosen, ref among } => {
            (rule.losers(chosen, among)).any(|loser| applies(chosen, loser))
        }
        _ => false,
    })
}

fn of_the_rest() -> Vec<Clue> {
    vec![
        Clue::on_event(
            either(
                "several relics are collected at once",
                "유물 여러 개를 한꺼번에 얻는",
            ),
            |_, event| matches!(event, Event::Collected { relics, .. } if relics.len() > 1),
        ),
        Clue::on_event(
            either("a refill makes a relic", "연쇄 획득이 일어나는"),
            |_, event| matches!(event, Event::Collected { link: 2.., .. }),
        ),
        Clue::on_event(
            either(
                "two refills in a row make relics",
                "연쇄 획득이 한 턴에 두 번 이상 일어나는",
            ),
            |_, event| matches!(event, Event::Collected { link: 3.., .. }),
        ),
        Clue::at_the_end(
            either("more than one round scores", "유물을 얻는 턴이 둘 이상인"),
            |_, outcome: &Outcome| outcome.scores.len() > 1,
        ),
        Clue::on_event(
            either(
                "a round finds no move that makes a relic",
                "유물을 얻지 못해 탐사가 끝나는",
            ),
            |_, event| matches!(event, Event::FoundNoMove { .. }),
        ),
        Clue::at_the_end(
            either(
                "the wall's last piece is taken",
                "벽면의 마지막 조각까지 쓰는",
            ),
            |site: &Site, _| site.taken == site.wall.len(),
        ),
    ]
}
