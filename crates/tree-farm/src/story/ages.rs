//! The ages of a cell's trees, in short.

use gridkit::tr;
use itertools::Itertools;

/// Each of the sorted `ages`, with how many trees have it.
pub(super) fn counted(ages: &[u32]) -> impl Iterator<Item = (u32, usize)> {
    let runs = ages.chunk_by(|one, other| one == other);
    runs.map(|run| (run[0], run.len()))
}

/// Such as "3 of age 1, 1 of age 4".
pub(super) fn listed(ages: &[u32]) -> String {
    counted(ages)
        .map(|(age, count)| tr!("{count} of age {age}" "{age}살 {count}그루"))
        .join(", ")
}
