//! Follows a search, whose boards a right program may visit in any order.

use std::collections::HashSet;

use gridkit::protocol::Branch;
use itertools::Itertools;

use super::recording::Observed;
use super::view::View;

/// On which the boards that it visits agree with its verdict.
const LEAST_INPUTS: usize = 2;

/// The first board that the first of `all` never holds, in any variable, with the closest that it does hold.
pub(super) fn first_missed<'a>(
    view: View<'_>,
    all: &'a [Observed<'_>],
) -> Option<(&'a Branch, Vec<i64>)> {
    let is_searched = |it: &&Observed<'_>| {
        it.recording.is_whole && !it.steps.grids[view.grid].branches.is_empty()
    };
    let accepted = all.iter().filter(|it| it.is_accepted);
    let searched = accepted.filter(is_searched).collect_vec();
    let is_thorough =
        searched.len() >= LEAST_INPUTS && searched.iter().all(|it| missed(view, it).is_none());
    // Only the best branch makes the answer, so a lost board often shows on inputs that are right as well.
    let rejected = all
        .iter()
        .filter(|it| !it.is_accepted)
        .filter(is_searched)
        .collect_vec();
    let explains_all =
        rejected.len() > LEAST_INPUTS && rejected.iter().all(|it| missed(view, it).is_some());
    all.first()
        .filter(|it| (is_thorough || explains_all) && is_searched(it))
        .and_then(|it| missed(view, it))
}

fn missed<'a>(view: View<'_>, input: &'a Observed<'_>) -> Option<(&'a Branch, Vec<i64>)> {
    let Observed {
        steps, recording, ..
    } = input;
    let grid = &steps.grids[view.grid];
    let snapshots = recording.variables.values().flatten();
    let held: HashSet<_> = snapshots
        .filter_map(|it| view.window.cells(it.rows(), steps))
        .collect();
    grid.branches.iter().find_map(|branch| {
        // What stands on a cell that is empty for us may be any marker.
        let differing = |cells: &&Vec<i64>| {
            let pairs = cells.iter().zip(&branch.cells);
            pairs
                .filter(|&(theirs, ours)| {
                    ours.is_some_and(|ours| ours != grid.holds.nothing() && ours != *theirs)
                })
                .count()
        };
        let closest = held.iter().min_by_key(|cells| (differing(cells), *cells))?;
        (differing(&closest) > 0).then(|| {
            (
                branch,
                view.coding.decode_as(closest, grid, 0, &branch.cells),
            )
        })
    })
}
