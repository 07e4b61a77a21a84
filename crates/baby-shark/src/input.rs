//! The sea, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 100;
pub(crate) const SHARK: u32 = 9;

/// A square sea with one shark in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// As written: 0 for water, the size of a fish, or [`SHARK`].
    pub(crate) sea: Grid<u32>,
    pub(crate) start: Pos,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = text
            .line("N")
            .number(Self::side, Field::new("N", 2..=20).or(1..=MAX_SIDE))?;
        let sea = text.grid(
            |input| &input.sea,
            side,
            side,
            Field::new(either("the number", "값"), 0..=9),
        )?;
        let mut start = None;
        for (index, pos) in sea.positions().enumerate().filter(|&(_, pos)| sea[pos] > 6) {
            if sea[pos] != SHARK || start.replace(pos).is_some() {
                let why = tr!("a fish has a size from 1 to 6, and there is only one shark, the 9"
                    "물고기의 크기는 1~6이고, 상어(9)는 한 마리뿐이어야 합니다");
                return Err(text.error_at(index, why));
            }
        }
        let none = either(
            "the grid ends without the shark, a 9",
            "격자에 상어(9)가 없습니다",
        );
        Ok(Self {
            start: start.ok_or_else(|| text.error_at(side * side - 1, none))?,
            sea,
        })
    }

    fn side(&self) -> usize {
        self.sea.height()
    }
}
