//! What is on each cell, in a form that costs nothing to copy.

use gridkit::{Grid, Pos};

use crate::cell_set::CellSet;
use crate::input::{EMPTY, Input, VIRUS, WALL};

/// A cell that is in neither set is a wall.
#[derive(Clone, Copy)]
pub(crate) struct Floor {
    pub(crate) height: usize,
    pub(crate) width: usize,
    pub(crate) empty: CellSet,
    pub(crate) viruses: CellSet,
}

impl Floor {
    pub(crate) fn of(input: &Input) -> Self {
        Self {
            height: input.cells.height(),
            width: input.cells.width(),
            empty: input.cells_with(EMPTY).collect(),
            viruses: input.cells_with(VIRUS).collect(),
        }
    }

    pub(crate) fn put_wall(&mut self, at: Pos) {
        let wall = CellSet::only(at);
        self.empty = self.empty.without(wall);
        self.viruses = self.viruses.without(wall);
    }

    pub(crate) fn remove_wall(&mut self, at: Pos) {
        self.empty = self.empty.with(CellSet::only(at));
    }

    pub(crate) fn infect(&mut self, cells: CellSet) {
        self.empty = self.empty.without(cells);
        self.viruses = self.viruses.with(cells);
    }

    /// As the input writes it.
    pub(crate) fn content(&self, at: Pos) -> u8 {
        if self.empty.contains(at) {
            EMPTY
        } else if self.viruses.contains(at) {
            VIRUS
        } else {
            WALL
        }
    }

    pub(crate) fn grid(&self) -> Grid<u8> {
        Grid::from_fn(self.height, self.width, |at| self.content(at))
    }
}
