//! The map of the laboratory, from text and back.

use gridkit::cli::{Field, Fields, Format, within};
use gridkit::lang::either;
use gridkit::{Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 8;
pub(crate) const MOST_VIRUSES: usize = 10;
pub(crate) const NEW_WALLS: usize = 3;

pub(crate) const EMPTY: u8 = 0;
pub(crate) const WALL: u8 = 1;
pub(crate) const VIRUS: u8 = 2;

/// A map of at most 8 × 8 cells, with room for the three new walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) cells: Grid<u8>,
}

impl Input {
    /// In reading order.
    pub(crate) fn cells_with(&self, content: u8) -> impl Iterator<Item = Pos> {
        self.cells.find_all(move |&cell| cell == content)
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = |name| Field::new(name, 3..=MAX_SIDE).or(1..=MAX_SIDE);
        text.line("N M");
        let height = text.number(|input| input.cells.height(), side("N"))?;
        let width = text.number(|input| input.cells.width(), side("M"))?;
        let content = Field::new(either("the cell", "값"), EMPTY..=VIRUS);
        let input = Self {
            cells: text.grid(|input| &input.cells, height, width, content)?,
        };
        let empty = input.cells_with(EMPTY).count();
        if empty < NEW_WALLS {
            let why = tr!("the new walls need 3 empty cells, but this map has {empty}"
                "벽을 세우려면 빈칸이 3개 필요한데 이 지도에는 {empty}개 있습니다");
            return Err(text.error_at(0, why));
        }
        Ok(input)
    }

    fn side(&self) -> usize {
        self.cells.height().max(self.cells.width())
    }

    fn other_constraints(&self) -> Result<(), String> {
        within(
            either("the number of viruses", "바이러스의 개수"),
            self.cells_with(VIRUS).count(),
            2..=MOST_VIRUSES,
        )
    }
}
