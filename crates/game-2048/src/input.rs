//! The board, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError, tr};

pub(crate) const MAX_SIDE: usize = 20;
pub(crate) const MAX_TILE: u32 = 1024;
pub(crate) const SOLVER_MAX_SIDE: usize = 50;
const SOLVER_MAX_TILE: u32 = 1 << 20;

pub(crate) const MOVES: usize = 5;
pub(crate) const EMPTY: u32 = 0;

/// A square board, each of whose cells is empty or holds a power of two from 2 up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) tiles: Grid<u32>,
}

impl Input {
    pub(crate) fn largest(&self) -> u32 {
        self.tiles.cells().iter().copied().max().unwrap_or(EMPTY)
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = Field::new("N", 1..=MAX_SIDE).or(1..=SOLVER_MAX_SIDE);
        let side = text.line("N").number(Self::side, side)?;
        let tile =
            Field::new(either("the tile", "값"), EMPTY..=MAX_TILE).or(EMPTY..=SOLVER_MAX_TILE);
        let tiles = text.grid(|input| &input.tiles, side, side, tile)?;
        if let Some(at) = tiles.find(|&tile| tile == 1 || tile.count_ones() > 1) {
            let why = tr!("the tile at {at} is {}, but must be 0 or one of 2, 4, 8 and so on"
                "{at} 칸의 값: 0이거나 2, 4, 8 같은 2의 거듭제곱이어야 하는데 {}입니다", tiles[at]);
            return Err(text.error_at(at.row * side + at.col, why));
        }
        Ok(Self { tiles })
    }

    fn side(&self) -> usize {
        self.tiles.height()
    }

    fn other_constraints(&self) -> Result<(), String> {
        match self.largest() {
            EMPTY => Err(tr!("the board has no tile, but must have at least one"
                "블록이 하나 이상 있어야 하는데 보드가 비어 있습니다")),
            _ => Ok(()),
        }
    }
}
