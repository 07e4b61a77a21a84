//! The views of a variable that are worth trying.

use gridkit::cli::replay::Holds;
use itertools::{Itertools, iproduct};

use super::layout::{Flag, Layout, Part, Window};
use super::recording::{FIRST_SNAPSHOTS, Observed};
use super::view::{Coding, View, expected, same_numbers};

const MOST_PARTS: usize = 4;
/// Of a thing in a list.
pub(super) const MOST_FIELDS: usize = 6;

/// For each part of its cells, the ways to read it as a grid.
pub(super) fn as_grid<'a>(all: &[Observed<'_>], variable: &'a str) -> Vec<Vec<Window<'a>>> {
    let has_counts = all[0]
        .steps
        .grids
        .iter()
        .any(|it| it.holds == Holds::Counts);
    let totals = [Part::Count, Part::Sum].into_iter().filter(|_| has_counts);
    let parts = (0..MOST_PARTS).map(Part::Nth).chain(totals);
    parts.map(|part| windows(all, variable, part)).collect()
}

/// The ways to read it as a list of cells or of things.
pub(super) fn as_list<'a>(all: &[Observed<'_>], variable: &'a str) -> Vec<Window<'a>> {
    let snapshots = all
        .iter()
        .filter_map(|it| it.recording.variables.get(variable))
        .flat_map(|it| it.iter().take(FIRST_SNAPSHOTS).step_by(5).chain(it.last()));
    let entries = snapshots.flat_map(|it| it.rows());
    let fields = entries
        .clone()
        .map(|entry| entry.iter().map(Vec::len).sum::<usize>())
        .max()
        .unwrap_or(0);
    let own = (0..fields.min(MOST_FIELDS))
        .map(Part::Nth)
        .chain([Part::Count]);
    let lines = [
        Layout::Flat,
        Layout::Spiral { skipped: 0 },
        Layout::Spiral { skipped: 1 },
        Layout::Keyed,
    ];
    let fields_of_things = if fields <= 2 * MOST_FIELDS { fields } else { 0 };
    let is_flag = |&field: &usize| {
        let values = entries
            .clone()
            .filter_map(|entry| entry.iter().flatten().nth(field));
        values.unique().take(3).sorted().eq(&[0, 1])
    };
    let flags = iproduct!((0..fields_of_things).filter(is_flag), [0, 1])
        .map(|(field, value)| Some(Flag { field, value }));
    let things = iproduct!(
        [None].into_iter().chain(flags).collect_vec(),
        0..fields_of_things.saturating_sub(1).min(MOST_FIELDS),
        [0, 1]
    )
    .map(|(gone, row, base)| Layout::Things { row, base, gone });
    let things = iproduct!(things, own.clone().chain([Part::Index(0), Part::Index(1)]));
    iproduct!(lines, own)
        .chain(things)
        .map(|(layout, part)| Window {
            variable,
            part,
            layout,
        })
        .collect()
}

/// Those at the offsets that leave out the fewest of the cells that the program changes.
fn windows<'a>(all: &[Observed<'_>], variable: &'a str, part: Part) -> Vec<Window<'a>> {
    let at = |(top, left), is_transposed| Window {
        variable,
        part,
        layout: Layout::Grid {
            top,
            left,
            is_transposed,
        },
    };
    let left_out = |(top, left): (usize, usize)| -> Option<usize> {
        let mut count = 0;
        for Observed {
            steps, recording, ..
        } in all
        {
            let Some(last) = recording.variables.get(variable).and_then(|it| it.last()) else {
                continue;
            };
            at((top, left), false).cells(last.rows(), steps)?;
            let cells =
                last.rows().iter().enumerate().flat_map(|(row, it)| {
                    it.iter().enumerate().map(move |(col, it)| (row, col, it))
                });
            let outside = cells.filter(|(row, col, _)| {
                !(top..top + steps.height).contains(row)
                    || !(left..left + steps.width).contains(col)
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
    let is_unusual = |(top, left)| {
        top != left
            || first
                .is_some_and(|(rows, height)| (height + 1..=height + 2).contains(&rows) && top != 1)
    };
    // Some keep rows above the board, from which things come in.
    let corners = [
        (0, 0),
        (1, 1),
        (2, 2),
        (1, 0),
        (2, 0),
        (2, 1),
        (3, 0),
        (3, 1),
        (4, 1),
    ];
    let corners = corners
        .into_iter()
        .filter_map(|corner| Some((corner, left_out(corner)?)));
    let corners = corners.min_set_by_key(|&(corner, count)| (count, is_unusual(corner)));
    iproduct!([false, true], corners)
        .map(|(is_transposed, (corner, _))| at(corner, is_transposed))
        .collect()
}

/// Those of the `grids` that the window is like early on, on two inputs.
pub(super) fn views<'a>(
    all: &[Observed<'_>],
    window: Window<'a>,
    grids: &[usize],
) -> Vec<View<'a>> {
    // A list can be read in so many ways that the right numbers alone would turn up by chance.
    let is_grid = matches!(window.layout, Layout::Grid { .. });
    let early: Vec<Vec<Vec<i64>>> = (all.iter().take(if is_grid { all.len() } else { 5 }))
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
                let mut theirs = early
                    .iter()
                    .map(|cells| view.coding.decode(cells, grid, step));
                !ours.iter().all_equal()
                    && theirs.any(|it| it == ours || is_grid && same_numbers(&it, &ours))
            })
        });
        alike.take(2).count() == 2
    };
    let views = grids.iter().flat_map(|&grid| {
        let codings = Coding::all_for(all[0].steps.grids[grid].holds, window.part).into_iter();
        // Without the cells that are not compared, a wrong move can look like a turn of the right one.
        let may_be_turned = is_grid && !all[0].steps.grids[grid].by_step[0].contains(&None);
        codings
            .filter(move |it| may_be_turned || *it != Coding::Turned)
            .map(move |coding| View {
                window,
                grid,
                coding,
            })
    });
    views.filter(is_like).collect()
}
