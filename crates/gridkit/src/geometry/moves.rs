//! Ways across a grid: straight to its edge, round its edges, and in a spiral.

use std::iter::{repeat_n, successors};

use crate::{Compass, Dir, Grid, Pos};

impl<T> Grid<T> {
    /// The next cell towards a [`Dir`] or a [`Compass`], if that lies in the grid.
    ///
    /// ```
    /// use gridkit::{Compass, Dir, Grid, Pos};
    ///
    /// let (grid, corner) = (Grid::new(2, 2, ()), Pos::new(0, 0));
    /// assert_eq!(grid.step(corner, Compass::DownRight), Some(Pos::new(1, 1)));
    /// assert_eq!(grid.step(corner, Dir::Up), None);
    /// ```
    #[inline]
    pub fn step(&self, pos: Pos, dir: impl Into<Compass>) -> Option<Pos> {
        self.shifted(pos, dir.into().offset())
    }

    /// The cell that is so many rows `down` and columns to the `right`, if that lies in the grid.
    #[inline]
    pub fn shifted(&self, pos: Pos, (down, right): (isize, isize)) -> Option<Pos> {
        // Past the top or the left, a coordinate wraps round to a number that is outside too.
        let moved = Pos::new(
            pos.row.wrapping_add_signed(down),
            pos.col.wrapping_add_signed(right),
        );
        self.contains(moved).then_some(moved)
    }

    /// The cells from `pos` towards `dir`, as far as the edge, without `pos` itself.
    ///
    /// ```
    /// use gridkit::{Compass, Grid, Pos};
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 9]])?;
    /// let seen = grid.ray(Pos::new(2, 0), Compass::UpRight).map(|pos| grid[pos]);
    /// assert_eq!(seen.collect::<Vec<_>>(), [5, 3]);
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    #[inline]
    pub fn ray(&self, pos: Pos, dir: impl Into<Compass>) -> impl Iterator<Item = Pos> {
        let dir = dir.into();
        successors(self.step(pos, dir), move |&pos| self.step(pos, dir))
    }

    /// Where `steps` steps from the cell `pos` end, if leaving one side enters the other. Takes O(1).
    ///
    /// ```
    /// use gridkit::{Compass, Grid, Pos};
    ///
    /// let torus = Grid::new(4, 5, ());
    /// assert_eq!(torus.wrapped(Pos::new(0, 0), Compass::UpRight, 6), Pos::new(2, 1));
    /// ```
    #[inline]
    pub fn wrapped(&self, pos: Pos, dir: impl Into<Compass>, steps: usize) -> Pos {
        let along = |at: usize, sign: isize, len: usize| {
            let at = (at + len).wrapping_add_signed(sign * (steps % len) as isize);
            let at = if at >= len { at - len } else { at };
            if at >= len { at - len } else { at }
        };
        let (down, right) = dir.into().offset();
        Pos::new(
            along(pos.row, down, self.height()),
            along(pos.col, right, self.width()),
        )
    }
}

/// The moves from the centre of a square to its top left cell: 1 left, 1 down, 2 right, 2 up, 3 left
/// and so on. Each is the cell that is entered, and the way there. Panics if `side` is even.
///
/// ```
/// use gridkit::{Grid, spiral};
///
/// let mut order = Grid::new(3, 3, 0);
/// (1..).zip(spiral(3)).for_each(|(number, (pos, _))| order[pos] = number);
/// assert_eq!(order.to_string(), "8 7 6\n1 0 5\n2 3 4\n");
/// ```
#[inline]
pub fn spiral(side: usize) -> impl Iterator<Item = (Pos, Dir)> {
    assert!(side % 2 == 1, "{side} is even");
    let dirs = [Dir::Left, Dir::Down, Dir::Right, Dir::Up];
    let legs = (0..2 * side - 1).map(move |leg| (dirs[leg % 4], (leg / 2 + 1).min(side - 1)));
    let mut pos = Pos::new(side / 2, side / 2);
    legs.flat_map(|(dir, len)| repeat_n(dir, len))
        .map(move |dir| {
            let (down, right) = dir.offset();
            pos = Pos::new(
                pos.row.wrapping_add_signed(down),
                pos.col.wrapping_add_signed(right),
            );
            (pos, dir)
        })
}
