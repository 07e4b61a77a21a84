//! The town, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError, Pos, tr};

pub(crate) const LEAST_JUDGED_SIDE: usize = 4;
pub(crate) const MOST_JUDGED_WARRIORS: usize = 300;
pub(crate) const MAX_SIDE: usize = 64;
const MAX_WARRIORS: usize = 600;

pub(crate) const ROAD: u8 = 0;
pub(crate) const NO_ROAD: u8 = 1;

/// A square town, whose home and park are different road cells, and the warriors in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) home: Pos,
    pub(crate) park: Pos,
    pub(crate) warriors: Vec<Pos>,
    /// `ROAD` or `NO_ROAD`.
    pub(crate) map: Grid<u8>,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M");
        let side = text.number(
            Self::side,
            Field::new("N", LEAST_JUDGED_SIDE..=50).or(2..=MAX_SIDE),
        )?;
        let count = text.number(
            |input| input.warriors.len(),
            Field::new("M", 0..=MOST_JUDGED_WARRIORS).or(0..=MAX_WARRIORS),
        )?;
        let coordinate = |english, korean| Field::new(either(english, korean), 0..=side - 1);

        text.line(either("row column row column", "행 열 행 열"));
        let home = Pos::new(
            text.number(
                |input| input.home.row,
                coordinate("the home's row", "집의 행"),
            )?,
            text.number(
                |input| input.home.col,
                coordinate("the home's column", "집의 열"),
            )?,
        );
        let park = Pos::new(
            text.number(
                |input| input.park.row,
                coordinate("the park's row", "공원의 행"),
            )?,
            text.number(
                |input| input.park.col,
                coordinate("the park's column", "공원의 열"),
            )?,
        );
        if home == park {
            let why = either(
                "the home and the park are on the same cell",
                "집과 공원이 같은 칸에 있습니다",
            );
            return Err(text.error_at(2, why));
        }

        let warriors = text.records_on_one_line(
            |input| input.warriors.iter().map(|at| [at.row, at.col]),
            count,
            either("warrior", "전사"),
            [coordinate("the row", "행"), coordinate("the column", "열")],
        )?;
        let warriors = warriors
            .iter()
            .map(|&[row, col]| Pos::new(row, col))
            .collect();

        let cell = Field::new(either("the number", "값"), ROAD..=NO_ROAD);
        let map = text.grid(|input| &input.map, side, side, cell)?;
        for (at, place) in [(home, either("home", "집")), (park, either("park", "공원"))] {
            if map[at] != ROAD {
                let why = tr!("the {place}, given as `{} {}`, must be on a road, which is 0"
                    "{place}의 위치인 `{} {}` 칸은 도로(0)여야 합니다", at.row, at.col);
                return Err(text.error_at(at.row * side + at.col, why));
            }
        }
        Ok(Self {
            home,
            park,
            warriors,
            map,
        })
    }

    fn side(&self) -> usize {
        self.map.height()
    }

    fn other_constraints(&self) -> Result<(), String> {
        match self.warriors.iter().position(|&at| at == self.home) {
            Some(index) => Err(tr!("warrior {} starts at the home"
                "{}번 전사가 메두사의 집에서 시작합니다", index + 1)),
            None => Ok(()),
        }
    }
}
