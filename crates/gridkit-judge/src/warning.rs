//! What is right here, and could be lost on submission.

use serde::Serialize;

#[derive(Clone, Serialize)]
pub(crate) struct Warning {
    pub(crate) kind: Kind,
    /// Of the learner's file.
    pub(crate) line: Option<usize>,
    pub(crate) message: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    InputFile,
    Package,
    ClassName,
    Module,
    ReturnType,
    Time,
    ExtraTime,
    Memory,
}

impl Kind {
    pub(crate) fn at(self, line: impl Into<Option<usize>>, message: impl Into<String>) -> Warning {
        Warning {
            kind: self,
            line: line.into(),
            message: message.into(),
        }
    }
}
