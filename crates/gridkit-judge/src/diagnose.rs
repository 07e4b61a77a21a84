//! Why a solution fails, and what could still go wrong with one that passes.

pub(crate) mod causes;
pub(crate) mod clues;
pub(crate) mod fault;
pub(crate) mod follow;
pub(crate) mod margins;
pub(crate) mod mistakes;
pub(crate) mod survey;

use std::fmt;

use anyhow::Result;
use gridkit::tr;
use serde::{Serialize, Serializer};

use crate::search::CaseRunner;
use crate::trial::{AnswerPlace, Trial, Verdict, same_tokens};

pub(crate) enum Hint {
    /// Completes "a solution that ...".
    KnownMistake(String),
    /// Whole sentences.
    Cause(String),
}

/// Whether the program fails again as it did. Time and memory differ from run to run anyway.
pub(crate) fn is_repeatable(runner: &CaseRunner, trial: &Trial) -> Result<bool> {
    const RUNS: usize = 2;
    if !matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(true);
    }
    let answer = trial.output.answer();
    // Other output may well have the time in it.
    let is_bare = AnswerPlace::guess(&trial.case.answer, answer).is_none();
    let is_same = |again: Trial| {
        again.verdict == trial.verdict && (!is_bare || same_tokens(again.output.answer(), answer))
    };
    let runs = runner.until(
        RUNS,
        |_| runner.try_case(trial.case.clone()).map(is_same),
        |&same| !same,
    )?;
    Ok(!runs.contains(&false))
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KnownMistake(does) => write!(
                f,
                "{}",
                tr!(
                    "Your output matches a solution that {does}.",
                    "다음 실수를 한 풀이와 출력이 같습니다: {does}."
                )
            ),
            Self::Cause(cause) => f.write_str(cause),
        }
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::KnownMistake(does) => serializer.collect_str(&tr!(
                "matches a solution that {does}",
                "다음 실수를 한 풀이와 출력이 같습니다: {does}"
            )),
            Self::Cause(cause) => serializer.serialize_str(cause),
        }
    }
}
