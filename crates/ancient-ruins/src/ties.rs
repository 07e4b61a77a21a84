//! Why each move of the greatest value lost to the chosen one.

use serde::Serialize;

use crate::rules::Move;

/// The rules that break a tie, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TieBreak {
    Angle,
    Column,
    Row,
}

impl TieBreak {
    pub(crate) const ALL: [Self; 3] = [Self::Angle, Self::Column, Self::Row];

    /// The rule by which `other` loses, if it is another move of the same value.
    pub(crate) fn between(chosen: Move, other: Move) -> Option<Self> {
        if other.value != chosen.value || other == chosen {
            None
        } else if other.angle != chosen.angle {
            Some(Self::Angle)
        } else if other.centre.col != chosen.centre.col {
            Some(Self::Column)
        } else {
            Some(Self::Row)
        }
    }

    /// The rule that left only the chosen move, if there was a tie.
    pub(crate) fn deciding(chosen: Move, among: &[Move]) -> Option<Self> {
        let rule = |&other: &Move| Self::between(chosen, other);
        among.iter().filter_map(rule).max()
    }

    /// The moves that this rule puts out.
    pub(crate) fn losers(self, chosen: Move, among: &[Move]) -> impl Iterator<Item = Move> {
        let loses = move |&other: &Move| Self::between(chosen, other) == Some(self);
        among.iter().copied().filter(loses)
    }
}
