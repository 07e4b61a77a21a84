//! What is known of a region without going over its cells.

use super::Run;
use crate::{Pos, Rect};

/// The end of a list of runs.
pub(super) const END: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    pub(super) first_run: u32,
    pub(super) size: u32,
    /// Its cells as one tile of a shape. Meaningless unless the bounds are within 8 x 8.
    pub(super) tile: u64,
    top: u32,
    left: u32,
    /// Past the last row.
    bottom: u32,
    /// Past the last column.
    right: u32,
}

impl Outline {
    pub(super) const EMPTY: Self = Self {
        first_run: END,
        size: 0,
        tile: 0,
        top: 0,
        left: u32::MAX,
        bottom: 0,
        right: 0,
    };

    /// Adds a run that comes before all the others. There is no branch here to guess wrong, where
    /// a loop over each region's runs would end at a different count every time.
    #[inline]
    pub(super) fn prepend(&mut self, number: u32, Run { row, start, end }: Run) {
        let left = self.left.min(start);
        let moved_by = self
            .top
            .wrapping_sub(row)
            .wrapping_mul(8)
            .wrapping_add(self.left - left);
        let strip = 1_u64
            .wrapping_shl(end - left)
            .wrapping_sub(1_u64.wrapping_shl(start - left));
        *self = Self {
            first_run: number,
            size: self.size + (end - start),
            tile: self.tile.wrapping_shl(moved_by) | strip,
            top: row,
            left,
            bottom: self.bottom.max(row + 1),
            right: self.right.max(end),
        };
    }

    #[inline]
    pub(super) fn bounds(&self) -> Rect {
        Rect {
            top_left: Pos::new(self.top as usize, self.left as usize),
            height: (self.bottom - self.top) as usize,
            width: (self.right - self.left) as usize,
        }
    }
}
