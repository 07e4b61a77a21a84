//! Counting the neighbours of all cells at once.

use std::iter::zip;

use crate::{Compass, Grid};

impl<T> Grid<T> {
    /// For each cell, how many of the next cells towards `dirs` are `counted`. Nothing off the grid is.
    ///
    /// It adds up shifted copies of the whole grid, which is far quicker than asking cell by cell.
    ///
    /// ```
    /// use gridkit::{Compass, Grid};
    ///
    /// let mines = Grid::from_rows(["*..", "..*"].map(str::chars))?;
    /// let clues = mines.count_around(Compass::ALL, |&cell| cell == '*');
    /// assert_eq!(clues.to_string(), "0 2 1\n1 2 0\n");
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn count_around(
        &self,
        dirs: impl IntoIterator<Item = impl Into<Compass>>,
        counted: impl Fn(&T) -> bool,
    ) -> Grid<u8> {
        // With a border of zeros, each direction is one distance in memory.
        let (height, width, stride) = (self.height(), self.width(), self.width() + 2);
        let mut marks = vec![0; (height + 2) * stride + 2];
        for (row, marks) in zip(self.rows(), marks[stride + 1..].chunks_mut(stride)) {
            zip(row, marks).for_each(|(value, mark)| *mark = u8::from(counted(value)));
        }
        let mut sums = vec![0; height * stride];
        for (down, right) in dirs.into_iter().map(|dir| dir.into().offset()) {
            let first = (down + 1) as usize * stride + (right + 1) as usize;
            zip(&mut sums, &marks[first..]).for_each(|(sum, mark)| *sum += mark);
        }
        let mut counts = Vec::with_capacity(height * width);
        sums.chunks(stride)
            .for_each(|row| counts.extend_from_slice(&row[..width]));
        Grid::from_vec(height, width, counts).expect("a count for each cell")
    }
}
