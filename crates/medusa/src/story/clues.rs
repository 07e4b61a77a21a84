//! The situations that the failing cases may share.

use gridkit::cli::replay::Clue;
use gridkit::lang::either;

use super::board::{best_facings, groups, hider};
use crate::outcome::{Line, Outcome, Tally};
use crate::rules::{Event, Town};
use crate::sight::View;

pub(super) fn all() -> Vec<Clue<Town, Event, Outcome>> {
    vec![
        Clue::at_the_end(
            either("there is no route to the park", "공원까지 가는 경로가 없는"),
            |_, outcome: &Outcome| outcome.lines == [Line::NoRoute],
        ),
        Clue::on_event(
            either(
                "Medusa has several shortest routes",
                "메두사의 최단 경로가 여러 개인",
            ),
            |_, event| matches!(event, Event::Walked { shortest, .. } if shortest.len() > 1),
        ),
        Clue::on_event(
            either(
                "Medusa steps on a warrior",
                "메두사가 이동한 칸에 전사가 있는",
            ),
            |_, event| matches!(event, Event::SteppedOn { .. }),
        ),
        Clue::on_event(
            either(
                "facings tie for the most warriors",
                "전사가 가장 많이 보이는 방향이 여러 개인",
            ),
            |town: &Town, event| {
                matches!(*event, Event::Faced { facing, counts }
                    if !town.warriors.is_empty() && best_facings(facing, counts).len() > 1)
            },
        ),
        Clue::on_event(
            either(
                "a warrior who is off centre hides another",
                "정면에서 벗어난 전사가 다른 전사를 가리는",
            ),
            |town, event| matches!(event, Event::Faced { .. }) && has_warrior_in_a_wedge(town),
        ),
        Clue::on_event(
            either(
                "several warriors on one cell turn to stone",
                "한 칸에서 여러 전사가 돌이 되는",
            ),
            |town, event| {
                matches!(event, Event::Faced { .. })
                    && groups(town, View::InSight).any(|(count, _)| count > 1)
            },
        ),
        Clue::on_event(
            either(
                "Medusa's sight is in a warrior's way",
                "메두사의 시야가 전사의 길을 막는",
            ),
            |_, event| {
                matches!(event, Event::Chased(chase)
                    if chase.choices.iter().any(|choice| !choice.into_sight.is_empty()))
            },
        ),
        Clue::on_event(
            either(
                "a warrior has two ways for his second step",
                "전사가 두 번째 이동에서 갈 수 있는 방향이 둘인",
            ),
            |_, event| {
                matches!(event, Event::Chased(chase)
                    if chase.choices.get(1).is_some_and(|choice| choice.open.len() > 1))
            },
        ),
        Clue::on_event(
            either("a warrior attacks", "전사가 메두사를 공격하는"),
            |_, event| matches!(event, Event::Attacked { warriors: 1.. }),
        ),
        Clue::at_the_end(
            either(
                "a round is played with no warrior left",
                "전사가 모두 사라진 뒤에도 턴이 이어지는",
            ),
            |_, outcome: &Outcome| outcome.lines.contains(&Line::Round(Tally::default())),
        ),
    ]
}

fn has_warrior_in_a_wedge(town: &Town) -> bool {
    let mut hiders = groups(town, View::Hidden).filter_map(|(_, at)| hider(town, at));
    hiders.any(|(_, is_straight_ahead)| !is_straight_ahead)
}
