//! Lays shapes on a square so that no two share an edge.

use gridkit::{Grid, Pos, Shape};
use itertools::Itertools;

use crate::input::Input;

pub(crate) struct Canvas {
    taken: Grid<bool>,
}

impl Canvas {
    pub(crate) fn new(side: usize) -> Self {
        Self {
            taken: Grid::new(side, side, false),
        }
    }

    /// All of `shapes`, each at the first place that has room, if there is room for all.
    pub(crate) fn packed(side: usize, shapes: impl IntoIterator<Item = Shape>) -> Option<Self> {
        let mut canvas = Self::new(side);
        let all_fit = shapes.into_iter().all(|shape| {
            let cells = shape.cells().collect_vec();
            canvas.places().any(|place| canvas.lay(&cells, place))
        });
        all_fit.then_some(canvas)
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Pos> + use<> {
        self.taken.positions()
    }

    /// Lays the `cells` of a shape with their first on `place`, and says whether there was room.
    pub(crate) fn lay(&mut self, cells: &[Pos], place: Pos) -> bool {
        let Some(left) = place.col.checked_sub(cells[0].col) else {
            return false;
        };
        let moved = cells
            .iter()
            .map(|cell| Pos::new(place.row + cell.row, left + cell.col));
        let has_room = moved.clone().all(|pos| {
            self.taken.get(pos) == Some(&false)
                && !self.taken.neighbours(pos).any(|next| self.taken[next])
        });
        if has_room {
            moved.for_each(|pos| self.taken[pos] = true);
        }
        has_room
    }

    /// The input that has these shapes as its holes.
    pub(crate) fn with_pieces(self, pieces: Self) -> Input {
        Input {
            board: self.taken.map(|&hole| !hole),
            table: pieces.taken,
        }
    }
}
