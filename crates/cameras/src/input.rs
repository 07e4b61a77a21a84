//! The map of the office, from text and back.

use gridkit::cli::{Field, Fields, Format, within};
use gridkit::lang::either;
use gridkit::{Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 8;
pub(crate) const MOST_CAMERAS: usize = 8;
/// Each further camera can make four times as many choices, and these make a million.
const MOST_CAMERAS_SOLVED: usize = 10;

pub(crate) const OPEN: u8 = 0;
pub(crate) const WALL: u8 = 6;

/// Any other number is a camera's kind.
pub(crate) fn is_camera(content: u8) -> bool {
    content != OPEN && content != WALL
}

/// A map of at most 8 × 8 cells, with at most 10 cameras.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) cells: Grid<u8>,
}

impl Input {
    /// In reading order.
    pub(crate) fn cameras(&self) -> impl Iterator<Item = Pos> {
        self.cells.find_all(|&cell| is_camera(cell))
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = |name| Field::new(name, 1..=MAX_SIDE);
        text.line("N M");
        let height = text.number(|input| input.cells.height(), side("N"))?;
        let width = text.number(|input| input.cells.width(), side("M"))?;
        let content = Field::new(either("the cell", "값"), OPEN..=WALL);
        let input = Self {
            cells: text.grid(|input| &input.cells, height, width, content)?,
        };
        if let Some(at) = input.cameras().nth(MOST_CAMERAS_SOLVED) {
            let cameras = input.cameras().count();
            let why = tr!("this map has {cameras} cameras, but the solver takes at most {MOST_CAMERAS_SOLVED} (the judge's limit is {MOST_CAMERAS})"
                "CCTV는 {MOST_CAMERAS_SOLVED}대까지만 풀 수 있는데 이 지도에는 {cameras}대 있습니다 (문제의 제한은 {MOST_CAMERAS}대)");
            return Err(text.error_at(at.row * width + at.col, why));
        }
        Ok(input)
    }

    fn side(&self) -> usize {
        self.cells.height().max(self.cells.width())
    }

    fn other_constraints(&self) -> Result<(), String> {
        within(
            either("the number of cameras", "CCTV의 개수"),
            self.cameras().count(),
            0..=MOST_CAMERAS,
        )
    }
}
