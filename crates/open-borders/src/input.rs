//! The countries, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError};

pub(crate) const JUDGED_SIDE: usize = 50;
pub(crate) const MAX_SIDE: usize = 100;
pub(crate) const MAX_POPULATION: u32 = 100;

/// A square of countries, and the differences at which a border opens.
///
/// Every game ends. As L is at least 1, the members of a union are never all equal, so each day
/// lowers the sum of the squares of the populations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) populations: Grid<u32>,
    /// L.
    pub(crate) low: u32,
    /// R.
    pub(crate) high: u32,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N L R");
        let side = Field::new("N", 1..=JUDGED_SIDE).or(1..=MAX_SIDE);
        let side = text.number(Self::side, side)?;
        // With L = 0, a border between equal neighbours would open every day for ever.
        let low = text.number(|input| input.low, Field::new("L", 1..=MAX_POPULATION))?;
        let high = text.number(|input| input.high, Field::new("R", low..=MAX_POPULATION))?;
        let population = Field::new(either("the population", "인구"), 0..=MAX_POPULATION);
        Ok(Self {
            populations: text.grid(|input| &input.populations, side, side, population)?,
            low,
            high,
        })
    }

    fn side(&self) -> usize {
        self.populations.height()
    }
}
