//! A sentence about what went wrong.

use std::fmt;

use gridkit::tr;
use serde::{Serialize, Serializer};

pub(crate) enum Hint {
    /// Completes "a solution that ...".
    KnownMistake(String),
    /// Whole sentences.
    Cause(String),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KnownMistake(does) => write!(
                f,
                "{}",
                tr!(
                    "Your output matches a solution that {does}.",
                    "혹시 이 실수인가요? {does}."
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
                "혹시 이 실수인가요? {does}"
            )),
            Self::Cause(cause) => serializer.serialize_str(cause),
        }
    }
}
