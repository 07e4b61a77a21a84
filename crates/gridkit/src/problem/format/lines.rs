//! An answer of several lines or values.

use std::fmt;

use itertools::Itertools;
use serde::{Serialize, Serializer};

/// An answer of a fixed number of lines, one for each value. In JSON it is an array.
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

/// An answer of any number of lines, or of none. In JSON it is an array.
///
/// ```
/// use gridkit::cli::LineList;
///
/// assert_eq!(LineList(vec![0, 0, 3]).to_string(), "0\n0\n3");
/// assert_eq!(LineList::<u8>(Vec::new()).to_string(), "");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LineList<T>(pub Vec<T>);

impl<T: fmt::Display> fmt::Display for LineList<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format("\n").fmt(f)
    }
}

/// Values on one line, with a blank between them. In JSON it is an array.
///
/// ```
/// use gridkit::cli::{LineList, Words};
///
/// assert_eq!(Words(vec![11, 6, 2]).to_string(), "11 6 2");
/// assert_eq!(LineList(vec![Words(vec![4, 2]), Words(vec![0])]).to_string(), "4 2\n0");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Words<T>(pub Vec<T>);

impl<T: fmt::Display> fmt::Display for Words<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format(" ").fmt(f)
    }
}
