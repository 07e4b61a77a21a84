//! The fast solution, in O(1) an order.
//!
//! A number never leaves its face when the die rolls. So leave the six numbers where they are, and keep
//! only which face looks which way. Call the faces 0 to 5, such that opposite ones add up to 5. Then
//! three faces tell all six, and a roll changes just two of the three:
//!
//! ```text
//! rolling     the new top is         and the old top
//! east        opposite the east      is the new east
//! west        the east               is opposite the new east
//! north       opposite the north     is the new north
//! south       the north              is opposite the new north
//! ```

use gridkit::Dir;

use crate::input::{EAST, Input, NORTH, SOUTH, WEST};
use crate::rules::Outcome;

/// Follows all orders.
pub fn solve(input: &Input) -> Outcome {
    let mut map = input.map.clone();
    let mut at = input.start;
    let mut facing = Facing::FIRST;
    let mut numbers = [0; 6];
    let mut printed = Vec::with_capacity(input.orders.len());
    for &order in &input.orders {
        let Some(next) = map.step(at, order) else {
            continue;
        };
        at = next;
        facing.roll(order);
        let bottom = &mut numbers[opposite(facing.top)];
        match map[at] {
            0 => map[at] = *bottom,
            number => (*bottom, map[at]) = (number, 0),
        }
        printed.push(numbers[facing.top]);
    }
    Outcome { printed, map, at }
}

/// Which faces look up, north and east.
struct Facing {
    top: usize,
    north: usize,
    east: usize,
}

impl Facing {
    const FIRST: Self = Self {
        top: 0,
        north: 1,
        east: 2,
    };

    fn roll(&mut self, order: Dir) {
        let Self { top, north, east } = *self;
        match order {
            EAST => (self.top, self.east) = (opposite(east), top),
            WEST => (self.top, self.east) = (east, opposite(top)),
            NORTH => (self.top, self.north) = (opposite(north), top),
            SOUTH => (self.top, self.north) = (north, opposite(top)),
        }
    }
}

fn opposite(face: usize) -> usize {
    5 - face
}
