//! What sentences, pictures and clues all read from a moment of the game.

use gridkit::Pos;
use gridkit::cli::replay;

use crate::rules::{Event, Forest, Golem};

pub(super) type Moment<'a> = replay::Moment<'a, Forest, Event>;

/// The golem that stuck out, if the events end so.
pub(super) fn overflowed(events: &[Event]) -> Option<Golem> {
    match events.last() {
        Some(&Event::Overflowed { golem }) => Some(golem),
        _ => None,
    }
}

/// It is empty unless the events end with a walk.
pub(super) fn spirit_way(events: &[Event]) -> &[Pos] {
    match events.last() {
        Some(Event::Walked { way, .. }) => way,
        _ => &[],
    }
}
