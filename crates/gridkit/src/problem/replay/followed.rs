//! The grids that a learner's own program is likely to keep, and so can be compared with.

use serde::{Deserialize, Serialize};

use crate::Pos;

/// What a followed grid holds, which decides how a learner's may differ and still be right.
/// Unless it says otherwise, 0 stands for nothing, and a cell that is `None` is not compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Holds {
    /// The numbers of things, from 1. A learner may count them from 0.
    Labels,
    /// Labels that expire. A learner may leave an expired one in place.
    ExpiringLabels,
    /// How many more steps something lasts. A learner may be a tick off, or store when it ends.
    Countdowns,
    /// 1 for work that is done, in an order of the learner's choice, so that only their last grid is
    /// compared. A cell is `None` until its step, and for good where right solutions differ.
    Results,
    /// How much there is, which a learner keeps just so.
    Amounts,
    /// How many things there are. A learner may keep a list of them, or a count for each kind.
    Counts,
    /// 1 where anything stands. A learner may put any number there, but that of an empty cell.
    Presence,
    /// What [`Frame::follow_facings`](super::frame::Frame::follow_facings) declares.
    #[doc(hidden)]
    Facings,
    /// What stands on a cell, by the number that the input gives it. A learner may mark any other
    /// cell, for which we have `nothing`, with any number that is no such thing's.
    Things {
        /// Our number for an empty cell.
        nothing: i8,
    },
}

impl Holds {
    /// The tracers see this many things in a list, so greater [`Counts`](Self::Counts) cannot be followed.
    pub const MOST_COUNTED: u32 = 64;

    #[doc(hidden)]
    pub fn nothing(self) -> i64 {
        if let Self::Things { nothing } = self {
            nothing.into()
        } else {
            0
        }
    }
}

/// It has the size of its frame's first panel.
pub(crate) struct Followed<'a> {
    pub(crate) holds: Holds,
    pub(crate) value: Box<dyn Fn(Pos) -> Option<i64> + 'a>,
}
