//! What sentences, pictures and clues all read from a moment of the game.

use gridkit::cli::replay;

use crate::rules::{Event, Site};

pub(super) type Moment<'a> = replay::Moment<'a, Site, Event>;

/// What sentences and pictures call the relic at this `index` of a link.
pub(super) fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}
