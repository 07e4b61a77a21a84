//! The situations by which `judge` tells the cases that fail from those that pass.

use gridkit::cli::replay::Clue;
use gridkit::lang::either;
use itertools::Itertools;

use crate::input::{EAST, SOUTH, WEST};
use crate::rules::{Event, Forest, Outcome};

pub(super) fn all() -> Vec<Clue<Forest, Event, Outcome>> {
    vec![
        Clue::on_event(
            either("a golem rolls west", "골렘이 서쪽으로 회전하는"),
            |_, event| matches!(event, Event::Rolled { side: WEST, .. }),
        ),
        Clue::on_event(
            either("a golem rolls east", "골렘이 동쪽으로 회전하는"),
            |_, event| matches!(event, Event::Rolled { side: EAST, .. }),
        ),
        Clue::on_event(
            either(
                "a golem could roll to either side",
                "골렘이 양쪽으로 모두 회전할 수 있는",
            ),
            |forest: &Forest, event| matches!(event, Event::Rolled { from, side: WEST, .. } if forest.can_roll(*from, EAST)),
        ),
        Clue::on_event(
            either(
                "a golem rolls while part of it is north of the forest",
                "몸의 일부가 숲 밖에 있는 골렘이 회전하는",
            ),
            |_, event| matches!(event, Event::Rolled { from, .. } if from.centre.row <= 1),
        ),
        Clue::on_event(
            either(
                "a roll has room to land, but none to the side",
                "회전해서 도착할 자리는 비었지만 옆이 막힌",
            ),
            is_blocked_only_beside,
        ),
        Clue::on_event(
            either(
                "a golem stays with its north arm in row 1",
                "골렘이 북쪽 칸을 1행에 두고 멈추는",
            ),
            |_, event| matches!(event, Event::Stayed { golem } if golem.centre.row == 2),
        ),
        Clue::on_event(
            either("the forest overflows", "골렘이 숲을 벗어나 숲을 비우는"),
            |_, event| matches!(event, Event::Overflowed { .. }),
        ),
        Clue::at_the_end(
            either(
                "a golem comes after an overflow",
                "숲을 비운 뒤에 골렘이 더 오는",
            ),
            |_, outcome: &Outcome| outcome.scores.iter().rev().skip(1).any(|&score| score == 0),
        ),
        Clue::on_event(
            either(
                "a spirit gets lower through another golem",
                "정령이 다른 골렘으로 넘어가 더 내려가는",
            ),
            |forest, event| golems_walked(forest, event).len() >= 2,
        ),
        Clue::on_event(
            either(
                "a spirit walks through three golems or more",
                "정령이 골렘을 셋 이상 지나는",
            ),
            |forest, event| golems_walked(forest, event).len() >= 3,
        ),
        Clue::on_event(
            either(
                "a spirit passes from a golem to one that came later",
                "정령이 먼저 온 골렘에서 나중에 온 골렘으로 넘어가는",
            ),
            |forest, event| {
                golems_walked(forest, event)
                    .iter()
                    .tuple_windows()
                    .any(|(left, entered)| left < entered)
            },
        ),
        Clue::at_the_end(
            either("R and C differ", "R과 C가 다른"),
            |forest: &Forest, _| forest.owners.height() != forest.owners.width(),
        ),
    ]
}

/// Whether a roll was tried and not made, though there was room to land.
pub(crate) fn is_blocked_only_beside(forest: &Forest, event: &Event) -> bool {
    let (golem, sides) = match *event {
        Event::Rolled {
            from, side: EAST, ..
        } => (from, &[WEST][..]),
        Event::Stopped { golem } => (golem, &[WEST, EAST][..]),
        _ => return false,
    };
    sides
        .iter()
        .any(|&side| forest.fits(golem.centre.step(side).step(SOUTH)))
}

/// Their numbers, in the order of the spirit's way.
fn golems_walked(forest: &Forest, event: &Event) -> Vec<usize> {
    match event {
        Event::Walked { way, .. } => way.iter().map(|&at| forest.owners[at]).dedup().collect(),
        _ => Vec::new(),
    }
}
