//! The two ways in which passengers may share a cell. Either defeats a grid with one number a cell.

use itertools::Itertools;

use crate::input::Passenger;

pub(crate) fn share_a_destination(passengers: &[Passenger]) -> bool {
    let mut pairs = passengers.iter().tuple_combinations();
    pairs.any(|(one, other)| one.destination == other.destination)
}

pub(crate) fn one_ends_where_another_starts(passengers: &[Passenger]) -> bool {
    let mut pairs = passengers.iter().tuple_combinations();
    pairs.any(|(one, other)| one.destination == other.start || other.destination == one.start)
}
