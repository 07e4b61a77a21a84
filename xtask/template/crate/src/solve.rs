//! The fast solution, in O(N²): a breadth-first search reaches cells in order of distance.

use gridkit::Grid;

use crate::Input;
use crate::input::START;

/// How far each cell is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The fewest steps from the start, where there is a way.
    pub distances: Grid<Option<u32>>,
}

impl Outcome {
    /// The distance of the goal, which is the last cell.
    pub fn steps(&self) -> Option<u32> {
        *self.distances.cells().last()?
    }
}

/// Searches the maze.
pub fn solve(input: &Input) -> Outcome {
    Outcome { distances: input.walls.distances([START], |&is_wall| !is_wall) }
}
