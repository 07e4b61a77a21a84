//! The fast solution, in O(N²): a breadth-first search reaches cells in order of distance.

use gridkit::Grid;

use crate::Input;
use crate::input::{OPEN, START};

/// How far each cell is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The fewest steps to the goal, if there is a way: the answer.
    pub steps: Option<u32>,
    pub(crate) distances: Grid<Option<u32>>,
}

/// Searches the maze.
pub fn solve(input: &Input) -> Outcome {
    let distances = input.maze.distances([START], |&cell| cell == OPEN);
    Outcome { steps: distances[input.goal()], distances }
}
