//! Smaller inputs. The format's own cuts move nobody with the walls, and they lose the margin of fuel on
//! which most failures depend.

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::{Cut, Pos, runs};
use itertools::{Itertools, iproduct};

use crate::input::{Input, Passenger, Ride};
use crate::solve::solve;

/// Of more passengers or walls, only runs are dropped.
const MOST_DROPPED_SINGLY: usize = 40;
/// A larger city loses a row and a column only at its edges or in its middle.
const MOST_SIDE_CUT_ANYWHERE: usize = 7;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    let walls = input.walls.find_all(|&is_wall| is_wall).count();
    let fuel = input.fuel as usize;
    vec![input.side(), input.passengers.len(), walls, fuel]
}

/// Each plainer city comes with the same margin of fuel, and with its own amount.
fn variations(input: &Input, _: &mut Rng) -> Vec<Input> {
    let mut cities = later_starts(input);
    cities.extend(with_fewer_passengers(input));
    cities.extend(with_a_shorter_side(input));
    cities.extend(with_fewer_walls(input));

    let needed = input.fuel_needed();
    let mut all = Vec::new();
    for city in cities {
        all.extend([city.clone().with_spare_fuel(input.fuel - needed), city]);
    }
    let amounts = [
        1,
        needed - 1,
        needed,
        needed + 1,
        needed + 10,
        input.fuel / 2,
    ];
    all.extend(amounts.map(|fuel| input.clone().with_fuel(fuel)));
    all
}

fn rides(input: &Input) -> Vec<Ride> {
    input.passengers.iter().map(Passenger::ride).collect()
}

/// The rest of the day after some trips, which plays the same without them.
fn later_starts(input: &Input) -> Vec<Input> {
    let trips = solve(input).trips;
    let count = trips.len().min(input.passengers.len().saturating_sub(1));
    let after = |done: usize| {
        let (mut taxi, mut fuel, mut rides) = (input.taxi, input.fuel, rides(input));
        for trip in &trips[..done] {
            taxi = trip.passenger.destination;
            fuel += trip.ride_steps - trip.fetch_steps;
            rides.retain(|&ride| ride != trip.passenger.ride());
        }
        Input::new(input.walls.clone(), taxi, fuel, &rides).with_fuel(fuel)
    };
    let skipped = [count, count / 2, count / 4, count.min(1)].into_iter();
    skipped.filter(|&done| done > 0).map(after).collect()
}

fn with_fewer_passengers(input: &Input) -> Vec<Input> {
    let rides = rides(input);
    let count = rides.len();
    let mut all = Vec::new();
    for run in runs(count, &[2, 4, MOST_DROPPED_SINGLY]) {
        if run.len() < count {
            let kept = [&rides[..run.start], &rides[run.end..]].concat();
            all.push(Input::new(
                input.walls.clone(),
                input.taxi,
                input.fuel,
                &kept,
            ));
        }
    }
    all
}

fn with_a_shorter_side(input: &Input) -> Vec<Input> {
    let side = input.side();
    let lines = match side {
        ..=2 => Vec::new(),
        3..=MOST_SIDE_CUT_ANYWHERE => (0..side).collect(),
        _ => vec![0, side / 2, side - 1],
    };
    iproduct!(&lines, &lines)
        .filter_map(|(&row, &col)| without_row_and_column(input, Pos::new(row, col)))
        .collect()
}

/// Whoever is on the row or the column of `crossing` moves to the one beside it, and opens any wall there.
/// A passenger who would then share a start, or go nowhere, is left out.
fn without_row_and_column(input: &Input, crossing: Pos) -> Option<Input> {
    let (cut, last) = (Cut::cross(crossing, 1), input.side() - 2);
    let moved = |at: Pos| {
        let Pos { row, col } = cut.moved(at);
        Pos::new(row.min(last), col.min(last))
    };
    let mut walls = input.walls.without(&cut);
    let taxi = moved(input.taxi);
    walls[taxi] = false;
    let mut kept: Vec<Ride> = Vec::new();
    for passenger in &input.passengers {
        let (start, destination) = (moved(passenger.start), moved(passenger.destination));
        if start != destination && kept.iter().all(|&(other, _)| other != start) {
            (walls[start], walls[destination]) = (false, false);
            kept.push((start, destination));
        }
    }
    (!kept.is_empty()).then(|| Input::new(walls, taxi, input.fuel, &kept))
}

fn with_fewer_walls(input: &Input) -> Vec<Input> {
    let walls = input.walls.find_all(|&is_wall| is_wall).collect_vec();
    let without = |opened: &[Pos]| {
        let mut plainer = input.clone();
        opened.iter().for_each(|&at| plainer.walls[at] = false);
        plainer
    };
    let runs = runs(walls.len(), &[1, 4, MOST_DROPPED_SINGLY]);
    runs.into_iter().map(|run| without(&walls[run])).collect()
}
