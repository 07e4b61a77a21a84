//! The line that made a cell wrong, back through `map = tmp` and other copies.

use std::ops::Range;

use super::layout::Window;
use super::recording::{Observed, until};

const MOST_COPIES: usize = 4;

pub(super) struct Write {
    pub(super) line: usize,
    /// Otherwise the cell is wrong for not being written, and this is only the last change to the grid.
    pub(super) is_of_the_cell: bool,
}

/// Of `cell` as it is at the end of the `times`.
pub(super) fn last_write<'a>(
    input: &'a Observed<'_>,
    mut window: Window<'a>,
    mut times: Range<usize>,
    cell: usize,
) -> Option<Write> {
    let Observed {
        steps, recording, ..
    } = input;
    let board = window.cells(
        until(recording.variables.get(window.variable)?, times.end)
            .last()?
            .rows(),
        steps,
    )?;
    let (mut passed, mut found) = (Vec::new(), None);
    for _ in 0..=MOST_COPIES {
        let own = until(&recording.variables[window.variable], times.end);
        let value = |at: usize| window.cells(own[at].rows(), steps).map(|cells| cells[cell]);
        let mut recent = (own.partition_point(|it| it.time <= times.start)..own.len()).rev();
        let Some(last) = recent.clone().next() else {
            break;
        };
        let change = recent.find(|&at| at.checked_sub(1).map(value) != Some(value(at)));
        let write = &own[change.unwrap_or(last)];
        found = write
            .line
            .map(|line| Write {
                line,
                is_of_the_cell: change.is_some(),
            })
            .or(found);

        // A variable that held the whole wrong board already is what this one was copied from.
        passed.push(window.variable);
        times.end = write.time.saturating_sub(1);
        let held = recording
            .variables
            .iter()
            .filter(|(name, _)| !passed.contains(&name.as_str()))
            .filter_map(|(name, all)| Some((name, until(all, times.end).last()?)));
        let sources = held.filter(|(_, it)| {
            it.time > times.start
                && it.line != write.line
                && window.cells(it.rows(), steps).as_ref() == Some(&board)
        });
        let Some((source, _)) = sources.min_by_key(|(_, it)| it.time) else {
            break;
        };
        window.variable = source;
    }
    found
}
