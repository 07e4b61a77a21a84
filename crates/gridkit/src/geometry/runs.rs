//! Dividing a list into ever shorter runs.

use std::ops::Range;

use itertools::Itertools;

/// The indices of a list of `len` items, divided into at most so many runs for each of `parts` in turn:
/// 1 gives the whole list, 2 its halves, and `len` or more its single items. A division that is the same
/// as the one before is left out. These are the parts that are worth dropping from a failing input.
///
/// Panics if one of `parts` is 0.
///
/// ```
/// use gridkit::runs;
///
/// assert_eq!(runs(3, &[1, 2, 4, 8]), [0..3, 0..2, 2..3, 0..1, 1..2, 2..3]);
/// assert!(runs(0, &[1, 2]).is_empty());
/// ```
pub fn runs(len: usize, parts: &[usize]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    for step in parts
        .iter()
        .map(|&count| len.div_ceil(count).max(1))
        .dedup()
    {
        runs.extend((0..len).step_by(step).map(|at| at..len.min(at + step)));
    }
    runs
}
