//! What the sentences, the picture and the clues ask about a day's unions.

use gridkit::Grid;
use gridkit::cli::replay::Moment;

use crate::rules::{Border, Event, Union, World};

/// Those that have formed, or have just shared.
pub(super) fn of<'a>(moment: Moment<'a, World, Event>) -> Vec<&'a Union> {
    let shared = moment.events.iter().filter_map(|event| match event {
        Event::Shared { members, .. } => Some(members),
        Event::Opened { .. } | Event::Joined { .. } => None,
    });
    moment.state.unions.iter().chain(shared).collect()
}

/// For each country, the number of its union.
pub(super) fn numbers<'a>(
    world: &World,
    unions: impl IntoIterator<Item = &'a Union>,
) -> Grid<Option<usize>> {
    let mut numbers = world.populations.map(|_| None);
    for (number, members) in (1..).zip(unions) {
        members.iter().for_each(|&at| numbers[at] = Some(number));
    }
    numbers
}

/// A shut border between two members of one union.
pub(super) fn shut_border_within(world: &World) -> Option<Border> {
    shut_border(world, |one, other| one == other)
}

/// A border at which two unions touch.
pub(super) fn shut_border_between(world: &World) -> Option<Border> {
    shut_border(world, |one, other| one != other)
}

/// The first in reading order that has a union on each side, whose numbers are `wanted`.
fn shut_border(world: &World, wanted: fn(usize, usize) -> bool) -> Option<Border> {
    let numbers = numbers(world, &world.unions);
    let members = world.unions.iter().flatten();
    members
        .flat_map(|&at| numbers.neighbours(at).map(move |next| [at, next]))
        .filter(|&border| match border.map(|at| numbers[at]) {
            [Some(one), Some(other)] => wanted(one, other) && !world.opens(border),
            _ => false,
        })
        .min()
}
