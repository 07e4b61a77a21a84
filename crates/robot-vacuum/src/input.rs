//! The room and the robot, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 200;

pub(crate) const DIRTY: u8 = 0;
pub(crate) const WALL: u8 = 1;
/// No input has this.
pub(crate) const CLEAN: u8 = 2;

/// A room with walls all round, and a robot on its floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// Each is [`DIRTY`] or a [`WALL`].
    pub(crate) cells: Grid<u8>,
    pub(crate) robot: Robot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Robot {
    pub(crate) at: Pos,
    pub(crate) facing: Dir,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = |name| Field::new(name, 3..=50).or(3..=MAX_SIDE);
        text.line("N M");
        let height = text.number(|input| input.cells.height(), side("N"))?;
        let width = text.number(|input| input.cells.width(), side("M"))?;

        text.line("r c d");
        let row = text.number(|input| input.robot.at.row, Field::new("r", 1..=height - 2))?;
        let col = text.number(|input| input.robot.at.col, Field::new("c", 1..=width - 2))?;
        let facing = text.number(
            |input| input.robot.facing.clockwise_index(),
            Field::new("d", 0..=3),
        )?;
        let robot = Robot {
            at: Pos::new(row, col),
            facing: Dir::CLOCKWISE[facing],
        };

        let cell = Field::new(either("the number", "값"), DIRTY..=WALL);
        let cells = text.grid(|input| &input.cells, height, width, cell)?;
        for (index, (at, &cell)) in cells.iter().enumerate() {
            if cell != WALL && is_on_the_edge(at, height, width) {
                let why = either(
                    "every cell on the room's edge must be a wall, 1",
                    "방의 가장자리는 모두 벽(1)이어야 합니다",
                );
                return Err(text.error_at(index, why));
            }
            if cell == WALL && at == robot.at {
                let why = tr!("the robot starts here, in row {row} and column {col} from 0, so this must be floor, 0"
                    "로봇이 시작하는 칸(0부터 세어 {row}행 {col}열)은 빈칸(0)이어야 합니다");
                return Err(text.error_at(index, why));
            }
        }
        Ok(Self { cells, robot })
    }

    fn side(&self) -> usize {
        self.cells.height().max(self.cells.width())
    }
}

impl Input {
    /// Walls on the edge, floor under the robot, and elsewhere what `is_wall` says.
    pub(crate) fn walled(
        height: usize,
        width: usize,
        robot: Robot,
        mut is_wall: impl FnMut(Pos) -> bool,
    ) -> Self {
        let cell = |at| {
            if is_on_the_edge(at, height, width) || (at != robot.at && is_wall(at)) {
                WALL
            } else {
                DIRTY
            }
        };
        Self {
            cells: Grid::from_fn(height, width, cell),
            robot,
        }
    }
}

fn is_on_the_edge(at: Pos, height: usize, width: usize) -> bool {
    at.row == 0 || at.row == height - 1 || at.col == 0 || at.col == width - 1
}
