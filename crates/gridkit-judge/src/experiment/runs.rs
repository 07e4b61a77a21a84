//! What a driver is asked, and what it says.

use gridkit::protocol::Case;

pub(crate) struct Run<'a> {
    /// An index of the build's edits.
    pub(crate) edit: Option<usize>,
    pub(crate) case: &'a Case,
    pub(crate) limit: Effort,
    pub(crate) notes_lines: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effort {
    pub(crate) seconds: f64,
    /// Turns of loops and calls, where the language counts them.
    pub(crate) steps: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Ran {
    pub(crate) outcome: Outcome,
    pub(crate) effort: Effort,
    pub(crate) lines: Vec<usize>,
    /// Only its start, if it is very long.
    pub(crate) answer: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Right,
    Wrong,
    /// It prints more than an answer.
    WithOtherOutput,
    /// It crashes, or passes a limit.
    Failed,
}

impl Effort {
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            seconds: self.seconds.max(other.seconds),
            steps: self.steps.max(other.steps),
        }
    }
}
