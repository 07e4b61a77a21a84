//! The situations that `judge` can name.

use gridkit::Dir;
use gridkit::cli::replay::Clue;
use gridkit::lang::either;
use itertools::Itertools;

use crate::input::DEADLINE;
use crate::rules::{Event, Onto, Outcome, Sea};

pub(super) fn all() -> Vec<Clue<Sea, Event, Outcome>> {
    vec![
        Clue::on_event(
            either(
                "a shark falls back on its own scent",
                "상어가 자기 냄새로 돌아가는",
            ),
            |_, event| matches!(event, Event::Swam(swum) if swum.onto == Onto::OwnScent),
        ),
        Clue::on_event(
            either(
                "a shark falls back on its own scent in a direction that is not its first",
                "상어가 1순위가 아닌 방향의 자기 냄새로 돌아가는",
            ),
            |_, event| {
                matches!(event, Event::Swam(swum)
                    if swum.onto == Onto::OwnScent && swum.went != swum.priorities[0])
            },
        ),
        // One that fades in the last second changes no choice.
        Clue::at_the_end(
            either("a scent fades", "냄새가 사라지는"),
            |sea: &Sea, _| sea.seconds_passed > sea.scent_life,
        ),
        Clue::at_the_end(
            either(
                "three or more sharks meet",
                "상어 세 마리 이상이 한 칸에서 만나는",
            ),
            |sea: &Sea, _| {
                let mut meetings = sea.evictions.iter().map(|loser| (loser.second, loser.at));
                !meetings.all_unique()
            },
        ),
        Clue::at_the_end(
            either(
                "sharks meet on two cells in one second",
                "둘 이상의 칸에서 동시에 상어가 겹치는",
            ),
            |sea: &Sea, _| {
                let mut pairs = sea.evictions.iter().tuple_windows();
                pairs.any(|(one, next)| one.second == next.second && one.at != next.at)
            },
        ),
        Clue::on_event(
            either(
                "two sharks start side by side",
                "두 상어가 인접한 칸에서 시작하는",
            ),
            starts_beside_another,
        ),
        Clue::at_the_end(
            either("the game ends at second 1", "1초 만에 끝나는"),
            |_, outcome: &Outcome| outcome.ended_at == Some(1),
        ),
        Clue::at_the_end(
            either(
                "the game ends at exactly second 1000",
                "정확히 1000초에 끝나는",
            ),
            |_, outcome: &Outcome| outcome.ended_at == Some(DEADLINE),
        ),
        Clue::at_the_end(
            either("the answer is -1", "답이 -1인"),
            |_, outcome: &Outcome| outcome.ended_at.is_none(),
        ),
        Clue::at_the_end(
            either("the game ends in time", "1000초 안에 끝나는"),
            |_, outcome: &Outcome| outcome.ended_at.is_some(),
        ),
    ]
}

/// During the first moves, the only scents are those of the starting cells.
fn starts_beside_another(sea: &Sea, event: &Event) -> bool {
    let Event::Swam(swum) = event else {
        return false;
    };
    let mut neighbours = Dir::ALL
        .into_iter()
        .filter_map(|dir| sea.scents.step(swum.from, dir));
    sea.seconds_passed == 0 && neighbours.any(|next| sea.scents[next].is_some())
}
