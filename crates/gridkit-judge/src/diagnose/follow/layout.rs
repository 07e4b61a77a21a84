//! Where the cells of our grid are in a learner's variable.

use gridkit::protocol::Steps;
use gridkit::spiral;
use itertools::iproduct;

use super::recording::{Cell, Recording, Rows};

/// What a cell gives that lacks the part. It is far past any label or countdown, as are the numbers
/// with which learners mark a wall or an empty cell.
pub(super) const MISSING: i64 = -100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Window<'a> {
    pub(super) variable: &'a str,
    pub(super) part: Part,
    pub(super) layout: Layout,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layout {
    /// Our top left cell is in this row and column.
    Grid {
        top: usize,
        left: usize,
        is_transposed: bool,
    },
    /// One list, row after row.
    Flat,
    /// One list, outwards from the middle, after so many entries. What is past its end is empty.
    Spiral { skipped: usize },
    /// Entries that start with the number of a cell, in reading order.
    Keyed,
    /// A list of things, each with its row at this place and its column after it, counted from `base`.
    Things {
        row: usize,
        base: i64,
        gone: Option<Flag>,
    },
}

/// The field of a thing that says whether it has left the game, and its value if so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Flag {
    pub(super) field: usize,
    pub(super) value: i64,
}

/// What to take from the numbers in a cell, or from those of the things on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Nth(usize),
    Count,
    Sum,
    /// A thing's place in its list, plus this.
    Index(i64),
}

/// Each variable as a grid of numbers, counted from 0 and from 1.
pub(super) fn plain_grids(recording: &Recording) -> impl Iterator<Item = Window<'_>> {
    iproduct!(recording.variables.keys(), 0..=1).map(|(variable, offset)| Window {
        variable,
        part: Part::Nth(0),
        layout: Layout::Grid {
            top: offset,
            left: offset,
            is_transposed: false,
        },
    })
}

impl Part {
    pub(super) fn of(self, cell: &[i64]) -> i64 {
        match self {
            Self::Nth(index) => cell.get(index).copied().unwrap_or(MISSING),
            Self::Count => cell.len() as i64,
            Self::Sum => cell.iter().fold(0, |sum, &it| sum.saturating_add(it)),
            Self::Index(_) => MISSING,
        }
    }
}

impl Window<'_> {
    /// In reading order.
    pub(super) fn cells(&self, rows: &Rows, steps: &Steps) -> Option<Vec<i64>> {
        let Steps { height, width, .. } = *steps;
        let own = |entry: &[Cell]| self.part.of(&entry.concat());
        let mut cells = vec![
            if matches!(self.part, Part::Count | Part::Sum) {
                0
            } else {
                MISSING
            };
            height * width
        ];
        match self.layout {
            Layout::Grid {
                top,
                left,
                is_transposed,
            } => {
                for (cell, (row, col)) in cells.iter_mut().zip(iproduct!(0..height, 0..width)) {
                    let (row, col) = if is_transposed {
                        (col, row)
                    } else {
                        (row, col)
                    };
                    *cell = self.part.of(rows.get(row + top)?.get(col + left)?);
                }
            }
            Layout::Flat => {
                return Some(rows.get(..cells.len())?.iter().map(|it| own(it)).collect());
            }
            Layout::Spiral { skipped } => {
                let way = (height == width && height % 2 == 1).then(|| spiral(height))?;
                for ((at, _), entry) in way.zip(rows.iter().skip(skipped)) {
                    cells[at.row * width + at.col] = own(entry);
                }
            }
            Layout::Keyed => {
                for entry in rows {
                    let (key, rest) = entry.split_first()?;
                    *cells.get_mut(usize::try_from(*key.first()?).ok()?)? = own(rest);
                }
            }
            Layout::Things { row, base, gone } => {
                for (index, thing) in (0..).zip(rows.iter().map(|it| it.concat())) {
                    let place = |at: usize, len: usize| {
                        usize::try_from(thing.get(at)? - base)
                            .ok()
                            .filter(|&it| it < len)
                    };
                    // Without a flag, one that has left the game is put off the grid.
                    let is_gone = gone.is_some_and(|it| thing.get(it.field) == Some(&it.value));
                    if let Some((r, c)) = place(row, height)
                        .zip(place(row + 1, width))
                        .filter(|_| !is_gone)
                    {
                        let cell = &mut cells[r * width + c];
                        *cell = match self.part {
                            Part::Count => *cell + 1,
                            Part::Index(first) => index + first,
                            _ if *cell != MISSING => *cell,
                            part => part.of(&thing),
                        };
                    }
                }
            }
        }
        Some(cells)
    }
}
