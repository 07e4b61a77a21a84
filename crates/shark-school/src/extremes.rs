//! The test that each quantity goes as far as the judge's constraints let it. The fixtures get there,
//! so no input is built for it.

use gridkit::rules::Rules;
use gridkit::testing::{Most, Quantity, extremes_are_reached};

use crate::input::Input;
use crate::rules::{Classroom, Event};

fn most_of(input: &Input, quantity: fn(&Event) -> usize) -> u64 {
    let mut most = 0;
    Classroom::watch(input, |played| {
        most = played.events.iter().map(quantity).fold(most, usize::max);
    });
    most as u64
}

#[test]
fn the_fixtures_reach_each_extreme() {
    extremes_are_reached::<crate::Solver>(&[
        Quantity {
            name: "the students",
            measure: |input| input.students.len() as u64,
            most: Most::Legal(20 * 20),
        },
        Quantity {
            // All the inner seats of the empty room.
            name: "the seats that tie after rule 2",
            measure: |input| most_of(input, |event| event.most_free.len()),
            most: Most::Legal(18 * 18),
        },
        Quantity {
            name: "the favourites beside a chosen seat",
            measure: |input| most_of(input, |event| event.liked),
            most: Most::Legal(4),
        },
        Quantity {
            // An inner seat has four neighbours, one by a wall three, and a corner two.
            name: "the answer",
            measure: |input| Classroom::play(input).satisfaction,
            most: Most::Legal(18 * 18 * 1000 + 4 * 18 * 100 + 4 * 10),
        },
    ]);
}
