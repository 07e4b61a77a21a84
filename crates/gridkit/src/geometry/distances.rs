//! Breadth-first distances.

use std::collections::VecDeque;

use crate::{Grid, Pos};

impl<T> Grid<T> {
    /// For each cell, the fewest steps from any of `starts` over `open` cells, or `None` if there
    /// is no way. A start has distance 0, open or not.
    ///
    /// Takes O(cells). Panics if a start lies outside the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let maze = Grid::from_rows([".#.", "..."].map(str::chars))?;
    /// let steps = maze.distances([Pos::new(0, 0)], |&cell| cell == '.');
    /// assert_eq!(steps[Pos::new(0, 2)], Some(4));
    /// assert_eq!(steps[Pos::new(0, 1)], None);
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        open: impl Fn(&T) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::new(self.height(), self.width(), None);
        let mut queue: VecDeque<(Pos, u32)> = starts.into_iter().map(|pos| (pos, 0)).collect();
        for &(start, _) in &queue {
            distances[start] = Some(0);
        }
        while let Some((pos, steps)) = queue.pop_front() {
            for next in self.neighbours(pos) {
                if distances[next].is_none() && open(&self[next]) {
                    distances[next] = Some(steps + 1);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        distances
    }
}
