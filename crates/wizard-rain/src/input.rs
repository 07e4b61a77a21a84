//! The water and the orders, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Compass, Grid, InputError};

pub(crate) const MAX_SIDE: usize = 300;

/// A square of water, and the orders for the clouds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// A cell gains at most 5 in an order, so that a `u16` always holds it.
    pub(crate) water: Grid<u16>,
    /// As written.
    pub(crate) lines: Vec<[usize; 2]>,
}

/// Where all clouds move.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub(crate) dir: Compass,
    pub(crate) steps: usize,
}

impl Input {
    pub(crate) fn orders(&self) -> impl Iterator<Item = Order> {
        self.lines.iter().map(|&[dir, steps]| Order {
            dir: Compass::Left.turned(dir as isize - 1),
            steps,
        })
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M");
        let side = text.number(Self::side, Field::new("N", 2..=50).or(2..=MAX_SIDE))?;
        let count = text.number(
            |input| input.lines.len(),
            Field::new("M", 1..=100).or(0..=2000),
        )?;
        let amount = Field::new(either("the water", "물의 양"), 0..=100).or(0..=10_000);
        let water = text.grid(|input| &input.water, side, side, amount)?;
        let fields = [
            Field::new("d", 1..=8),
            Field::new("s", 1..=50).or(0..=1_000_000),
        ];
        Ok(Self {
            water,
            lines: text.records(|input| &input.lines, count, either("order", "명령"), fields)?,
        })
    }

    fn side(&self) -> usize {
        self.water.height()
    }
}
