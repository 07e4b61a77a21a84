//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::cli::replay;
use gridkit::lang::either;

use super::way;
use crate::input::Passenger;
use crate::overlap::{one_ends_where_another_starts, share_a_destination};
use crate::rules::{City, Event, Outcome};

type Clue = replay::Clue<City, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    vec![
        Clue::on_event(
            either(
                "several passengers are equally near",
                "가장 가까운 승객이 여럿인",
            ),
            is_tie,
        ),
        Clue::on_event(
            either(
                "a search up, left, right, down meets another passenger first",
                "위, 왼쪽, 오른쪽, 아래 순서의 BFS가 엉뚱한 승객을 먼저 만나는",
            ),
            misleads_a_search,
        ),
        Clue::on_event(
            either(
                "a passenger waits on the taxi's own cell",
                "택시가 서 있는 칸에 승객이 있는",
            ),
            |_, event| matches!(event, Event::Chose { choice, .. } if choice.steps == 0),
        ),
        Clue::on_event(
            either("walls force a detour", "벽을 피해 돌아가는"),
            is_detour,
        ),
        Clue::on_event(
            either(
                "the taxi reaches a destination with exactly 0 fuel",
                "목적지에 도착하면서 연료가 딱 0이 되는",
            ),
            |city, event| matches!(event, Event::DroppedOff(_)) && city.fuel == 0,
        ),
        Clue::on_event(
            either("the fuel runs out", "가는 도중에 연료가 바닥나는"),
            |_, event| matches!(event, Event::RanOut { .. }),
        ),
        Clue::on_event(
            either(
                "a passenger is out of reach",
                "벽에 막혀 태우러 갈 수 없는 승객이 남는",
            ),
            |_, event| matches!(event, Event::FoundNobody),
        ),
        Clue::on_event(
            either(
                "a destination is out of reach",
                "벽에 막혀 목적지에 갈 수 없는",
            ),
            |_, event| matches!(event, Event::FoundNoWay { .. }),
        ),
        Clue::at_the_end(
            either(
                "two passengers have the same destination",
                "목적지가 같은 승객들이 있는",
            ),
            |city, _| share_a_destination(&everybody(city)),
        ),
        Clue::at_the_end(
            either(
                "a destination is another passenger's start",
                "어떤 승객의 목적지가 다른 승객의 출발지인",
            ),
            |city, _| one_ends_where_another_starts(&everybody(city)),
        ),
    ]
}

fn is_tie(_: &City, event: &Event) -> bool {
    matches!(event, Event::Chose { equally_near, .. } if !equally_near.is_empty())
}

fn misleads_a_search(city: &City, event: &Event) -> bool {
    is_tie(city, event)
        && city.chosen.is_some_and(|choice| {
            way::other_passenger_met_first(city, choice.passenger.start).is_some()
        })
}

fn is_detour(city: &City, event: &Event) -> bool {
    match *event {
        Event::Drove { from, to, steps } => way::is_detour(from, to, steps),
        Event::RanOut { to, steps } => way::is_detour(city.taxi, to, steps),
        _ => false,
    }
}

fn everybody(city: &City) -> Vec<Passenger> {
    let delivered = city.trips.iter().map(|trip| trip.passenger);
    let riding = city.riding.map(|choice| choice.passenger);
    delivered
        .chain(riding)
        .chain(city.waiting_passengers())
        .collect()
}
