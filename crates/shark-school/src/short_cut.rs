//! A replay that goes straight to any step, even in a room that the rules would take hours to fill.

use gridkit::cli::replay::{Replay, with_short_cut};
use gridkit::rules::Rules;

use crate::input::Input;
use crate::rules::{Classroom, Outcome};

/// Nobody ever changes seats, so an earlier room is the full one without those who came later.
pub(crate) fn replay<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    with_short_cut(input, outcome, |turns_done| {
        let mut room = Classroom::start(input);
        for (seat, &number) in outcome.seating.iter() {
            if room.turn_of(number) < turns_done {
                room.seating[seat] = number;
            }
        }
        room.turns_done = turns_done;
        room
    })
}
