//! How a run ends.

use std::fmt;

use gridkit::tr;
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
        f.write_str(&match self {
            Self::Success => tr!("ended normally", "정상적으로 끝났습니다"),
            Self::Failure(exit) => tr!("ended with {}", "비정상적으로 끝났습니다. {}", exit.words),
            Self::OutOfTime => tr!("ran past the time limit", "시간 제한을 넘겼습니다"),
            Self::Idle => tr!(
                "slept or waited past the time limit",
                "멈춰서 기다리다가 시간 제한을 넘겼습니다"
            ),
            Self::OutOfMemory => tr!("went past the memory limit", "메모리 제한을 넘겼습니다"),
            Self::TooMuchOutput => tr!("printed past the output limit", "출력 제한을 넘겼습니다"),
            Self::Abandoned => tr!("was stopped", "중단되었습니다"),
        })
    }
}
