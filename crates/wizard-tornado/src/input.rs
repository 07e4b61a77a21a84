//! The sand, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError, tr};

/// All its sand together still fits a `u32`.
pub(crate) const MAX_SIDE: usize = 1999;

/// A square of sand that has a centre.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) sand: Grid<u16>,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = text
            .line("N")
            .number(Self::side, Field::new("N", 3..=499).or(1..=MAX_SIDE))?;
        if side % 2 == 0 {
            return Err(text.error_at(0, either("N must be odd", "N은 홀수여야 합니다")));
        }
        let amount = Field::new(either("the sand", "모래의 양"), 0..=1000);
        Ok(Self {
            sand: text.grid(|input| &input.sand, side, side, amount)?,
        })
    }

    fn side(&self) -> usize {
        self.sand.height()
    }

    fn other_constraints(&self) -> Result<(), String> {
        match self.sand.cells()[self.sand.cells().len() / 2] {
            0 => Ok(()),
            _ => Err(tr!("the centre must hold no sand" "가운데 칸에는 모래가 없어야 합니다")),
        }
    }
}
