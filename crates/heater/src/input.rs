//! The house, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, Grid, InputError, Pos};

/// The solver keeps a row or a column in the bits of one number.
pub(crate) const MAX_SIDE: usize = 64;
pub(crate) const JUDGED_TARGET: i32 = 1000;
pub(crate) const MAX_ROUNDS: usize = 100;

pub(crate) const EMPTY: u8 = 0;
pub(crate) const WATCHED: u8 = 5;
/// Of the heaters 1 to 4.
pub(crate) const FACINGS: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Up, Dir::Down];
/// Of the walls with t = 0 and t = 1.
pub(crate) const WALL_SIDES: [Dir; 2] = [Dir::Up, Dir::Right];

/// A house with a heater and a watched cell. Each heater has a cell in front of it, and no wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// As written: [`EMPTY`], a heater's number, or [`WATCHED`].
    pub(crate) cells: Grid<u8>,
    /// K, which every watched cell must reach.
    pub(crate) target: i32,
    pub(crate) walls: Vec<Wall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heater {
    pub(crate) at: Pos,
    pub(crate) facing: Dir,
}

/// It stands on the top or the right `side` of the cell `at`, and parts that from the cell `beyond`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wall {
    pub(crate) at: Pos,
    pub(crate) side: Dir,
    pub(crate) beyond: Pos,
}

impl Wall {
    /// Fails with the reason why no wall may stand there.
    pub(crate) fn new(cells: &Grid<u8>, at: Pos, side: Dir) -> Result<Self, &'static str> {
        let beyond = cells.step(at, side).ok_or(either(
            "a wall must stand between two cells of the grid",
            "벽은 격자 안의 두 칸 사이에 있어야 합니다",
        ))?;
        if facing(cells[at]) == Some(side) || facing(cells[beyond]) == Some(side.opposite()) {
            return Err(either(
                "no wall may stand between a heater and the cell in front of it",
                "온풍기와 그 바로 앞 칸 사이에는 벽이 있을 수 없습니다",
            ));
        }
        Ok(Self { at, side, beyond })
    }

    fn record(&self) -> [usize; 3] {
        let t = usize::from(self.side == Dir::Right);
        [self.at.row + 1, self.at.col + 1, t]
    }
}

/// The way that the heater with this number faces, if it is one.
pub(crate) fn facing(cell: u8) -> Option<Dir> {
    FACINGS.get(usize::from(cell).checked_sub(1)?).copied()
}

pub(crate) fn faces_outside(cells: &Grid<u8>, at: Pos) -> bool {
    facing(cells[at]).is_some_and(|dir| cells.step(at, dir).is_none())
}

impl Input {
    /// In reading order.
    pub(crate) fn heaters(&self) -> impl Iterator<Item = Heater> {
        let heater = |(at, &cell)| facing(cell).map(|facing| Heater { at, facing });
        self.cells.iter().filter_map(heater)
    }

    /// In reading order.
    pub(crate) fn watched(&self) -> impl Iterator<Item = Pos> {
        self.cells.find_all(|&cell| cell == WATCHED)
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = |name| Field::new(name, 2..=20).or(1..=MAX_SIDE);
        text.line("R C K");
        let height = text.number(|input| input.cells.height(), side("R"))?;
        let width = text.number(|input| input.cells.width(), side("C"))?;
        let target = text.number(
            |input| input.target,
            Field::new("K", 1..=JUDGED_TARGET).or(1..=1_000_000),
        )?;
        let cells = read_cells(text, height, width)?;
        let walls = read_walls(text, &cells)?;
        Ok(Self {
            cells,
            target,
            walls,
        })
    }

    fn side(&self) -> usize {
        self.cells.height().max(self.cells.width())
    }
}

fn read_cells(
    text: &mut Fields<'_, Input>,
    height: usize,
    width: usize,
) -> Result<Grid<u8>, InputError> {
    let number = Field::new(either("the number", "값"), EMPTY..=WATCHED);
    let cells = text.grid(|input| &input.cells, height, width, number)?;
    if let Some(index) = cells.positions().position(|at| faces_outside(&cells, at)) {
        let why = either(
            "this heater faces out of the grid",
            "이 온풍기는 격자 밖을 향하고 있습니다",
        );
        return Err(text.error_at(index, why));
    }
    let missing = if cells.find(|&cell| facing(cell).is_some()).is_none() {
        either(
            "the grid ends without a heater, a number from 1 to 4",
            "격자에 온풍기(1~4)가 없습니다",
        )
    } else if !cells.cells().contains(&WATCHED) {
        either(
            "the grid ends without a watched cell, a 5",
            "격자에 조사하는 칸(5)이 없습니다",
        )
    } else {
        return Ok(cells);
    };
    Err(text.error_at(height * width - 1, missing))
}

fn read_walls(text: &mut Fields<'_, Input>, cells: &Grid<u8>) -> Result<Vec<Wall>, InputError> {
    let area = cells.cells().len();
    let count = text.line("W").number(
        |input| input.walls.len(),
        Field::new("W", 0..=area).or(0..=2 * area),
    )?;
    let records = text.records(
        |input| input.walls.iter().map(Wall::record),
        count,
        either("wall", "벽"),
        [
            Field::new("r", 1..=cells.height()),
            Field::new("c", 1..=cells.width()),
            Field::new("t", 0..=1),
        ],
    )?;
    let (mut walls, mut is_given) = (Vec::new(), cells.map(|_| [false; 2]));
    for (index, [row, col, t]) in records.into_iter().enumerate() {
        let refuse = |why| text.error_at(3 * index, why);
        let at = Pos::from_one_based([row, col]);
        if std::mem::replace(&mut is_given[at][t], true) {
            return Err(refuse(either(
                "this wall is given twice",
                "같은 벽이 두 번 주어졌습니다",
            )));
        }
        walls.push(Wall::new(cells, at, WALL_SIDES[t]).map_err(refuse)?);
    }
    Ok(walls)
}
