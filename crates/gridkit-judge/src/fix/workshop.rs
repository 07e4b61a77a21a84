//! All that the search for a fix asks of compilers, processes and the clock.

use std::time::Duration;

use anyhow::Result;
use gridkit::protocol::Case;

use super::lead::Lead;
use super::spectrum::Spectrum;
use crate::edits::Edit;
use crate::experiment::{Ran, Run};
use crate::language::Syntax;

pub(super) trait Workshop: Sync {
    /// A text, ready to run with any one of some edits, or with none.
    type Build: Send + Sync;

    fn parse(&self, text: &str) -> Option<Syntax>;

    fn propose(&self, syntax: &Syntax) -> Vec<Edit>;

    /// Whether a build can hold it among others.
    fn can_share(&self, syntax: &Syntax, edit: &Edit) -> bool;

    /// Whether each build takes a compiler's time, and so should hold many edits.
    fn compiles(&self) -> bool;

    fn build(&self, syntax: &Syntax, edits: &[Edit]) -> Result<Option<Self::Build>>;

    /// `None` for a run that could not be made, or not within that time.
    fn run(
        &self,
        build: &Self::Build,
        runs: &[Run<'_>],
        within: Duration,
    ) -> Result<Vec<Option<Ran>>>;

    /// Judges `text` in the ordinary way: on the `first` cases, on all the usual ones, and on fresh ones.
    fn verify(&self, text: &str, first: &[&Case]) -> Result<Verified>;

    /// What the first turns have shown, while the search goes on.
    fn show_leads(&self, leads: &[Lead], spectrum: &Spectrum);

    fn jobs(&self) -> usize;

    /// Calls `work` with each index below `count`, on all jobs.
    fn in_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>>;

    fn is_out_of_time(&self) -> bool;
}

pub(super) enum Verified {
    Passes {
        cases: usize,
    },
    /// With a wrong answer or a crash.
    FailsOn(Case),
    /// It does not build, or passes a limit.
    Unfit,
}
