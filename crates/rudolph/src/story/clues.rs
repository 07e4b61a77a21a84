//! The situations that may be common to the cases that a program fails.

use gridkit::cli::replay::Clue;
use gridkit::lang::either;

use super::ties::other_way;
use crate::rules::{Event, Flight, Game, Mover, Outcome};

type GameClue = Clue<Game, Event, Outcome>;

pub(super) fn clues() -> Vec<GameClue> {
    let on_event = |english, korean, applies: fn(&Event) -> bool| {
        GameClue::on_event(either(english, korean), move |_, event| applies(event))
    };
    vec![
        on_event(
            "several Santas are nearest to Rudolph",
            "루돌프와 가장 가까운 산타가 여럿인",
            |event| matches!(event, Event::Picked { equals: 2.., .. }),
        ),
        on_event(
            "a Santa has two equally near steps",
            "산타가 갈 수 있는 두 칸이 루돌프와 똑같이 가까운",
            has_equal_steps,
        ),
        on_event(
            "a Santa is blocked and stays",
            "산타가 다른 산타에 막혀 움직이지 못하는",
            |event| matches!(event, Event::Chased { taken: None, .. }),
        ),
        on_event(
            "a Santa runs into Rudolph",
            "산타가 움직여서 루돌프와 충돌하는",
            |event| {
                matches!(
                    event,
                    Event::Collided {
                        mover: Mover::Santa,
                        ..
                    }
                )
            },
        ),
        on_event(
            "a Santa is thrown back onto his own cell, as D is 1",
            "D = 1이라 산타가 원래 칸으로 되돌아오는",
            |event| {
                matches!(
                    event,
                    Event::Collided {
                        mover: Mover::Santa,
                        force: 1,
                        ..
                    }
                )
            },
        ),
        on_event(
            "Rudolph hits a stunned Santa",
            "기절한 산타가 루돌프에게 또 받히는",
            |event| {
                matches!(
                    event,
                    Event::Collided {
                        was_stunned: true,
                        ..
                    }
                )
            },
        ),
        on_event(
            "a Santa is thrown off the board",
            "충돌한 산타가 게임판 밖으로 날아가는",
            |event| matches!(event, Event::Thrown(Flight { to: None, .. })),
        ),
        on_event(
            "a Santa shoves another",
            "산타가 다른 산타를 밀어내는",
            |event| matches!(event, Event::Shoved { .. }),
        ),
        on_event(
            "a shoved Santa shoves the next",
            "밀려난 산타가 또 다른 산타를 밀어내는",
            |event| matches!(event, Event::Shoved { place: 2.., .. }),
        ),
        on_event(
            "a Santa is shoved off the board",
            "산타가 다른 산타에게 밀려 탈락하는",
            |event| {
                matches!(
                    event,
                    Event::Shoved {
                        flight: Flight { to: None, .. },
                        ..
                    }
                )
            },
        ),
        Clue::at_the_end(
            either(
                "every Santa is out before round M",
                "M턴이 되기 전에 산타가 모두 탈락하는",
            ),
            |game: &Game, _| game.round < game.last_round,
        ),
    ]
}

fn has_equal_steps(event: &Event) -> bool {
    let Event::Chased {
        ways,
        taken: Some(taken),
        ..
    } = event
    else {
        return false;
    };
    other_way(ways, *taken)
        .is_some_and(|other| other.blocked_by.is_none() && other.distance == taken.distance)
}
