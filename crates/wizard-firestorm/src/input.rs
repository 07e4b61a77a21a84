//! The ice and the casts, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError};

/// A `u16` can number the cells.
pub(crate) const MAX_EXPONENT: usize = 8;
pub(crate) const MAX_JUDGED_EXPONENT: usize = 6;

/// A square of ice whose side is 2^N, and levels up to N.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) ice: Grid<u8>,
    pub(crate) levels: Vec<u8>,
}

impl Input {
    pub(crate) fn with_first_casts(&self, count: usize) -> Self {
        let mut shorter = self.clone();
        shorter.levels.truncate(count);
        shorter
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N Q");
        let exponent = text.number(
            |input| input.side().ilog2(),
            Field::new("N", 2..=MAX_JUDGED_EXPONENT).or(1..=MAX_EXPONENT),
        )?;
        let count = text.number(
            |input| input.levels.len(),
            Field::new("Q", 1..=1000).or(1..=5000),
        )?;
        let amount = Field::new(either("the ice", "얼음의 양"), 0..=100).or(0..=u8::MAX);
        let ice = text.grid(|input| &input.ice, 1 << exponent, 1 << exponent, amount)?;
        let levels = text.list(
            |input| &input.levels,
            count,
            Field::new(either("level", "단계"), 0..=exponent),
        )?;
        Ok(Self { ice, levels })
    }

    fn side(&self) -> usize {
        self.ice.height()
    }
}
