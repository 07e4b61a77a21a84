//! The input, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::{Grid, InputError};

/// A square of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) cells: Grid<u32>,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = text.line("N").number(Self::side, Field::new("N", 1..=20))?;
        let cell = Field::new("the cell", 0..=9);
        let cells = text.grid(|input| &input.cells, side, side, cell)?;
        Ok(Self { cells })
    }

    fn side(&self) -> usize {
        self.cells.height()
    }
}
