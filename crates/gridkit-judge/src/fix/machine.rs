//! The workshop that has real compilers, processes and time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::protocol::Case;
use indicatif::ProgressBar;

use super::lead::Lead;
use super::spectrum::Spectrum;
use super::verification::Verifier;
use super::workshop::{Verified, Workshop};
use crate::edits::{self, Edit};
use crate::experiment::{Ran, Run, Subject, Trials};
use crate::language::Syntax;
use crate::search::CaseRunner;

pub(super) type ShowLeads<'a> = dyn Fn(&[Lead], &Spectrum) + Sync + 'a;

pub(super) struct Machine<'a> {
    pub(super) runner: &'a CaseRunner,
    pub(super) subject: &'a Subject<'a>,
    pub(super) verifier: Verifier<'a>,
    pub(super) show_leads: &'a ShowLeads<'a>,
    pub(super) started: Instant,
    pub(super) budget: Duration,
    /// In seconds.
    pub(super) bar: ProgressBar,
}

impl Workshop for Machine<'_> {
    type Build = Arc<Trials>;

    fn parse(&self, text: &str) -> Option<Syntax> {
        Syntax::of(self.subject.file.language.grammar, text)
    }

    fn propose(&self, syntax: &Syntax) -> Vec<Edit> {
        edits::propose(syntax, &self.subject.editing.spelling)
    }

    fn can_share(&self, syntax: &Syntax, edit: &Edit) -> bool {
        self.subject.can_share(syntax, edit)
    }

    fn compiles(&self) -> bool {
        self.subject.editing.switches.is_some()
    }

    fn build(&self, syntax: &Syntax, edits: &[Edit]) -> Result<Option<Self::Build>> {
        self.subject
            .build(syntax, edits, self.started + self.budget)
    }

    fn run(
        &self,
        build: &Self::Build,
        runs: &[Run<'_>],
        within: Duration,
    ) -> Result<Vec<Option<Ran>>> {
        let spent = self.started.elapsed();
        self.bar.set_position(spent.as_secs());
        build.run(
            self.subject.program,
            runs,
            self.started + self.budget.min(spent.saturating_add(within)),
        )
    }

    fn verify(&self, text: &str, first: &[&Case]) -> Result<Verified> {
        // The judging draws a bar of its own.
        self.bar
            .suspend(|| self.verifier.verify(&self.subject.saved.with(text), first))
    }

    fn show_leads(&self, leads: &[Lead], spectrum: &Spectrum) {
        self.bar.suspend(|| (self.show_leads)(leads, spectrum));
    }

    fn jobs(&self) -> usize {
        self.runner.jobs()
    }

    fn in_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.runner.until(count, work, |_| false)
    }

    fn is_out_of_time(&self) -> bool {
        self.started.elapsed() >= self.budget
    }
}
