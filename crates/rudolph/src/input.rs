//! The starting cells and the forces, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 100;
const MAX_ROUNDS: usize = 5000;
const MAX_SANTAS: usize = 100;
const MAX_FORCE: usize = 1000;

/// A board on which Rudolph and the Santas 1 to P each have a cell of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) rounds: usize,
    /// C.
    pub(crate) rudolph_force: usize,
    /// D.
    pub(crate) santa_force: usize,
    pub(crate) rudolph: Pos,
    /// In the order of the text. The rules ignore that order, but a faulty program may not.
    pub(crate) santas: Vec<Listed>,
}

/// The line of one Santa.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    pub(crate) number: usize,
    pub(crate) at: Pos,
}

impl Input {
    /// The same game with at most so many `rounds`.
    pub(crate) fn stopped_after(&self, rounds: usize) -> Self {
        Self {
            rounds: rounds.min(self.rounds),
            ..self.clone()
        }
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M P C D");
        let side = text.number(Self::side, Field::new("N", 3..=50).or(2..=MAX_SIDE))?;
        let rounds = text.number(
            |input| input.rounds,
            Field::new("M", 1..=1000).or(0..=MAX_ROUNDS),
        )?;
        let free_cells = side * side - 1;
        let count = text.number(
            |input| input.santas.len(),
            Field::new("P", 1..=free_cells.min(30)).or(1..=free_cells.min(MAX_SANTAS)),
        )?;
        let force = |name| Field::new(name, 1..=side).or(1..=MAX_FORCE);
        let rudolph_force = text.number(|input| input.rudolph_force, force("C"))?;
        let santa_force = text.number(|input| input.santa_force, force("D"))?;

        let coordinate = |english, korean| Field::new(either(english, korean), 1..=side);
        text.line(either("row column", "행 열"));
        let row = text.number(
            |input| input.rudolph.row + 1,
            coordinate("Rudolph's row", "루돌프의 행"),
        )?;
        let col = text.number(
            |input| input.rudolph.col + 1,
            coordinate("Rudolph's column", "루돌프의 열"),
        )?;

        let written = |&Listed { number, at }: &Listed| [number, at.row + 1, at.col + 1];
        let lines = text.records(
            |input| input.santas.iter().map(written),
            count,
            either("listed Santa", "산타"),
            [
                Field::new(either("the number", "번호"), 1..=count),
                coordinate("the row", "행"),
                coordinate("the column", "열"),
            ],
        )?;
        let read = |[number, row, col]: [usize; 3]| Listed {
            number,
            at: Pos::from_one_based([row, col]),
        };
        let input = Self {
            side,
            rounds,
            rudolph_force,
            santa_force,
            rudolph: Pos::from_one_based([row, col]),
            santas: lines.into_iter().map(read).collect(),
        };
        refuse_repeats(&input, text).map(|()| input)
    }

    fn side(&self) -> usize {
        self.side
    }
}

/// No number and no cell may come twice.
fn refuse_repeats(input: &Input, text: &Fields<'_, Input>) -> Result<(), InputError> {
    for (line, &Listed { number, at }) in input.santas.iter().enumerate() {
        let earlier = &input.santas[..line];
        if earlier.iter().any(|other| other.number == number) {
            let why = tr!("Santa {number} is listed twice" "{number}번 산타가 두 번 나옵니다");
            return Err(text.error_at(3 * line, why));
        }
        if at == input.rudolph {
            let why = tr!("Santa {number} and Rudolph both start at {at}"
                "{number}번 산타와 루돌프가 둘 다 {at} 칸에서 시작합니다");
            return Err(text.error_at(3 * line + 1, why));
        }
        if let Some(other) = earlier.iter().find(|other| other.at == at) {
            let why = tr!("Santas {} and {number} both start at {at}"
                "{}번 산타와 {number}번 산타가 둘 다 {at} 칸에서 시작합니다", other.number);
            return Err(text.error_at(3 * line + 1, why));
        }
    }
    Ok(())
}
