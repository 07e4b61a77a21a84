//! A grid as one bit a cell, so that runs and their contacts are found 64 cells at a time.

use std::ops::Range;

use super::forest::Forest;
use crate::Grid;
use crate::geometry::bits::{ones, pack};

/// Chosen cells side by side in one row. Runs are numbered in reading order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub(super) row: u32,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Run {
    #[inline]
    pub(super) fn row(self) -> usize {
        self.row as usize
    }

    #[inline]
    pub(super) fn cols(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub(super) struct BitRows {
    width: usize,
    /// Words a row. Each row ends in at least one clear bit, so no run reaches the next row.
    stride: usize,
    words: Vec<Word>,
    run_count: u32,
}

#[derive(Clone, Copy)]
struct Word {
    cells: u64,
    /// The cells at which a run starts.
    starts: u64,
    runs_before: u32,
}

impl BitRows {
    pub(super) fn new<T>(grid: &Grid<T>, chosen: impl Fn(&T) -> bool) -> Self {
        assert!(
            u32::try_from(grid.cells().len()).is_ok(),
            "regions need fewer than 2^32 cells"
        );
        let stride = grid.width() / 64 + 1;
        let mut words = Vec::with_capacity(grid.height() * stride);
        let (mut previous, mut run_count) = (0, 0);
        for row in grid.rows() {
            let (whole, rest) = row.as_chunks::<64>();
            let packed = whole.iter().map(|cells| pack(cells, &chosen));
            for cells in packed.chain([pack(rest, &chosen)]) {
                let starts = cells & !shifted(cells, previous);
                words.push(Word {
                    cells,
                    starts,
                    runs_before: run_count,
                });
                run_count += starts.count_ones();
                previous = cells;
            }
        }
        Self {
            width: grid.width(),
            stride,
            words,
            run_count,
        }
    }

    /// Joins each run with those that it touches in the row above.
    pub(super) fn join_runs(&self) -> Forest {
        let mut forest = Forest::new(self.run_count);
        let mut previous = 0;
        for (above, below) in self.words.iter().zip(self.words.iter().skip(self.stride)) {
            let both = above.cells & below.cells;
            for bit in ones(both & !shifted(both, previous)) {
                forest.join(above.run_at(bit), below.run_at(bit));
            }
            previous = both;
        }
        forest
    }

    pub(super) fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::with_capacity(self.run_count as usize);
        for (row, words) in (0..).zip(self.words.chunks(self.stride)) {
            for (col, word) in (0..).step_by(64).zip(words) {
                // Cells before the word's first start carry on the run from the word before.
                if let Some(last) = runs.last_mut().filter(|_| word.starts & 1 == 0) {
                    last.end += word.cells.trailing_ones();
                }
                for bit in ones(word.starts) {
                    let len = (word.cells >> bit).trailing_ones();
                    runs.push(Run {
                        row,
                        start: col + bit,
                        end: col + bit + len,
                    });
                }
            }
        }
        runs
    }

    /// The value of each cell's run, or 0, in reading order.
    pub(super) fn paint(&self, value_of_run: &[u32]) -> Vec<u32> {
        let mut cells = vec![0; self.words.len() / self.stride * self.width];
        for (row, words) in cells
            .chunks_mut(self.width.max(1))
            .zip(self.words.chunks(self.stride))
        {
            for (chunk, word) in row.chunks_mut(64).zip(words) {
                let mut runs = word.runs_before as usize;
                for bit in ones(word.cells) {
                    runs += (word.starts >> bit & 1) as usize;
                    chunk[bit as usize] = value_of_run[runs - 1];
                }
            }
        }
        cells
    }
}

impl Word {
    /// The number of the run that holds the chosen cell `bit`.
    fn run_at(&self, bit: u32) -> u32 {
        self.runs_before + (self.starts << (63 - bit)).count_ones() - 1
    }
}

/// For each cell of `word`, the bit of the cell to its left.
fn shifted(word: u64, previous: u64) -> u64 {
    word << 1 | previous >> 63
}
