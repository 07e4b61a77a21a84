//! The error for a number that is out of range.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::tr;

/// For a [`Check`](crate::cli::Check): fails unless `value`, which the problem calls `what`, is `allowed`.
///
/// ```
/// let broken = gridkit::cli::within("N", 21, 3..=20);
/// assert_eq!(broken.unwrap_err(), "N is 21, but must be from 3 to 20");
/// ```
pub fn within(
    what: impl Display,
    value: usize,
    allowed: RangeInclusive<usize>,
) -> Result<(), String> {
    in_range(&what, value, &allowed)
}

pub(super) fn in_range<T: PartialOrd + Display>(
    what: &dyn Display,
    value: T,
    allowed: &RangeInclusive<T>,
) -> Result<(), String> {
    if allowed.contains(&value) {
        return Ok(());
    }
    Err(tr!(
        "{what} is {value}, but must be from {} to {}",
        "{what}: {} 이상 {} 이하여야 하는데 {value}입니다",
        allowed.start(),
        allowed.end()
    ))
}
