//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::cli::replay;
use gridkit::lang::either;
use gridkit::tr;

use super::trip;
use crate::rules::{Event, Outcome, Sea};

type Clue = replay::Clue<Sea, Event, Outcome>;

/// At this size even a 9 that was left on the grid is prey, and growing changes nothing more.
const LAST_SIZE_THAT_MATTERS: u32 = 10;

pub(super) fn all() -> Vec<Clue> {
    let mut clues = vec![
        Clue::on_event(
            either("several prey are equally near", "가장 가까운 먹이가 여럿인"),
            is_tie,
        ),
        Clue::on_event(
            either(
                "a search up, left, right, down meets other prey first",
                "위, 왼쪽, 오른쪽, 아래 순서의 BFS가 엉뚱한 먹이를 먼저 만나는",
            ),
            misleads_a_search,
        ),
        Clue::on_event(
            either("larger fish force a detour", "큰 물고기를 피해 돌아가는"),
            |_, event| matches!(*event, Event::Swam { from, to, steps } if trip::is_detour(from, to, steps)),
        ),
        Clue::at_the_end(
            either("prey stays out of reach", "길이 막혀 못 먹는 먹이가 남는"),
            |sea, _| sea.fish.find(|&fish| sea.can_eat(fish)).is_some(),
        ),
    ];
    clues.extend((3..=LAST_SIZE_THAT_MATTERS).map(|size| {
        Clue::at_the_end(
            tr!("the shark grows to {size}" "상어가 크기 {size}까지 자라는"),
            move |sea, _| sea.size >= size,
        )
    }));
    clues
}

fn is_tie(_: &Sea, event: &Event) -> bool {
    matches!(event, Event::Chose { equally_near, .. } if !equally_near.is_empty())
}

fn misleads_a_search(sea: &Sea, event: &Event) -> bool {
    is_tie(sea, event)
        && sea
            .target
            .is_some_and(|prey| trip::other_prey_met_first(sea, prey.at).is_some())
}
