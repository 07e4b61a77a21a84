//! The rules as they read, with one function for each phase of a trip.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Grid, Pos, phases};
use itertools::Itertools;

use crate::input::{Input, Passenger};

#[derive(Clone)]
pub(crate) struct City {
    pub(crate) walls: Grid<bool>,
    /// Who waits on each cell.
    pub(crate) waiting: Grid<Option<Passenger>>,
    pub(crate) taxi: Pos,
    pub(crate) fuel: i32,
    /// Whom the taxi has chosen and not yet fetched.
    pub(crate) chosen: Option<Choice>,
    /// Whom it has fetched and not yet delivered.
    pub(crate) riding: Option<Choice>,
    /// Whom it has delivered so far.
    pub(crate) trips: Vec<Trip>,
    pub(crate) failure: Option<Failure>,
}

/// A passenger, and the fewest steps that it takes to fetch them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) passenger: Passenger,
    pub(crate) steps: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trip {
    pub(crate) passenger: Passenger,
    pub(crate) fetch_steps: i32,
    pub(crate) ride_steps: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    NoWayToPassenger,
    NoWayToDestination,
    OutOfFuel,
}

pub(crate) enum Event {
    Chose {
        choice: Choice,
        equally_near: Vec<Pos>,
    },
    FoundNobody,
    FoundNoWay {
        to: Pos,
    },
    Drove {
        from: Pos,
        to: Pos,
        steps: i32,
    },
    RanOut {
        to: Pos,
        steps: i32,
    },
    PickedUp(Passenger),
    DroppedOff(Passenger),
    Refuelled {
        ride_steps: i32,
    },
}

/// Whom the taxi delivers, and how its day ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) fuel_left: Result<i32, Failure>,
    pub(crate) trips: Vec<Trip>,
}

impl Outcome {
    /// The fuel at the end, or -1 if somebody is not delivered.
    pub fn answer(&self) -> i32 {
        self.fuel_left.unwrap_or(-1)
    }
}

impl Rules for City {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        choose_passenger,
        if has_not_failed {
            fetch
        },
        if has_not_failed {
            deliver
        },
        if has_not_failed {
            refuel
        }
    ];

    fn start(input: &Input) -> Self {
        let mut waiting = input.walls.map(|_| None);
        for &passenger in &input.passengers {
            waiting[passenger.start] = Some(passenger);
        }
        Self {
            walls: input.walls.clone(),
            waiting,
            taxi: input.taxi,
            fuel: input.fuel,
            chosen: None,
            riding: None,
            trips: Vec::new(),
            failure: None,
        }
    }

    /// The day ends at the first failure, or when nobody waits.
    fn is_over(&self) -> bool {
        self.failure.is_some() || self.waiting_passengers().next().is_none()
    }

    fn score(&self) -> Outcome {
        Outcome {
            fuel_left: self.failure.map_or(Ok(self.fuel), Err),
            trips: self.trips.clone(),
        }
    }
}

impl City {
    pub(crate) fn waiting_passengers(&self) -> impl Iterator<Item = Passenger> {
        self.waiting.cells().iter().flatten().copied()
    }

    /// The fewest steps to each cell that the taxi can reach. Only walls block the way.
    pub(crate) fn steps_from_taxi(&self) -> Grid<Option<i32>> {
        let steps = self.walls.distances([self.taxi], |&is_wall| !is_wall);
        steps.map(|steps| steps.map(u32::cast_signed))
    }
}

fn has_not_failed(city: &City) -> bool {
    city.failure.is_none()
}

/// The taxi chooses the passenger who is the fewest steps away, which may be 0. A tie goes to the top
/// row, and then to the left column.
fn choose_passenger(city: &mut City, log: &mut Log<Event>) {
    let steps_to = city.steps_from_taxi();
    let mut within_reach = Vec::new();
    for passenger in city.waiting_passengers() {
        if let Some(steps) = steps_to[passenger.start] {
            within_reach.push(Choice { passenger, steps });
        }
    }
    let nearest = within_reach.into_iter().min_set_by_key(|it| it.steps);
    city.chosen = nearest
        .iter()
        .copied()
        .min_by_key(|it| (it.passenger.start.row, it.passenger.start.col));

    if let Some(choice) = city.chosen {
        let others = nearest.iter().filter(|&&other| other != choice);
        log.push(Event::Chose {
            choice,
            equally_near: others.map(|other| other.passenger.start).collect(),
        });
    } else {
        city.failure = Some(Failure::NoWayToPassenger);
        log.push(Event::FoundNobody);
    }
}

/// It drives to that passenger, who gets in.
fn fetch(city: &mut City, log: &mut Log<Event>) {
    let Some(Choice { passenger, steps }) = city.chosen else {
        return;
    };
    drive(city, passenger.start, steps, log);
    if has_not_failed(city) {
        city.waiting[passenger.start] = None;
        city.riding = city.chosen.take();
        log.push(Event::PickedUp(passenger));
    }
}

/// It drives to the passenger's destination by a shortest way, and takes nobody else along.
fn deliver(city: &mut City, log: &mut Log<Event>) {
    let Some(Choice { passenger, steps }) = city.riding else {
        return;
    };
    let to = passenger.destination;
    let Some(ride_steps) = city.steps_from_taxi()[to] else {
        city.failure = Some(Failure::NoWayToDestination);
        return log.push(Event::FoundNoWay { to });
    };
    drive(city, to, ride_steps, log);
    if has_not_failed(city) {
        city.riding = None;
        city.trips.push(Trip {
            passenger,
            fetch_steps: steps,
            ride_steps,
        });
        log.push(Event::DroppedOff(passenger));
    }
}

/// It gains twice the fuel that it used with the passenger on board. The tank has no limit.
fn refuel(city: &mut City, log: &mut Log<Event>) {
    if let Some(&Trip { ride_steps, .. }) = city.trips.last() {
        city.fuel += 2 * ride_steps;
        log.push(Event::Refuelled { ride_steps });
    }
}

/// Each step uses 1 fuel. Arriving with exactly 0 is no failure.
fn drive(city: &mut City, to: Pos, steps: i32, log: &mut Log<Event>) {
    if steps > city.fuel {
        city.failure = Some(Failure::OutOfFuel);
        log.push(Event::RanOut { to, steps });
    } else {
        let from = city.taxi;
        city.taxi = to;
        city.fuel -= steps;
        log.push(Event::Drove { from, to, steps });
    }
}
