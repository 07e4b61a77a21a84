//! The views of a variable that are worth trying.

use itertools::{Itertools, iproduct};

use super::recording::{FIRST_SNAPSHOTS, Observed};
use super::view::{Coding, Part, View, Window, expected, same_numbers};

/// Those at the offsets that leave out the fewest of the cells that the program changes.
pub(super) fn windows<'a>(all: &[Observed<'_>], variable: &'a str, part: Part) -> Vec<Window<'a>> {
    let left_out = |&offset: &usize| -> Option<usize> {
        let mut count = 0;
        for Observed {
            steps, recording, ..
        } in all
        {
            let Some(last) = recording.variables.get(variable).and_then(|it| it.last()) else {
                continue;
            };
            Window {
                variable,
                part,
                offset,
                is_transposed: false,
            }
            .cells(last.rows(), steps)?;
            let cells =
                last.rows().iter().enumerate().flat_map(|(row, it)| {
                    it.iter().enumerate().map(move |(col, it)| (row, col, it))
                });
            let is_inside = |at: usize, len| (offset..offset + len).contains(&at);
            let outside = cells.filter(|&(row, col, _)| {
                !is_inside(row, steps.height) || !is_inside(col, steps.width)
            });
            // Unused cells and walls are all alike, so each further value is one that was written.
            count += outside
                .map(|(.., cell)| part.of(cell))
                .filter(|&it| it > 0)
                .unique()
                .count();
        }
        Some(count)
    };
    // An array that is one or two larger than the board counts from 1.
    let first = all.iter().find_map(|it| {
        Some((
            it.recording.variables.get(variable)?.last()?.rows().len(),
            it.steps.height,
        ))
    });
    let is_unusual = |offset| {
        first.is_some_and(|(rows, height)| (height + 1..=height + 2).contains(&rows) && offset != 1)
    };
    let offsets = (0..=2).filter_map(|offset| Some((offset, left_out(&offset)?)));
    let offsets = offsets.min_set_by_key(|&(offset, count)| (count, is_unusual(offset)));
    iproduct!([false, true], offsets)
        .map(|(is_transposed, (offset, _))| Window {
            variable,
            part,
            offset,
            is_transposed,
        })
        .collect()
}

/// Those that ever have the numbers of one of our first grids, on two inputs.
pub(super) fn views<'a>(all: &[Observed<'_>], window: Window<'a>) -> Vec<View<'a>> {
    let early: Vec<Vec<Vec<i64>>> = (all.iter())
        .map(|it| {
            let snapshots = it
                .recording
                .variables
                .get(window.variable)
                .into_iter()
                .flatten()
                .take(FIRST_SNAPSHOTS);
            let cells = snapshots.filter_map(|snapshot| window.cells(snapshot.rows(), it.steps));
            cells
                .filter(|cells| !cells.iter().all_equal())
                .dedup()
                .collect()
        })
        .collect();
    let is_like = |view: &View<'_>| {
        let alike = all.iter().zip(&early).filter(|(it, early)| {
            let grid = &it.steps.grids[view.grid];
            (0..grid.by_step.len().min(3)).any(|step| {
                let ours = expected(grid, step);
                !ours.iter().all_equal()
                    && early
                        .iter()
                        .any(|cells| same_numbers(&view.coding.decode(cells, grid, step), &ours))
            })
        });
        alike.take(2).count() == 2
    };
    let grids = all[0].steps.grids.iter().enumerate();
    let views = grids.flat_map(|(grid, it)| {
        Coding::all_for(it.holds, window.part)
            .into_iter()
            .map(move |coding| View {
                window,
                grid,
                coding,
            })
    });
    views.filter(is_like).collect()
}
