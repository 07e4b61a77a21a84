//! An answer of several lines.

use std::fmt;

use itertools::Itertools;
use serde::{Serialize, Serializer};

/// An answer that has a line for each value. In JSON it is an array.
///
/// ```
/// assert_eq!(gridkit::cli::Lines([284, 64]).to_string(), "284\n64");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines<T, const COUNT: usize>(pub [T; COUNT]);

impl<T: fmt::Display, const COUNT: usize> fmt::Display for Lines<T, COUNT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format("\n").fmt(f)
    }
}

impl<T: Serialize, const COUNT: usize> Serialize for Lines<T, COUNT> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.0)
    }
}
