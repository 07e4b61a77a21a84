//! The maze, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::{Grid, InputError, Pos};

pub(crate) const MAX_SIDE: usize = 200;
pub(crate) const START: Pos = Pos::new(0, 0);
pub(crate) const OPEN: u8 = 0;

/// A square maze whose start and goal are open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) maze: Grid<u8>,
}

impl Input {
    pub(crate) fn goal(&self) -> Pos {
        Pos::new(self.side() - 1, self.side() - 1)
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = text.line("N").number(Self::side, Field::new("N", 2..=20).or(1..=MAX_SIDE))?;
        let maze = text.grid(|it| &it.maze, side, side, Field::new("the cell", 0..=1))?;
        match [0, side * side - 1].into_iter().find(|&index| maze.cells()[index] != OPEN) {
            Some(index) => Err(text.error_at(index, "the start and the goal must be open")),
            None => Ok(Self { maze }),
        }
    }

    fn side(&self) -> usize {
        self.maze.height()
    }
}
