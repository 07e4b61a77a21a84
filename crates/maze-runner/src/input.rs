//! The walls, the runners and the exit, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 20;
pub(crate) const STRONGEST: u8 = 9;

/// A square maze, who is in it, and for how long they may run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// The strength of each wall, and 0 for an empty cell.
    pub(crate) walls: Grid<u8>,
    /// At least one. Each is on an empty cell, and none on the exit.
    pub(crate) runners: Vec<Pos>,
    /// An empty cell.
    pub(crate) exit: Pos,
    pub(crate) rounds: usize,
}

impl Input {
    /// The same game with another K.
    pub(crate) fn with_rounds(&self, rounds: usize) -> Self {
        Self {
            rounds,
            ..self.clone()
        }
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M K");
        let side = text.number(Self::side, Field::new("N", 4..=10).or(2..=MAX_SIDE))?;
        let count = text.number(
            |input| input.runners.len(),
            Field::new("M", 1..=10).or(1..=100),
        )?;
        let rounds = text.number(|input| input.rounds, Field::new("K", 1..=100).or(0..=1000))?;
        let strength = Field::new(either("the strength", "내구도"), 0..=STRONGEST);
        let walls = text.grid(|input| &input.walls, side, side, strength)?;
        let runners = runners(text, count, &walls)?;
        let exit = exit(text, &walls, &runners)?;
        Ok(Self {
            walls,
            runners,
            exit,
            rounds,
        })
    }

    fn side(&self) -> usize {
        self.walls.height()
    }
}

fn runners(
    text: &mut Fields<'_, Input>,
    count: usize,
    walls: &Grid<u8>,
) -> Result<Vec<Pos>, InputError> {
    let names = [either("the row", "행"), either("the column", "열")];
    let lines = text.records(
        |input| input.runners.iter().copied().map(Pos::one_based),
        count,
        either("runner", "참가자"),
        names.map(|name| Field::new(name, 1..=walls.height())),
    )?;
    let runners: Vec<Pos> = lines.into_iter().map(Pos::from_one_based).collect();
    if let Some(index) = runners.iter().position(|&at| walls[at] > 0) {
        let (number, at) = (index + 1, runners[index]);
        let message = tr!("runner {number} starts on {at}, which is a wall"
            "{number}번 참가자가 벽이 있는 {at} 칸에서 시작합니다");
        return Err(text.error_at(2 * index, message));
    }
    Ok(runners)
}

fn exit(
    text: &mut Fields<'_, Input>,
    walls: &Grid<u8>,
    runners: &[Pos],
) -> Result<Pos, InputError> {
    let [row, col] = [
        either("the exit's row", "출구의 행"),
        either("the exit's column", "출구의 열"),
    ]
    .map(|name| Field::new(name, 1..=walls.height()));
    let row = text.line("r c").number(|input| input.exit.row + 1, row)?;
    let col = text.number(|input| input.exit.col + 1, col)?;
    let exit = Pos::from_one_based([row, col]);
    if walls[exit] > 0 {
        let message =
            tr!("the exit is on {exit}, which is a wall" "출구가 있어야 할 {exit} 칸이 벽입니다");
        return Err(text.error_at(0, message));
    }
    if let Some(index) = runners.iter().position(|&at| at == exit) {
        let message = tr!("the exit is on {exit}, where runner {} starts"
            "출구가 {}번 참가자의 시작 위치인 {exit} 칸에 있습니다", index + 1);
        return Err(text.error_at(0, message));
    }
    Ok(exit)
}
