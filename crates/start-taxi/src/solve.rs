//! The fast solution: one search from the taxi finds the nearest of all passengers at once. It
//! spreads ring by ring, and stops at the first ring in which somebody waits.
//!
//! ```text
//! 1 T 1 A      A and B are both in ring 2. With a bit for each cell, a ring spreads by four shifts,
//! B 1 2 3      and the tie needs no comparison: A is the lowest bit of the first row that has any.
//! ```
//!
//! A ride is the same search for a single cell. The fuel is lowest at the destination, so one test a
//! trip is enough.

use gridkit::Pos;

use crate::input::{Input, MAX_SIDE};
use crate::rules::{Failure, Outcome, Trip};

/// Lets the taxi work until all are delivered, or it fails.
pub fn solve(input: &Input) -> Outcome {
    let mut trips = Vec::with_capacity(input.passengers.len());
    let fuel_left = deliver_all(input, &mut trips);
    Outcome { fuel_left, trips }
}

fn deliver_all(input: &Input, trips: &mut Vec<Trip>) -> Result<i32, Failure> {
    let roads = CellSet::of(input.walls.find_all(|&is_wall| !is_wall));
    let mut waiting = CellSet::of(input.passengers.iter().map(|it| it.start));
    let mut index_at = input.walls.map(|_| 0);
    for (index, passenger) in input.passengers.iter().enumerate() {
        index_at[passenger.start] = index;
    }

    let (mut taxi, mut fuel) = (input.taxi, input.fuel);
    for _ in &input.passengers {
        let (start, fetch_steps) =
            nearest(&roads, taxi, &waiting).ok_or(Failure::NoWayToPassenger)?;
        let passenger = input.passengers[index_at[start]];
        let ride = nearest(&roads, start, &CellSet::of([passenger.destination]));
        if fuel < fetch_steps + ride.map_or(0, |(_, steps)| steps) {
            return Err(Failure::OutOfFuel);
        }
        let (destination, ride_steps) = ride.ok_or(Failure::NoWayToDestination)?;

        waiting.remove(start);
        taxi = destination;
        // The ride costs its steps once, and earns them twice.
        fuel += ride_steps - fetch_steps;
        trips.push(Trip {
            passenger,
            fetch_steps,
            ride_steps,
        });
    }
    Ok(fuel)
}

/// The first in reading order of the `goals` that are the fewest steps from `start`, and those steps.
fn nearest(roads: &CellSet, start: Pos, goals: &CellSet) -> Option<(Pos, i32)> {
    let (mut ring, mut unseen, mut steps) = (CellSet::of([start]), *roads, 0);
    unseen.remove(start);
    while !ring.meets(goals) {
        ring = unseen.take_neighbours_of(&ring)?;
        steps += 1;
    }
    Some((ring.first_shared_with(goals)?, steps))
}

/// A word for each row, whose lowest bit is the left column. Blank rows above and below spare the
/// loops any branch.
#[derive(Clone, Copy)]
struct CellSet([u32; MAX_SIDE + 2]);

impl CellSet {
    const EMPTY: Self = Self([0; MAX_SIDE + 2]);

    fn of(cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut set = Self::EMPTY;
        for Pos { row, col } in cells {
            set.0[row + 1] |= 1 << col;
        }
        set
    }

    fn remove(&mut self, Pos { row, col }: Pos) {
        self.0[row + 1] &= !(1 << col);
    }

    /// Takes out the cells that share an edge with one of `ring`, if there are any.
    fn take_neighbours_of(&mut self, Self(ring): &Self) -> Option<Self> {
        let (mut taken, mut any) = (Self::EMPTY, 0);
        for row in 1..MAX_SIDE + 1 {
            let beside = ring[row - 1] | ring[row + 1] | ring[row] << 1 | ring[row] >> 1;
            taken.0[row] = self.0[row] & beside;
            self.0[row] &= !beside;
            any |= taken.0[row];
        }
        (any != 0).then_some(taken)
    }

    fn meets(&self, other: &Self) -> bool {
        (1..MAX_SIDE + 1).fold(0, |any, row| any | self.0[row] & other.0[row]) != 0
    }

    fn first_shared_with(&self, other: &Self) -> Option<Pos> {
        (0..MAX_SIDE).find_map(|row| {
            let shared = self.0[row + 1] & other.0[row + 1];
            (shared != 0).then(|| Pos::new(row, shared.trailing_zeros() as usize))
        })
    }
}
