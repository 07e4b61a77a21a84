//! The blocks, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError};

pub(crate) const MAX_SIDE: usize = 100;
pub(crate) const EMPTY: i8 = -2;
pub(crate) const BLACK: i8 = -1;
pub(crate) const RAINBOW: i8 = 0;

/// A square that is full of black blocks, rainbow blocks and blocks of the colours 1 to M.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) colours: i8,
    pub(crate) blocks: Grid<i8>,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M");
        let side = text.number(Self::side, Field::new("N", 1..=20).or(1..=MAX_SIDE))?;
        let colours = text.number(|input| input.colours, Field::new("M", 1..=5).or(1..=100))?;
        let block = Field::new(either("the block", "블록"), BLACK..=colours);
        Ok(Self {
            colours,
            blocks: text.grid(|input| &input.blocks, side, side, block)?,
        })
    }

    fn side(&self) -> usize {
        self.blocks.height()
    }
}
