//! The maze, from text and back.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridkit::cli::within;
use gridkit::{Grid, InputError, Pos, Scanner};

pub(crate) const MAX_SIDE: usize = 2000;
pub(crate) const JUDGED_SIDES: RangeInclusive<usize> = 2..=20;
pub(crate) const START: Pos = Pos::new(0, 0);

/// A square maze whose start and goal are open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) walls: Grid<bool>,
}

impl Input {
    /// A maze with a wall wherever `is_wall` says so, except on the start and the goal.
    pub(crate) fn from_fn(side: usize, is_wall: impl FnMut(Pos) -> bool) -> Self {
        let mut maze = Self { walls: Grid::from_fn(side, side, is_wall) };
        for corner in [START, maze.goal()] {
            maze.walls[corner] = false;
        }
        maze
    }

    pub(crate) fn side(&self) -> usize {
        self.walls.height()
    }

    pub(crate) fn goal(&self) -> Pos {
        Pos::new(self.side() - 1, self.side() - 1)
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        within("N", self.side(), JUDGED_SIDES)
    }
}

impl FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut scanner = Scanner::new(text);
        let side = scanner.line(1, "the line with N", |it| it.number(1..=MAX_SIDE, "N"))?;
        let mut walls = Vec::with_capacity(scanner.capacity(side * side, 1));
        for row in 0..side {
            scanner.line(side, format_args!("row {}", row + 1), |scanner| {
                for pos in (0..side).map(|col| Pos::new(row, col)) {
                    let is_wall = scanner.number(0..=1, format_args!("cell {pos}"))? == 1;
                    if is_wall && (pos == START || pos == Pos::new(side - 1, side - 1)) {
                        return Err(scanner.error("the start and the goal must be open"));
                    }
                    walls.push(is_wall);
                }
                Ok(())
            })?;
        }
        scanner.finish("the last row")?;
        Ok(Self { walls: Grid::from_vec(side, side, walls).expect("a value for each cell") })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.side(), self.walls.map(|&is_wall| u8::from(is_wall)))
    }
}
