//! Compared grids, side by side in a terminal.

use gridkit::cli::padded;
use gridkit::protocol::{ComparedGrid, Comparison};
use gridkit::tr;
use itertools::Itertools;

/// Of a larger grid, only this many rows and columns around the wrong cell are drawn.
const MOST_SIDE: usize = 10;
/// Of the grids together, after which the first is left out.
const MOST_COLUMNS: usize = 100;

pub(super) fn side_by_side(
    Comparison {
        width, got, cell, ..
    }: &Comparison,
    grids: &[ComparedGrid],
) -> String {
    let around = |at: usize, len: usize| {
        let start = at
            .saturating_sub(MOST_SIDE / 2)
            .min(len.saturating_sub(MOST_SIDE));
        start..len.min(start + MOST_SIDE)
    };
    let (rows, cols) = (
        around(cell / width, got.len() / width),
        around(cell % width, *width),
    );
    let digits = grids
        .iter()
        .flat_map(|it| &it.cells)
        .map(|it| it.chars().count())
        .max()
        .unwrap_or(1);
    let column = (cols.len() * (digits + 1)).max("expected".len()) + 6;
    let grids = if grids.len() * column > MOST_COLUMNS {
        &grids[grids.len() - 2..]
    } else {
        grids
    };
    let line = |text_of: &dyn Fn(&ComparedGrid) -> String| {
        let parts = grids
            .iter()
            .map(|grid| padded(&text_of(grid), column))
            .join("");
        format!("    {}", parts.trim_end())
    };
    let mut lines = vec![line(&|grid| grid.title.clone())];
    lines.extend(rows.clone().map(|row| {
        line(&|grid| {
            cols.clone()
                .map(|col| format!("{:>digits$}", grid.cells[row * width + col]))
                .join(" ")
        })
    }));
    if rows.len() * cols.len() < got.len() {
        lines.push(tr!(
            "    (rows {} to {}, columns {} to {})",
            "    ({}~{}행, {}~{}열)",
            rows.start + 1,
            rows.end,
            cols.start + 1,
            cols.end
        ));
    }
    lines.join("\n")
}
