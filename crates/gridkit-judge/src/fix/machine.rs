//! The workshop that has real compilers, processes and time.

use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::protocol::Case;
use indicatif::ProgressBar;

use super::encoding::Saved;
use super::switches;
use super::trials::{Subject, Trials};
use super::verification::Verifier;
use super::workshop::{Ran, Run, Verified, Workshop};
use crate::edits::{self, Edit};
use crate::language::{Grammar, Syntax};
use crate::search::CaseRunner;

pub(super) struct Machine<'a> {
    pub(super) runner: &'a CaseRunner,
    pub(super) subject: Subject<'a>,
    pub(super) grammar: &'a Grammar,
    pub(super) saved: &'a Saved<'a>,
    pub(super) verifier: Verifier<'a>,
    pub(super) started: Instant,
    pub(super) budget: Duration,
    /// In seconds.
    pub(super) bar: ProgressBar,
}

impl Workshop for Machine<'_> {
    type Build = Trials;

    fn parse(&self, text: &str) -> Option<Syntax> {
        Syntax::of(self.grammar, text)
    }

    fn propose(&self, syntax: &Syntax) -> Vec<Edit> {
        edits::propose(syntax, &self.subject.editing.spelling)
    }

    fn can_share(&self, syntax: &Syntax, edit: &Edit) -> bool {
        self.subject
            .editing
            .switches
            .as_ref()
            .is_none_or(|it| switches::can_switch(syntax, it, edit))
    }

    fn compiles(&self) -> bool {
        self.subject.editing.switches.is_some()
    }

    fn build(&self, syntax: &Syntax, edits: &[Edit]) -> Result<Option<Trials>> {
        Trials::build(&self.subject, syntax, edits, self.started + self.budget)
    }

    fn run(&self, build: &Trials, runs: &[Run<'_>], within: Duration) -> Result<Vec<Option<Ran>>> {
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
            .suspend(|| self.verifier.verify(&self.saved.with(text), first))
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
