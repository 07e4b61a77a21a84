//! How the city looks: the distances while the taxi chooses, and its paths once it has driven.

use gridkit::cli::replay::{Cell, Frame, Key, Line, Moment, Panel, Rulers, Style};
use gridkit::lang::either;
use gridkit::{Pos, tr};

use super::way;
use crate::rules::{City, Event};

const TAXI_COLOUR: usize = 0;
const PASSENGER_COLOUR: usize = 1;
const DESTINATION_COLOUR: usize = 2;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Focus "T" in TAXI_COLOUR "the taxi; T2 carries passenger 2" "택시. T2는 2번 승객을 태운 택시",
        Solid "1" in PASSENGER_COLOUR "a waiting passenger, numbered in the order of the input" "기다리는 승객. 번호는 입력 순서",
        Focus "2*" in PASSENGER_COLOUR "the passenger whom the taxi chooses" "택시가 고른 승객",
        Alert "1" in PASSENGER_COLOUR "a passenger who is as near, but loses by the row or the column" "거리는 같지만 행이나 열 번호가 더 커서 고르지 않은 승객",
        Faint "D" in DESTINATION_COLOUR "the destination of the passenger on board" "타고 있는 승객의 목적지",
        Focus "T/3" as "T/3" in TAXI_COLOUR "passenger 3 waits on the same cell; also D/3" "같은 칸에서 3번 승객이 기다림. D/3도 마찬가지",
        Wall "#" "a wall" "벽",
        Empty "." "an open cell" "빈칸",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, City, Event>, frame: Frame<'a>) -> Frame<'a> {
    let city = moment.state;
    let (mut lost_the_tie, mut paths): (&[Pos], _) = (&[], Vec::new());
    for event in moment.events {
        match *event {
            Event::Chose {
                ref equally_near, ..
            } if city.chosen.is_some() => lost_the_tie = equally_near,
            Event::Drove { from, to, .. } if from != to => paths.push(way::path(city, from, to)),
            _ => {}
        }
    }

    // After a failure, the distances show what is too far or out of reach.
    let shows_steps = city.chosen.is_some() || city.failure.is_some();
    let steps_to = shows_steps.then(|| city.steps_from_taxi());
    let mut panel = Panel::of(either("city", "지도"), &city.walls, move |at, _| {
        let cell = cell(city, at, lost_the_tie);
        match steps_to.as_ref().and_then(|steps_to| steps_to[at]) {
            Some(steps) => cell.note(steps),
            None => cell,
        }
    });
    if shows_steps {
        panel = panel.notes(either("steps from the taxi", "택시와의 거리"), "-");
    }
    for path in paths {
        panel = panel.line(Line::Path, path);
    }
    // No grid is followed: on a small map, a search's own marks too often look like the waiting passengers.
    frame.panel(panel).panel(fuel_panel(city))
}

fn fuel_panel(city: &City) -> Panel<'_> {
    let cell = |_| {
        let cell = Cell::new(Style::Solid, city.fuel).group(TAXI_COLOUR);
        cell.detail(either("the fuel in the tank", "남은 연료"))
    };
    Panel::new(either("fuel", "연료"), 1, 1, cell).rulers(Rulers::Neither)
}

fn cell(city: &City, at: Pos, lost_the_tie: &[Pos]) -> Cell {
    let riding = city.riding.map(|choice| choice.passenger);
    let also_waiting = city.waiting[at].map_or(String::new(), |it| format!("/{}", it.number));
    if at == city.taxi {
        let on_board = riding.map_or(String::new(), |it| it.number.to_string());
        Cell::new(Style::Focus, format_args!("T{on_board}{also_waiting}")).group(TAXI_COLOUR)
    } else if riding.is_some_and(|it| it.destination == at) {
        Cell::new(Style::Faint, format_args!("D{also_waiting}")).group(DESTINATION_COLOUR)
    } else if let Some(passenger) = city.waiting[at] {
        let (number, destination) = (passenger.number, passenger.destination);
        let cell = if city.chosen.is_some_and(|it| it.passenger == passenger) {
            Cell::new(Style::Focus, format_args!("{number}*")).label(number)
        } else if lost_the_tie.contains(&at) {
            Cell::new(Style::Alert, number)
        } else {
            Cell::new(Style::Solid, number)
        };
        cell.group(PASSENGER_COLOUR)
            .detail(tr!("passenger {number}, who wants to go to {destination}"
                "{number}번 승객, 목적지는 {destination} 칸"))
    } else if city.walls[at] {
        Cell::new(Style::Wall, '#')
    } else {
        Cell::new(Style::Empty, '.')
    }
}
