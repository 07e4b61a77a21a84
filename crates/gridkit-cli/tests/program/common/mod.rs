//! What the tests share.

mod files;
mod home;
mod learner;
mod problem;
mod ran;

#[cfg(unix)]
pub(crate) use files::script;
pub(crate) use files::{fixture, scratch, test_solution, write};
pub(crate) use home::Home;
pub(crate) use learner::{Judged, Learner, function, has_tool, may_skip, program};
pub(crate) use problem::{PROBLEMS, Problem, problem};
pub(crate) use ran::{GRIDKIT, Ran, gridkit};
