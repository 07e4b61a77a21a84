//! Runs of the learner's program, edited or not, that are far cheaper than ordinary ones. They serve the
//! diagnosis and the search for a fix, and never decide a verdict.

mod encoding;
mod runs;
mod subject;
mod switches;
mod trials;

pub(crate) use runs::{Effort, Outcome, Ran, Run};
pub(crate) use subject::{Obstacle, Subject};
pub(crate) use trials::Trials;
