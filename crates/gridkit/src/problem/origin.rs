//! Which round makes a value of an answer that has several.

use serde::{Deserialize, Serialize};

/// Where a value stands in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// From 1, within the line.
    pub word: usize,
}

/// How `judge` finds the round that made a wrong value, for an input of the type `I`.
pub enum Origin<I> {
    /// Each value is printed by one round. This gives that round, from 1, also for the first place past
    /// the answer's end if a round is to blame for printing there.
    Printed(fn(&I, Place) -> Option<usize>),
    /// The values are printed at the end, and any round may change them. This gives the same game with
    /// only so many rounds, so that `judge` can look for the round in which a value goes wrong.
    AtTheEnd(fn(&I, usize) -> I),
}
