//! A rectangle of values.

use std::fmt;
use std::ops::{Index, IndexMut};

use itertools::Itertools;

use crate::{Pos, Rect, Turn};

/// A rectangle of values, stored row by row.
///
/// Indexing panics outside the grid, and never reads on into the next row; [`Grid::get`] returns
/// `None` instead. Turns and flips move the values, so equal grids always hash alike.
///
/// ```
/// use gridkit::{Grid, Pos, Turn};
///
/// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
/// assert_eq!(grid[Pos::new(1, 0)], 4);
/// assert_eq!(grid.neighbours(Pos::new(0, 0)).map(|pos| grid[pos]).sum::<i32>(), 6);
/// assert_eq!(grid.turned(Turn::Quarter).to_string(), "4 1\n5 2\n6 3\n");
/// # Ok::<(), gridkit::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

/// Why some values do not make a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// This row, counted from 0, is not as long as the first.
    RaggedRow(usize),
    /// This number of values is not the height times the width.
    WrongCount(usize),
}

impl<T> Grid<T> {
    /// A grid full of `value`. Panics if the number of cells overflows `usize`.
    pub fn new(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            height,
            width,
            cells: vec![value; height.strict_mul(width)],
        }
    }

    /// A grid of what `value` returns for each position, asked in reading order.
    pub fn from_fn(height: usize, width: usize, value: impl FnMut(Pos) -> T) -> Self {
        Self {
            height,
            width,
            cells: positions(height, width).map(value).collect(),
        }
    }

    /// A grid of `cells` in reading order, if there are `height * width` of them.
    pub fn from_vec(height: usize, width: usize, cells: Vec<T>) -> Result<Self, GridError> {
        if height.checked_mul(width) != Some(cells.len()) {
            return Err(GridError::WrongCount(cells.len()));
        }
        Ok(Self {
            height,
            width,
            cells,
        })
    }

    /// A grid of `rows`, if they are equally long.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, GridError> {
        let mut grid = Self {
            height: 0,
            width: 0,
            cells: Vec::new(),
        };
        for row in rows {
            grid.cells.extend(row);
            if grid.height == 0 {
                grid.width = grid.cells.len();
            }
            if grid.cells.len() != (grid.height + 1) * grid.width {
                return Err(GridError::RaggedRow(grid.height));
            }
            grid.height += 1;
        }
        Ok(grid)
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether `pos` lies in the grid.
    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width
    }

    /// The value at `pos`, if that lies in the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// All values, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All values, in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// All positions, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.height, self.width)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(|row| &self.cells[row * self.width..][..self.width])
    }

    /// The columns, from the left.
    pub fn columns(&self) -> impl Iterator<Item = impl Iterator<Item = &T>> {
        (0..self.width).map(|col| self.rows().map(move |row| &row[col]))
    }

    /// The values of one row. Panics if there is no such row.
    ///
    /// ```
    /// let mut grid = gridkit::Grid::from_rows([[1, 2], [3, 4]])?;
    /// grid.row_mut(1).reverse();
    /// assert_eq!(grid.row(1), [4, 3]);
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.height, "there is no row {row}");
        &self.cells[row * self.width..][..self.width]
    }

    /// Like [`row`](Self::row), to change.
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        assert!(row < self.height, "there is no row {row}");
        &mut self.cells[row * self.width..][..self.width]
    }

    /// Exchanges the values of two cells. Panics if one lies outside.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let mut grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// grid.swap(Pos::new(0, 0), Pos::new(1, 1));
    /// assert_eq!(grid.cells(), [4, 2, 3, 1]);
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    #[track_caller]
    pub fn swap(&mut self, one: Pos, other: Pos) {
        let (one, other) = (self.offset(one), self.offset(other));
        self.cells.swap(one, other);
    }

    /// The up to four neighbours of `pos`, in the order of [`Dir::ALL`](crate::Dir::ALL).
    #[inline]
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        // A step off the top or the left wraps round to a number that is outside too.
        let Pos { row, col } = pos;
        let [up, left] = [row, col].map(|at| at.wrapping_sub(1));
        let [down, right] = [row, col].map(|at| at.saturating_add(1));
        let around = [(up, col), (down, col), (row, left), (row, right)];
        around
            .into_iter()
            .map(|(row, col)| Pos::new(row, col))
            .filter(|&next| self.contains(next))
    }

    /// A grid of the same size, with `change` applied to every value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid {
            height: self.height,
            width: self.width,
            cells,
        }
    }

    #[inline]
    #[track_caller]
    fn offset(&self, pos: Pos) -> usize {
        if !self.contains(pos) {
            outside(pos.row, pos.col, self.height, self.width);
        }
        pos.row * self.width + pos.col
    }
}

impl<T: Clone> Grid<T> {
    /// A copy, turned clockwise. An odd number of quarters swaps the height and the width.
    #[must_use]
    pub fn turned(&self, turn: Turn) -> Self {
        let Self { height, width, .. } = *self;
        match turn {
            Turn::Zero => self.clone(),
            Turn::Quarter => self.gather(width, height, |row, col| (height - 1 - col, row)),
            Turn::Half => self.gather(height, width, |row, col| {
                (height - 1 - row, width - 1 - col)
            }),
            Turn::ThreeQuarters => self.gather(width, height, |row, col| (col, width - 1 - row)),
        }
    }

    /// Replaces the grid by [`Grid::turned`].
    pub fn turn(&mut self, turn: Turn) {
        *self = self.turned(turn);
    }

    /// A copy whose first column is this grid's last.
    #[must_use]
    pub fn flipped_left_right(&self) -> Self {
        self.gather(self.height, self.width, |row, col| {
            (row, self.width - 1 - col)
        })
    }

    /// A copy whose first row is this grid's last.
    #[must_use]
    pub fn flipped_top_bottom(&self) -> Self {
        self.gather(self.height, self.width, |row, col| {
            (self.height - 1 - row, col)
        })
    }

    /// A copy whose rows are this grid's columns.
    ///
    /// ```
    /// let grid = gridkit::Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// assert_eq!(grid.transposed().to_string(), "1 4\n2 5\n3 6\n");
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    #[must_use]
    pub fn transposed(&self) -> Self {
        self.gather(self.width, self.height, |row, col| (col, row))
    }

    /// A copy of the cells of `part`. Panics if one lies outside.
    ///
    /// ```
    /// use gridkit::{Grid, Pos, Rect};
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// let right = Rect { top_left: Pos::new(0, 1), height: 2, width: 2 };
    /// assert_eq!(grid.cropped(right).to_string(), "2 3\n5 6\n");
    /// # Ok::<(), gridkit::GridError>(())
    /// ```
    #[must_use]
    pub fn cropped(&self, part: Rect) -> Self {
        let Pos {
            row: top,
            col: left,
        } = part.top_left;
        self.gather(part.height, part.width, |row, col| (top + row, left + col))
    }

    fn gather(
        &self,
        height: usize,
        width: usize,
        source: impl Fn(usize, usize) -> (usize, usize),
    ) -> Self {
        Self::from_fn(height, width, |pos| {
            let (row, col) = source(pos.row, pos.col);
            self[Pos::new(row, col)].clone()
        })
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}

/// A line for each row, with a space between values. `{:3}` pads every value to three columns.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            row.iter().format(" ").fmt(f)?;
            writeln!(f)
        })
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RaggedRow(row) => write!(f, "row {} is not as long as row 1", row + 1),
            Self::WrongCount(count) => write!(f, "{count} values do not fill the grid exactly"),
        }
    }
}

impl std::error::Error for GridError {}

/// Out of line, so that indexing stays small enough to inline.
#[cold]
#[track_caller]
fn outside(row: usize, col: usize, height: usize, width: usize) -> ! {
    panic!(
        "{:?} is outside a {height} x {width} grid",
        Pos::new(row, col)
    )
}

#[inline]
fn positions(height: usize, width: usize) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |row| (0..width).map(move |col| Pos::new(row, col)))
}
