//! What is right here, and would or could be lost on submission.

use serde::Serialize;

#[derive(Clone, Serialize)]
pub(crate) struct Warning {
    pub(crate) kind: Kind,
    /// Of the learner's file.
    pub(crate) line: Option<usize>,
    pub(crate) message: String,
    /// Set where the original judge is sure to reject the file. In English it completes "Before you
    /// submit, ...", and in Korean it is a sentence.
    pub(crate) remedy: Option<String>,
    #[serde(skip)]
    pending: Option<PendingImport>,
}

/// An import that may never run.
#[derive(Clone)]
struct PendingImport {
    module: String,
    remedy: String,
    /// Whether it is worth a warning even if no case ran it.
    is_likely: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    InputFile,
    OutputFile,
    Package,
    ClassName,
    Module,
    ReturnType,
    Time,
    ExtraTime,
    Memory,
    ImportSys,
    Stack,
}

impl Kind {
    pub(crate) fn at(self, line: impl Into<Option<usize>>, message: impl Into<String>) -> Warning {
        Warning {
            kind: self,
            line: line.into(),
            message: message.into(),
            remedy: None,
            pending: None,
        }
    }
}

impl Warning {
    pub(crate) fn is_certain(&self) -> bool {
        self.remedy.is_some()
    }

    pub(crate) fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub(crate) fn certain(self, remedy: String) -> Self {
        Self {
            remedy: Some(remedy),
            ..self
        }
    }

    pub(crate) fn certain_if_imported(self, module: &str, remedy: String, is_likely: bool) -> Self {
        Self {
            pending: Some(PendingImport {
                module: module.into(),
                remedy,
                is_likely,
            }),
            ..self
        }
    }

    /// What is left of it, once it is known which missing modules the runs `imported`.
    pub(crate) fn settled(mut self, imported: &[&String]) -> Option<Self> {
        match self.pending.take() {
            Some(import) if imported.contains(&&import.module) => Some(self.certain(import.remedy)),
            Some(import) => import.is_likely.then_some(self),
            None => Some(self),
        }
    }
}
