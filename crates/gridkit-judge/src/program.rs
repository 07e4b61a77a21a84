//! From what the learner hands in to a program, and what its runs leave.

mod build;
mod built;
mod compile;
mod edited;
mod kept;
mod output;
pub(crate) mod probe;
mod submission;
pub(crate) mod traces;

pub(crate) use build::{Conditions, Unbuilt, build};
pub(crate) use built::Program;
pub(crate) use edited::EditedBuild;
pub(crate) use output::{Output, Returned};
pub(crate) use submission::{SourceFile, Submission};
