//! The ice and the casts, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError};

/// A `u16` can number the cells.
pub(crate) const MAX_EXPONENT: usize = 8;

/// A square of ice whose side is 2^N, and levels up to N.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) ice: Grid<u8>,
    pub(crate) levels: Vec<u8>,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N Q");
        let top = text.number(
            |it| it.side().ilog2(),
            Field::new("N", 2..=6).or(1..=MAX_EXPONENT),
        )?;
        let count = text.number(|it| it.levels.len(), Field::new("Q", 1..=1000).or(1..=5000))?;
        let amount = Field::new(either("the ice", "얼음의 양"), 0..=100).or(0..=u8::MAX);
        let ice = text.grid(|it| &it.ice, 1 << top, 1 << top, amount)?;
        let levels = text.list(
            |it| &it.levels,
            count,
            Field::new(either("level", "단계"), 0..=top),
        )?;
        Ok(Self { ice, levels })
    }

    fn side(&self) -> usize {
        self.ice.height()
    }
}
