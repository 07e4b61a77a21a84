//! The room, from text and back.

use gridkit::cli::{Field, Fields, Format, within};
use gridkit::lang::either;
use gridkit::{Grid, InputError, Pos, tr};

pub(crate) const LEAST_SIDE: usize = 6;
pub(crate) const JUDGED_SIDE: usize = 50;
pub(crate) const MAX_SIDE: usize = 100;
pub(crate) const JUDGED_SECONDS: usize = 1000;
const MAX_SECONDS: usize = 10_000;
pub(crate) const JUDGED_DUST: u32 = 1000;
const MAX_DUST: u32 = 10_000;
/// The judge leaves at least so many rows above the purifier, and below it.
pub(crate) const MARGIN: usize = 2;
/// How the text marks the purifier's cells.
pub(crate) const PURIFIER: i32 = -1;

/// A room with a purifier that has at least one row above it and one below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// The purifier's cells hold 0.
    pub(crate) dust: Grid<u32>,
    /// The row of the purifier's upper cell.
    pub(crate) purifier_row: usize,
    /// T.
    pub(crate) seconds: usize,
}

gridkit::from_str_and_display!(Input);

impl Input {
    /// A room with the `amount` on each cell but the purifier's.
    pub(crate) fn from_fn(
        [height, width]: [usize; 2],
        purifier_row: usize,
        seconds: usize,
        mut amount: impl FnMut(Pos) -> u32,
    ) -> Self {
        let cell = |at| match is_purifier(at, purifier_row) {
            true => 0,
            false => amount(at),
        };
        Self {
            dust: Grid::from_fn(height, width, cell),
            purifier_row,
            seconds,
        }
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.dust.height(), self.dust.width()]
    }
}

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("R C T");
        let side = |name, least| Field::new(name, LEAST_SIDE..=JUDGED_SIDE).or(least..=MAX_SIDE);
        let height = text.number(|input| input.dust.height(), side("R", 4))?;
        let width = text.number(|input| input.dust.width(), side("C", 2))?;
        let seconds = Field::new("T", 1..=JUDGED_SECONDS).or(0..=MAX_SECONDS);
        let seconds = text.number(|input| input.seconds, seconds)?;
        let number = Field::new(either("the number", "값"), PURIFIER..=JUDGED_DUST as i32)
            .or(PURIFIER..=MAX_DUST as i32);
        let own = |input: &Self| as_written(&input.dust, input.purifier_row);
        let written = text.grid(own, height, width, number)?;
        let purifier_row = find_purifier(&written)
            .map_err(|(at, why)| text.error_at(at.row * width + at.col, why))?;
        Ok(Self {
            dust: written.map(|&number| number.max(0) as u32),
            purifier_row,
            seconds,
        })
    }

    fn side(&self) -> usize {
        self.dust.height().max(self.dust.width())
    }

    fn other_constraints(&self) -> Result<(), String> {
        within(
            either("the purifier's upper row", "공기청정기 두 칸 중 위 칸의 행"),
            self.purifier_row + 1,
            MARGIN + 1..=self.dust.height() - MARGIN - 1,
        )
    }
}

pub(crate) fn is_purifier(at: Pos, purifier_row: usize) -> bool {
    at.col == 0 && (at.row == purifier_row || at.row == purifier_row + 1)
}

/// The amounts, with -1 on the purifier's cells.
pub(crate) fn as_written(dust: &Grid<u32>, purifier_row: usize) -> Grid<i32> {
    let mut written = dust.map(|&amount| amount as i32);
    for row in [purifier_row, purifier_row + 1] {
        written[Pos::new(row, 0)] = PURIFIER;
    }
    written
}

/// The row of its upper cell, or else the cell that is wrong, and why.
fn find_purifier(written: &Grid<i32>) -> Result<usize, (Pos, String)> {
    let mut marks = written.find_all(|&number| number == PURIFIER);
    let Some(upper) = marks.next() else {
        let last = Pos::new(written.height() - 1, written.width() - 1);
        let why =
            tr!("the grid ends without the purifier, two -1s" "격자에 공기청정기(-1)가 없습니다");
        return Err((last, why));
    };
    if upper.col != 0 || upper.row == 0 || upper.row + 2 >= written.height() {
        let why = tr!("the purifier stands in the first column, with a row above it and a row below"
            "공기청정기(-1)는 첫 번째 열에 있어야 하고, 그 위와 아래에 행이 더 있어야 합니다");
        return Err((upper, why));
    }
    let lower = Pos::new(upper.row + 1, 0);
    let wrong = match written[lower] {
        PURIFIER => marks.find(|&at| at != lower),
        _ => Some(lower),
    };
    let why = || {
        tr!("the purifier is exactly two -1s, one above the other"
            "공기청정기(-1)는 위아래로 붙은 두 칸이어야 합니다")
    };
    wrong.map_or(Ok(upper.row), |at| Err((at, why())))
}
