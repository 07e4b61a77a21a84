//! How a run ends.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Success,
    Failure(Exit),
    OutOfTime,
    /// It sleeps or waits, and would never use up its processor time.
    Idle,
    OutOfMemory,
    TooMuchOutput,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit {
    pub status: Option<i32>,
    pub signal: Option<i32>,
    /// The system ended it, and not the program itself.
    pub is_crash: bool,
    pub words: String,
}

/// Completes "The program ...".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Success => write!(f, "ended normally"),
            Self::Failure(exit) => write!(f, "ended with {}", exit.words),
            Self::OutOfTime => write!(f, "ran past the time limit"),
            Self::Idle => write!(f, "slept or waited past the time limit"),
            Self::OutOfMemory => write!(f, "went past the memory limit"),
            Self::TooMuchOutput => write!(f, "printed past the output limit"),
            Self::Abandoned => write!(f, "was stopped"),
        }
    }
}
