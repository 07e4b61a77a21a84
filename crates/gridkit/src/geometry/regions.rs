//! Connected regions, found without a flood fill.
//!
//! Each row is cut into runs of chosen cells, and runs that touch across two rows are joined:
//!
//! ```text
//! ##..#.#      00..1.2      runs 0, 1 and 3 are one region,
//! .####..      .3333..      and run 2 is another
//! ```

mod bit_rows;
mod forest;
mod outline;

use std::iter::successors;

use crate::{Grid, Pos, Rect, Shape};
use bit_rows::{BitRows, Run};
use outline::{END, Outline};

/// The regions of a grid, ordered by their first cells. See [`Grid::regions`].
#[derive(Clone, Debug)]
pub struct Regions {
    runs: Vec<Run>,
    outlines: Vec<Outline>,
    /// For each run, the next run of its region, or [`END`].
    next: Vec<u32>,
}

/// One connected set of cells. It is never empty.
#[derive(Clone, Copy, Debug)]
pub struct Region<'a> {
    regions: &'a Regions,
    outline: &'a Outline,
}

impl<T> Grid<T> {
    /// The connected regions of the `chosen` cells. Cells that share only a corner are apart.
    ///
    /// Takes close to O(cells), and no recursion. Panics on a grid of 2³² cells or more.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let map = Grid::from_rows(["##.", "..#"].map(str::chars))?;
    /// let islands = map.regions(|&cell| cell == '#');
    /// assert_eq!(islands.iter().map(|island| island.size()).collect::<Vec<_>>(), [2, 1]);
    /// assert_eq!(islands.get(1).unwrap().bounds().top_left, Pos::new(1, 2));
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn regions(&self, chosen: impl Fn(&T) -> bool) -> Regions {
        Regions::new(&BitRows::new(self, chosen))
    }

    /// For each cell, the number of its region among [`Grid::regions`], counted from 1. A cell
    /// that is not `chosen` has 0.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let map = Grid::from_rows(["##.", "..#"].map(str::chars))?;
    /// assert_eq!(map.region_labels(|&cell| cell == '#').to_string(), "1 1 0\n0 0 2\n");
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn region_labels(&self, chosen: impl Fn(&T) -> bool) -> Grid<u32> {
        let rows = BitRows::new(self, chosen);
        let (labels, _) = rows.join_runs().into_labels();
        Grid::from_vec(self.height(), self.width(), rows.paint(&labels)).expect("a label per cell")
    }
}

impl Regions {
    fn new(rows: &BitRows) -> Self {
        let (mut next, count) = rows.join_runs().into_labels();
        let (runs, mut outlines) = (rows.runs(), vec![Outline::EMPTY; count]);
        // Going backwards, each run's label gives way to the link to the run after it.
        for (number, (entry, &run)) in next.iter_mut().zip(&runs).enumerate().rev() {
            let outline = &mut outlines[*entry as usize - 1];
            *entry = outline.first_run;
            outline.prepend(number as u32, run);
        }
        Self {
            runs,
            outlines,
            next,
        }
    }

    /// The number of regions.
    pub fn len(&self) -> usize {
        self.outlines.len()
    }

    /// Whether no cell was chosen.
    pub fn is_empty(&self) -> bool {
        self.outlines.is_empty()
    }

    /// The region at `index`, counted from 0.
    pub fn get(&self, index: usize) -> Option<Region<'_>> {
        self.outlines.get(index).map(|outline| Region {
            regions: self,
            outline,
        })
    }

    /// All regions, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Region<'_>> + ExactSizeIterator {
        self.outlines.iter().map(|outline| Region {
            regions: self,
            outline,
        })
    }
}

impl<'a> Region<'a> {
    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> + 'a {
        self.runs()
            .flat_map(|run| run.cols().map(move |col| Pos::new(run.row(), col)))
    }

    /// Its number of cells, in O(1).
    #[inline]
    pub fn size(self) -> usize {
        self.outline.size as usize
    }

    /// The smallest rectangle that holds it, in O(1).
    #[inline]
    pub fn bounds(self) -> Rect {
        self.outline.bounds()
    }

    /// Its shape, wherever it lies. Within 8 x 8, this takes O(1).
    #[inline]
    pub fn shape(self) -> Shape {
        Shape::from_tile(self.bounds(), self.outline.tile).unwrap_or_else(|| {
            Shape::from_runs(
                self.bounds(),
                self.runs().map(|run| (run.row(), run.cols())),
            )
        })
    }

    fn runs(self) -> impl Iterator<Item = Run> + 'a {
        let Regions { runs, next, .. } = self.regions;
        successors(Some(self.outline.first_run), |&run| {
            Some(next[run as usize]).filter(|&run| run != END)
        })
        .map(|run| runs[run as usize])
    }
}
