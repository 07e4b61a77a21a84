//! Breadth-first distances, paths and regions.

use std::collections::VecDeque;

use crate::{Dir, Grid, Pos};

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
        self.distances_by(starts, |_, to| open(&self[to]))
    }

    /// Like [`distances`](Self::distances), with a rule that sees both ends of a step.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let hill = Grid::from_rows([[1, 3], [2, 3]])?;
    /// let steps = hill.distances_by([Pos::new(0, 0)], |from, to| hill[to] <= hill[from] + 1);
    /// assert_eq!(steps[Pos::new(0, 1)], Some(3));
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn distances_by(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        can_step: impl Fn(Pos, Pos) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::new(self.height(), self.width(), None);
        let mut queue: VecDeque<(Pos, u32)> = starts.into_iter().map(|pos| (pos, 0)).collect();
        for &(start, _) in &queue {
            distances[start] = Some(0);
        }
        while let Some((pos, steps)) = queue.pop_front() {
            for next in self.neighbours(pos) {
                if distances[next].is_none() && can_step(pos, next) {
                    distances[next] = Some(steps + 1);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        distances
    }

    /// The cells of a shortest way from `start` to `goal`, both included. Of several, it is the one
    /// whose first differing step comes earliest in `dirs`.
    ///
    /// Takes O(cells). Panics if `goal` or `start` lies outside the grid.
    ///
    /// ```
    /// use gridkit::{Dir, Grid, Pos};
    ///
    /// let maze: Grid<char> = "..# ...".parse()?;
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 1));
    /// let path = maze.shortest_path(start, goal, Dir::CLOCKWISE, |_, to| maze[to] == '.');
    /// assert_eq!(path, Some(vec![start, Pos::new(0, 1), goal]));
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn shortest_path(
        &self,
        start: Pos,
        goal: Pos,
        dirs: [Dir; 4],
        can_step: impl Fn(Pos, Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let to_goal = self.distances_by([goal], |later, earlier| can_step(earlier, later));
        let mut path = vec![start];
        for left in (0..to_goal[start]?).rev() {
            let from = path[path.len() - 1];
            let mut nexts = dirs.into_iter().filter_map(|dir| self.step(from, dir));
            path.push(nexts.find(|&to| to_goal[to] == Some(left) && can_step(from, to))?);
        }
        Some(path)
    }

    /// The sets of cells that steps between `joined` neighbours connect, in the order of their first
    /// cells. Each starts with that cell. A cell that is joined to none is a set of its own.
    ///
    /// Takes O(cells). The rule must not depend on the order of the two cells.
    ///
    /// ```
    /// let land = gridkit::Grid::from_rows([[10_u8, 12], [30, 15]])?;
    /// let unions = land.regions_by(|one, other| land[one].abs_diff(land[other]) <= 3);
    /// assert_eq!(unions.iter().map(Vec::len).collect::<Vec<_>>(), [3, 1]);
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn regions_by(&self, joined: impl Fn(Pos, Pos) -> bool) -> Vec<Vec<Pos>> {
        let mut is_reached = self.map(|_| false);
        let mut regions = Vec::new();
        for first in self.positions() {
            if std::mem::replace(&mut is_reached[first], true) {
                continue;
            }
            let (mut region, mut done) = (vec![first], 0);
            while let Some(&from) = region.get(done) {
                for to in self.neighbours(from) {
                    if !is_reached[to] && joined(from, to) {
                        is_reached[to] = true;
                        region.push(to);
                    }
                }
                done += 1;
            }
            regions.push(region);
        }
        regions
    }
}
