//! Follows work that is done in an order of the learner's choice, by the last state of a grid.

use gridkit::cli::replay::Holds;
use gridkit::protocol::Comparison;
use itertools::Itertools;

use super::layout::{Window, plain_grids};
use super::recording::Observed;

/// On so many accepted inputs there must be work that is done, and work that is not.
const LEAST_INPUTS: usize = 2;

/// The variable and the grid, for the first of `all`. The accepted ones among the others tell how the learner marks their work.
pub(super) fn first_wrong<'a>(all: &'a [Observed<'_>]) -> Option<(&'a str, usize, Comparison)> {
    let failing = &all[0];
    let grid = failing
        .steps
        .grids
        .iter()
        .position(|it| it.holds == Holds::Results)?;
    let last_cells = |window: Window<'_>, it: &Observed<'_>| {
        window.cells(
            it.recording.variables.get(window.variable)?.last()?.rows(),
            it.steps,
        )
    };
    let (window, undone) = plain_grids(&failing.recording).find_map(|window| {
        let mut marks = [Vec::new(), Vec::new()];
        for it in all.iter().filter(|it| it.is_accepted) {
            let pairs = it.steps.grids[grid]
                .by_step
                .last()?
                .iter()
                .zip(last_cells(window, it)?);
            let by_result = pairs
                .filter_map(|(result, mark)| Some(((*result)?.min(1), mark)))
                .into_group_map();
            by_result
                .into_iter()
                .for_each(|(result, seen)| marks[result as usize].push(seen));
        }
        let undone = *marks[0].iter().flatten().all_equal_value().ok()?;
        let is_told = marks.iter().all(|it| it.len() >= LEAST_INPUTS)
            && !marks[1].iter().flatten().contains(&undone);
        is_told.then_some((window, undone))
    })?;

    let theirs = last_cells(window, failing)?;
    failing.steps.grids[grid]
        .by_step
        .iter()
        .enumerate()
        .find_map(|(step, ours)| {
            let expected = ours.iter().map(|it| it.unwrap_or(0)).collect_vec();
            let got = ours
                .iter()
                .zip(&theirs)
                .map(|(ours, &mark)| i64::from(ours.is_some() && mark != undone))
                .collect_vec();
            let cell = (0..got.len()).find(|&at| got[at] != expected[at])?;
            Some((
                window.variable,
                grid,
                Comparison {
                    step,
                    width: failing.steps.width,
                    expected,
                    got,
                    nothing: 0,
                    cell,
                },
            ))
        })
}
