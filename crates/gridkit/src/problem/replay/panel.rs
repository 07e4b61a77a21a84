//! One grid of a frame, and the lines that a page draws over it.

use itertools::Itertools;
use serde::Serialize;

use super::cell::Cell;
use crate::{Compass, Dir, Grid, Pos, Rect};

/// A grid of cells. The panels of a frame stand side by side.
pub struct Panel<'a> {
    pub(super) title: &'static str,
    pub(super) notes: Option<Notes>,
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) cell: Box<dyn Fn(Pos) -> Cell + 'a>,
    pub(super) lines: Vec<(Line, Vec<Point>)>,
    pub(super) rulers: Rulers,
}

/// A row and a column from 1, so that 0 is just outside the panel.
type Point = [usize; 2];

fn point(Pos { row, col }: Pos) -> Point {
    [row + 1, col + 1]
}

/// What a page numbers along a panel's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rulers {
    /// Its rows and its columns.
    Both,
    /// Only its columns, for a strip beside the board.
    Columns,
    /// Nothing, for cells that are no places.
    Neither,
}

/// What a line over a panel's cells is. Only a page draws lines, so a sentence must say the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Line {
    /// The way that something went, with an arrowhead at its end.
    Path,
    /// A faint track that is always there, such as a spiral.
    Track,
    /// The edge of a rectangle, given by its first and its last cell.
    Border,
}

#[derive(Clone, Copy)]
pub(super) struct Notes {
    pub(super) title: &'static str,
    pub(super) blank: &'static str,
}

impl<'a> Panel<'a> {
    /// A panel that asks `cell` what each position shows.
    pub fn new(
        title: &'static str,
        height: usize,
        width: usize,
        cell: impl Fn(Pos) -> Cell + 'a,
    ) -> Self {
        Self {
            title,
            notes: None,
            height,
            width,
            cell: Box::new(cell),
            lines: Vec::new(),
            rulers: Rulers::Both,
        }
    }

    /// A panel of the size of `grid`, that asks `cell` what each value shows.
    pub fn of<T>(
        title: &'static str,
        grid: &'a Grid<T>,
        cell: impl Fn(Pos, &'a T) -> Cell + 'a,
    ) -> Self {
        Self::new(title, grid.height(), grid.width(), move |pos| {
            cell(pos, &grid[pos])
        })
    }

    /// Says what the cells' [notes](Cell::note) are. Text shows them as a second grid, with `blank`
    /// for a cell that has none.
    #[must_use]
    pub fn notes(self, title: &'static str, blank: &'static str) -> Self {
        Self {
            notes: Some(Notes { title, blank }),
            ..self
        }
    }

    /// Draws a `line` through the middles of these `cells`, which need not be neighbours.
    #[must_use]
    pub fn line(mut self, line: Line, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.lines
            .push((line, cells.into_iter().map(point).collect()));
        self
    }

    /// Draws a [path](Line::Path) of single steps on a grid whose edges are joined. It runs out over one
    /// edge, and in over the other.
    #[must_use]
    pub fn wrapping_path(mut self, start: Pos, steps: impl IntoIterator<Item = Dir>) -> Self {
        let grid = Grid::new(self.height, self.width, ());
        let beside = |at: Pos, dir: Dir| {
            let ([row, col], (down, right)) = (point(at), Compass::from(dir).offset());
            [row.strict_add_signed(down), col.strict_add_signed(right)]
        };
        let (mut at, mut stretch) = (start, vec![point(start)]);
        for dir in steps {
            let next = grid.wrapped(at, dir, 1);
            if grid.step(at, dir).is_none() {
                stretch.push(beside(at, dir));
                self.lines.push((Line::Path, stretch));
                stretch = vec![beside(next, dir.opposite())];
            }
            stretch.push(point(next));
            at = next;
        }
        self.lines.push((Line::Path, stretch));
        self
    }

    /// Says which `rulers` it has, where its rows or columns are not the problem's.
    #[must_use]
    pub fn rulers(self, rulers: Rulers) -> Self {
        Self { rulers, ..self }
    }

    /// Draws the end of a straight move on a grid whose edges are joined: from where it started, or from
    /// where it last came in.
    #[must_use]
    pub fn arrival(self, from: Pos, to: Pos, dir: Compass) -> Self {
        let grid = Grid::new(self.height, self.width, ());
        match grid.ray(to, dir.turned(4)).find_or_last(|&pos| pos == from) {
            Some(start) if from != to => self.line(Line::Path, [start, to]),
            _ => self,
        }
    }

    /// Draws the [border](Line::Border) of a rectangle that has at least one cell.
    #[must_use]
    pub fn border(
        self,
        Rect {
            top_left,
            height,
            width,
        }: Rect,
    ) -> Self {
        let last = Pos::new(top_left.row + height - 1, top_left.col + width - 1);
        self.line(Line::Border, [top_left, last])
    }

    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.width).map(move |col| (self.cell)(Pos::new(row, col)))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|row| self.row(row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::replay::Style;

    #[test]
    fn a_wrapping_path_is_cut_at_each_edge_that_it_crosses() {
        let drawn = |start, steps: &[Dir]| {
            let panel = Panel::new("", 4, 5, |_| Cell::new(Style::Empty, 0));
            let lines = panel.wrapping_path(start, steps.iter().copied()).lines;
            lines.into_iter().map(|(_, points)| points).collect_vec()
        };
        assert_eq!(
            drawn(Pos::new(1, 3), &[Dir::Right; 3]),
            [[[2, 4], [2, 5], [2, 6]], [[2, 0], [2, 1], [2, 2]]]
        );
        assert_eq!(
            drawn(Pos::new(0, 1), &[Dir::Up, Dir::Right]),
            [vec![[1, 2], [0, 2]], vec![[5, 2], [4, 2], [4, 3]]]
        );
    }
}
