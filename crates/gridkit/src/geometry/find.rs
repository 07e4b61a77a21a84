//! Going through a grid's cells, and finding some.

use crate::{Grid, Pos};

impl<T> Grid<T> {
    /// Each position with its value, in reading order.
    ///
    /// ```
    /// let grid = gridkit::Grid::from_rows([[5, 9], [9, 1]])?;
    /// let highest = grid.iter().max_by_key(|&(_, value)| value);
    /// assert_eq!(highest, Some((gridkit::Pos::new(1, 0), &9)));
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(self.cells())
    }

    /// The first cell in reading order whose value is `wanted`.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let map: Grid<char> = ".o\no.".parse()?;
    /// assert_eq!(map.find(|&cell| cell == 'o'), Some(Pos::new(0, 1)));
    /// assert_eq!(map.find_all(|&cell| cell == 'o').count(), 2);
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn find(&self, wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.find_all(wanted).next()
    }

    /// All cells whose value is `wanted`, in reading order.
    pub fn find_all(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        self.iter()
            .filter_map(move |(pos, value)| wanted(value).then_some(pos))
    }
}
