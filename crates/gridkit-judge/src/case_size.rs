//! How large a case is, for a slow solution and for a reader.

use gridkit::protocol::Case;

/// A replay of up to this many steps is short enough to follow, so that other things count more.
pub(crate) const SHORT_REPLAY: usize = 8;

/// Whether even a slow solution is done with it at once.
pub(crate) fn is_tiny(case: &Case) -> bool {
    // A tiny grid can still hold a million things, if they multiply in each of many steps.
    let multiplies = case.answer.trim().len() > 4 && case.steps > Some(SHORT_REPLAY);
    case.side.is_some_and(|side| side <= 5) && !multiplies
}

/// Roughly what a plain simulation has to do: visit every cell in every step.
pub(crate) fn work(case: &Case) -> usize {
    case.side.map_or(case.input.len(), |side| side * side) * case.steps.unwrap_or(1).max(1)
}
