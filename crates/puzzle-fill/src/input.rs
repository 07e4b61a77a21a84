//! The two grids, from text and back.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridkit::cli::within;
use gridkit::lang::either;
use gridkit::tr;
use gridkit::{Grid, InputError, Regions};
use itertools::Itertools;

use crate::paste;

pub(crate) const JUDGED_SIDES: RangeInclusive<usize> = 3..=50;
pub(crate) const JUDGED_CELLS: RangeInclusive<usize> = 1..=6;

/// The board and the table: two rectangles of any sizes, in which `true` stands for 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) board: Grid<bool>,
    pub(crate) table: Grid<bool>,
}

impl Input {
    pub(crate) fn holes(&self) -> Regions {
        self.board.regions(|&cell| !cell)
    }

    pub(crate) fn pieces(&self) -> Regions {
        self.table.regions(|&cell| cell)
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        let Self { board, table } = self;
        let side = board.height();
        if [board.width(), table.height(), table.width()] != [side; 3] {
            return Err(tr!(
                "game_board is {} x {} and table is {} x {}, but they must be squares of one size",
                "game_board {} x {}, table {} x {}: 두 격자는 크기가 같은 정사각형이어야 합니다",
                board.height(),
                board.width(),
                table.height(),
                table.width()
            ));
        }
        within(either("the side", "한 변"), side, JUDGED_SIDES)?;
        for (noun, regions) in [
            (either("hole", "빈 공간"), self.holes()),
            (either("piece", "조각"), self.pieces()),
        ] {
            if regions.is_empty() {
                return Err(tr!(
                    "there must be at least one {noun}",
                    "{noun}이 하나 이상 있어야 합니다"
                ));
            }
            for region in regions.iter() {
                let first = region.cells().next().unwrap_or_default();
                within(
                    tr!(
                        "the size of the {noun} at {first}",
                        "{first} 칸에 있는 {noun}의 크기"
                    ),
                    region.size(),
                    JUDGED_CELLS,
                )?;
            }
        }
        Ok(())
    }
}

impl FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        paste::board_and_table(text).map(|(board, table)| Self { board, table })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [&self.board, &self.table].into_iter().try_for_each(|grid| {
            let rows = grid
                .rows()
                .map(|row| row.iter().map(|&cell| u8::from(cell)).format(","));
            writeln!(f, "[[{}]]", rows.format("],["))
        })
    }
}
