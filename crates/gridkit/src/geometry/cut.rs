//! Taking rows and columns out of a grid.

use std::ops::Range;

use crate::{Grid, Pos};

/// A band of rows and a band of columns to take out. Either may be empty.
///
/// ```
/// use gridkit::{Cut, Grid, Pos};
///
/// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 9]])?;
/// assert_eq!(grid.without(&Cut::rows(0..2)).to_string(), "7 8 9\n");
/// assert_eq!(grid.without(&Cut::cols(1..3)).to_string(), "1\n4\n7\n");
///
/// let cut = Cut::cross(Pos::new(1, 0), 1);
/// assert_eq!(grid.without(&cut).to_string(), "2 3\n8 9\n");
/// assert_eq!(cut.moved(Pos::new(0, 2)), Pos::new(0, 1));
/// assert!(cut.contains(Pos::new(1, 2)) && !cut.contains(Pos::new(0, 2)));
/// assert_eq!(cut.moved(Pos::new(1, 2)), cut.moved(Pos::new(2, 2)));
/// # Ok::<(), gridkit::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Cut {
    /// Only these rows.
    pub const fn rows(rows: Range<usize>) -> Self {
        Self { rows, cols: 0..0 }
    }

    /// Only these columns.
    pub const fn cols(cols: Range<usize>) -> Self {
        Self { rows: 0..0, cols }
    }

    /// `count` rows and as many columns, from those of `first` on.
    pub const fn cross(first: Pos, count: usize) -> Self {
        Self {
            rows: first.row..first.row + count,
            cols: first.col..first.col + count,
        }
    }

    /// Whether `pos` lies in either band.
    pub fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) || self.cols.contains(&pos.col)
    }

    /// Where `pos` lies afterwards. From within a band it goes to the line after that, which is off
    /// the grid if the band was at its end.
    pub fn moved(&self, pos: Pos) -> Pos {
        let new = |old: usize, band: &Range<usize>| old - (band.start..band.end.min(old)).len();
        Pos::new(new(pos.row, &self.rows), new(pos.col, &self.cols))
    }
}

impl<T: Clone> Grid<T> {
    /// A copy without the rows and the columns of a [`Cut`], which must lie in the grid.
    #[must_use]
    pub fn without(&self, Cut { rows, cols }: &Cut) -> Self {
        let old = |new: usize, band: &Range<usize>| {
            if new < band.start {
                new
            } else {
                new + band.len()
            }
        };
        let (height, width) = (self.height() - rows.len(), self.width() - cols.len());
        Self::from_fn(height, width, |pos| {
            self[Pos::new(old(pos.row, rows), old(pos.col, cols))].clone()
        })
    }
}
