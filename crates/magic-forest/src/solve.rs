//! The solution.

use crate::input::Input;

/// What is printed. For several lines, use `gridkit::cli::Lines` or `LineList`.
pub type Outcome = u32;

/// Solves one input.
pub fn solve(input: &Input) -> Outcome {
    input.cells.cells().iter().sum()
}
