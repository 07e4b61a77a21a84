//! Many small breadth-first searches on one grid.

use crate::{Grid, Pos};

/// Searches outwards from a cell. Its memory serves again and again, so a search costs only as much
/// as the cells that it reaches.
///
/// ```
/// use gridkit::{Grid, Pos, Search};
///
/// let map = Grid::from_rows(["..#o", "o..."].map(str::chars))?;
/// let (mut search, start) = (Search::new(&map), Pos::new(0, 1));
/// assert_eq!(search.region(&map, start, |&cell| cell == '.').len(), 5);
///
/// let food = search.nearest(&map, start, |&cell| cell != '#', |&cell| cell == 'o');
/// assert_eq!(food, Some((Pos::new(1, 0), 2)));
/// # Ok::<(), gridkit::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    /// For each cell, the number of the last search that reached it.
    reached_in: Grid<u64>,
    searches: u64,
    reached: Vec<Pos>,
}

impl Search {
    /// For grids of the size of `grid`. Searching one of another size panics.
    pub fn new<T>(grid: &Grid<T>) -> Self {
        Self {
            reached_in: grid.map(|_| 0),
            searches: 0,
            reached: Vec::new(),
        }
    }

    /// `start`, and then all that steps between `open` neighbours reach from it, the nearest first.
    #[inline]
    pub fn region<T>(&mut self, grid: &Grid<T>, start: Pos, open: impl Fn(&T) -> bool) -> &[Pos] {
        self.start(grid, start);
        let mut next = 0;
        while next < self.reached.len() {
            self.spread(grid, self.reached[next], &open);
            next += 1;
        }
        &self.reached
    }

    /// The `wanted` cell that is the fewest steps over `open` cells away, and those steps. Of
    /// several, it is the first in reading order. It is open itself, and is never `start`.
    pub fn nearest<T>(
        &mut self,
        grid: &Grid<T>,
        start: Pos,
        open: impl Fn(&T) -> bool,
        wanted: impl Fn(&T) -> bool,
    ) -> Option<(Pos, u32)> {
        self.start(grid, start);
        let (mut ring, mut steps) = (0..1, 0);
        while !ring.is_empty() {
            ring.clone()
                .for_each(|index| self.spread(grid, self.reached[index], &open));
            (ring, steps) = (ring.end..self.reached.len(), steps + 1);
            // A search does not meet a ring's cells in reading order, so all are compared.
            let found = self.reached[ring.clone()]
                .iter()
                .filter(|&&pos| wanted(&grid[pos]));
            if let Some(&first) = found.min() {
                return Some((first, steps));
            }
        }
        None
    }

    #[inline]
    fn start<T>(&mut self, grid: &Grid<T>, start: Pos) {
        let size = (self.reached_in.height(), self.reached_in.width());
        assert_eq!((grid.height(), grid.width()), size);
        self.searches += 1;
        self.reached_in[start] = self.searches;
        self.reached.clear();
        self.reached.push(start);
    }

    #[inline]
    fn spread<T>(&mut self, grid: &Grid<T>, from: Pos, open: impl Fn(&T) -> bool) {
        grid.neighbours(from).for_each(|next| {
            if open(&grid[next]) && self.reached_in[next] != self.searches {
                self.reached_in[next] = self.searches;
                self.reached.push(next);
            }
        });
    }
}
