//! Moving all of a grid's values at once.

use crate::{Compass, Grid, Pos, Turn};

impl<T: Copy> Grid<T> {
    /// Moves every value `steps` cells towards `dir`. What leaves one side enters the other.
    ///
    /// ```
    /// let mut grid = gridkit::Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// grid.roll(gridkit::Compass::DownLeft, 1);
    /// assert_eq!(grid.to_string(), "5 6 4\n2 3 1\n");
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn roll(&mut self, dir: impl Into<Compass>, steps: usize) {
        if self.cells().is_empty() {
            return;
        }
        let (Pos { row, col }, width) = (self.wrapped(Pos::new(0, 0), dir, steps), self.width());
        self.cells_mut().rotate_right(row * width);
        self.cells_mut()
            .chunks_exact_mut(width)
            .for_each(|cells| cells.rotate_right(col));
    }

    /// Turns the square of `side` cells a side whose first cell is `top_left`, in place.
    /// Panics if it does not lie in the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Pos, Turn};
    ///
    /// let mut grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// grid.turn_square(Pos::new(0, 1), 2, Turn::Quarter);
    /// assert_eq!(grid.to_string(), "1 5 2\n4 6 3\n");
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    #[inline]
    pub fn turn_square(&mut self, top_left: Pos, side: usize, turn: Turn) {
        let width = self.width();
        let fits = top_left.row + side <= self.height() && top_left.col + side <= width;
        assert!(fits, "a side of {side} from {top_left:?} leaves the grid");
        let cells = self.cells_mut();
        let at = |row: usize, col: usize| (top_left.row + row) * width + top_left.col + col;
        // Each cell of one quarter trades places with its images in the other three.
        for row in 0..side / 2 {
            for col in 0..side.div_ceil(2) {
                let (far_row, far_col) = (side - 1 - row, side - 1 - col);
                let ring = [
                    at(row, col),
                    at(col, far_row),
                    at(far_row, far_col),
                    at(far_col, row),
                ];
                let values = ring.map(|at| cells[at]);
                for (index, value) in values.into_iter().enumerate() {
                    cells[ring[(index + turn as usize) % 4]] = value;
                }
            }
        }
    }

    /// Lets values drop straight down through `empty` cells, until they rest on the floor or on
    /// another value. Those that are `fixed` stay, even with nothing under them. Takes O(cells).
    ///
    /// ```
    /// let mut shaft = gridkit::Grid::from_rows(["a", ".", "#", "b", "."].map(str::chars))?;
    /// shaft.fall('.', |&cell| cell == '#');
    /// assert_eq!(String::from_iter(shaft.cells()), ".a#.b");
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn fall(&mut self, empty: T, fixed: impl Fn(&T) -> bool)
    where
        T: PartialEq,
    {
        let (height, width) = (self.height(), self.width());
        let cells = self.cells_mut();
        for col in 0..width {
            // The top of the pile so far.
            let mut top = height;
            for row in (0..height).rev() {
                let value = std::mem::replace(&mut cells[row * width + col], empty);
                let landing = if fixed(&value) { row } else { top - 1 };
                cells[landing * width + col] = value;
                top = landing + usize::from(value == empty);
            }
        }
    }
}
