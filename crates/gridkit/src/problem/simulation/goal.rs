//! Which of two answers of a search is the better.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// What the one number that a search prints should be.
///
/// ```
/// use gridkit::rules::Goal;
///
/// assert!(Goal::Most.compare(3, 2).is_gt());
/// assert!(Goal::Fewest.compare(3, 2).is_lt());
/// assert!(Goal::FewestOr(-1).compare(10, -1).is_gt());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// As high as can be.
    Most,
    /// As low as can be.
    Fewest,
    /// As low as can be, or this number if no line wins.
    FewestOr(i64),
}

impl Goal {
    /// The better answer is the greater.
    pub fn compare(self, answer: i64, other: i64) -> Ordering {
        match self {
            Self::Most => answer.cmp(&other),
            Self::Fewest => other.cmp(&answer),
            Self::FewestOr(lost) => (other == lost, other).cmp(&(answer == lost, answer)),
        }
    }
}
