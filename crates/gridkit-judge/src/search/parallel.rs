//! Work on several threads whose result does not depend on their timing.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;
use itertools::Itertools;

/// Calls `work` with each index below `count`, on so many `jobs`, until a result `ends_it`. Returns
/// the results up to that one, in order.
pub(super) fn until<T: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> Result<T> + Sync,
    ends_it: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let job = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::SeqCst));
        let results = indices
            .take_while(|&index| index < end.load(Ordering::SeqCst))
            .map(|index| {
                let result = work(index);
                if result.as_ref().map_or(true, &ends_it) {
                    end.fetch_min(index + 1, Ordering::SeqCst);
                }
                (index, result)
            });
        results.collect_vec()
    };
    let results = thread::scope(|scope| {
        let jobs = (0..jobs).map(|_| scope.spawn(job)).collect_vec();
        jobs.into_iter()
            .flat_map(|job| job.join().expect("no panic in a job"))
            .collect_vec()
    });
    let in_order = results.into_iter().sorted_by_key(|(index, _)| *index);
    in_order
        .take(end.into_inner())
        .map(|(_, result)| result)
        .collect()
}
