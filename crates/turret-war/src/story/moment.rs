//! What sentences, pictures and clues all read from a moment of the game.

use gridkit::Pos;
use gridkit::cli::replay;

use crate::rules::{Event, War};

pub(super) type Moment<'a> = replay::Moment<'a, War, Event>;

/// Whether one step between these cells, straight or diagonal, goes over an edge.
pub(super) fn crosses_an_edge(from: Pos, to: Pos) -> bool {
    from.row.abs_diff(to.row) > 1 || from.col.abs_diff(to.col) > 1
}
