//! The map, the die's first cell and the orders, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 300;
const MAX_ORDERS: usize = 10_000;

/// North is up.
pub(crate) const EAST: Dir = Dir::Right;
pub(crate) const WEST: Dir = Dir::Left;
pub(crate) const NORTH: Dir = Dir::Up;
pub(crate) const SOUTH: Dir = Dir::Down;

/// What the orders 1 to 4 mean.
const ORDERS: [Dir; 4] = [EAST, WEST, NORTH, SOUTH];

/// A map of digits, and where the die is told to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) map: Grid<u8>,
    /// A cell of the map.
    pub(crate) start: Pos,
    pub(crate) orders: Vec<Dir>,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = |name| Field::new(name, 1..=20).or(1..=MAX_SIDE);
        text.line("N M x y K");
        let height = text.number(|input| input.map.height(), side("N"))?;
        let width = text.number(|input| input.map.width(), side("M"))?;
        let row = Field::new(either("the row x", "행 x"), 0..=height - 1);
        let col = Field::new(either("the column y", "열 y"), 0..=width - 1);
        let start = Pos::new(
            text.number(|input| input.start.row, row)?,
            text.number(|input| input.start.col, col)?,
        );
        let count = Field::new("K", 1..=1000).or(0..=MAX_ORDERS);
        let count = text.number(|input| input.orders.len(), count)?;
        let digit = Field::new(either("the number", "값"), 0..=9);
        let map = text.grid(|input| &input.map, height, width, digit)?;
        let order = Field::new(either("order", "명령"), 1..=4);
        let codes: Vec<usize> = text.list(|input| input.orders.iter().map(code), count, order)?;
        let orders = codes.into_iter().map(|code| ORDERS[code - 1]).collect();
        Ok(Self { map, start, orders })
    }

    fn side(&self) -> usize {
        self.map.height().max(self.map.width())
    }

    fn other_constraints(&self) -> Result<(), String> {
        let (start, number) = (self.start, self.map[self.start]);
        if number == 0 {
            return Ok(());
        }
        Err(
            tr!("the die starts on {start}, which holds {number}, but must hold 0"
            "주사위가 처음 놓인 {start} 칸에 적힌 수: 0이어야 하는데 {number}입니다"),
        )
    }
}

/// How the input writes an order.
fn code(order: &Dir) -> usize {
    match *order {
        EAST => 1,
        WEST => 2,
        NORTH => 3,
        SOUTH => 4,
    }
}
