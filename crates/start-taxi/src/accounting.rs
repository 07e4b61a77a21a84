//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Pos};

use crate::input::Passenger;
use crate::rules::{Choice, City, Event, Failure};

#[derive(Debug, PartialEq)]
struct Board {
    walls: Grid<bool>,
    waiting: Grid<Option<Passenger>>,
    taxi: Pos,
    fuel: i32,
    chosen: Option<Passenger>,
    riding: Option<Passenger>,
    delivered: Vec<Passenger>,
    failure: Option<Failure>,
}

impl Board {
    fn steps(&self, from: Pos, to: Pos) -> Option<i32> {
        self.walls.distances([from], |&is_wall| !is_wall)[to].map(u32::cast_signed)
    }

    fn waiting_within(&self, most_steps: i32) -> Vec<Pos> {
        let steps_to = self.walls.distances([self.taxi], |&is_wall| !is_wall);
        let starts = self.waiting.find_all(Option::is_some);
        starts
            .filter(|&at| steps_to[at].is_some_and(|steps| steps.cast_signed() <= most_steps))
            .collect()
    }

    /// Where the taxi has to go next.
    fn goal(&self) -> Option<Pos> {
        let destination = self.riding.map(|passenger| passenger.destination);
        destination.or(self.chosen.map(|passenger| passenger.start))
    }
}

fn board(city: &City) -> Board {
    Board {
        walls: city.walls.clone(),
        waiting: city.waiting.clone(),
        taxi: city.taxi,
        fuel: city.fuel,
        chosen: city.chosen.map(|choice| choice.passenger),
        riding: city.riding.map(|choice| choice.passenger),
        delivered: city.trips.iter().map(|trip| trip.passenger).collect(),
        failure: city.failure,
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Chose {
            choice: Choice { passenger, steps },
            ref equally_near,
        } => {
            assert_eq!(board.steps(board.taxi, passenger.start), Some(steps));
            let nearest = [&[passenger.start], &equally_near[..]].concat();
            assert_eq!(board.waiting_within(steps), nearest);
            board.chosen = Some(passenger);
        }
        Event::FoundNobody => {
            assert_eq!(board.waiting_within(i32::MAX), []);
            board.failure = Some(Failure::NoWayToPassenger);
        }
        Event::FoundNoWay { to } => {
            assert_eq!(
                (board.goal(), board.steps(board.taxi, to)),
                (Some(to), None)
            );
            board.failure = Some(Failure::NoWayToDestination);
        }
        Event::Drove { from, to, steps } => {
            assert_eq!((board.taxi, board.goal()), (from, Some(to)));
            assert_eq!(board.steps(from, to), Some(steps));
            assert!(steps <= board.fuel);
            board.taxi = to;
            board.fuel -= steps;
        }
        Event::RanOut { to, steps } => {
            assert_eq!(board.goal(), Some(to));
            assert_eq!(board.steps(board.taxi, to), Some(steps));
            assert!(steps > board.fuel);
            board.failure = Some(Failure::OutOfFuel);
        }
        Event::PickedUp(passenger) => {
            assert_eq!(board.chosen.take(), Some(passenger));
            assert_eq!(board.waiting[board.taxi].take(), Some(passenger));
            board.riding = Some(passenger);
        }
        Event::DroppedOff(passenger) => {
            assert_eq!(board.riding.take(), Some(passenger));
            assert_eq!(board.taxi, passenger.destination);
            board.delivered.push(passenger);
        }
        Event::Refuelled { ride_steps } => {
            let last = board.delivered.last().expect("a delivery");
            assert_eq!(board.steps(last.start, last.destination), Some(ride_steps));
            board.fuel += 2 * ride_steps;
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, City, board, apply);
