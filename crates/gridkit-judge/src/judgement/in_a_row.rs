//! All that follows when cases that pass alone fail in a row.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::investigation::Investigation;
use crate::diagnose::left_over::{self, Evidence, LeftOver};
use crate::diagnose::{self, causes, fault};
use crate::edits::Kind;
use crate::experiment::{Obstacle, Subject};
use crate::fix::{self, Effort, Fixing};
use crate::form::joined;
use crate::report::{Diagnosis, FixReport, Report, Shown};
use crate::search::sequences::Sequence;
use crate::shrink::{self, sequence};
use crate::trial::Trial;

impl Investigation<'_> {
    pub(super) fn run_in_a_row(
        &self,
        failing: &Sequence,
        first: &Trial,
        report: &mut Report,
    ) -> Result<()> {
        let Self {
            runner, settings, ..
        } = *self;
        let (is_given, is_repeatable) = (
            settings.input.is_some(),
            diagnose::is_repeatable(runner, first)?,
        );
        let budget =
            Duration::from_secs_f64(settings.shrink_budget.unwrap_or(shrink::USUAL_SECONDS));
        let shrink = || sequence::shrink(runner, self.cases, &failing.cases, first.verdict, budget);
        let shrunk = (is_repeatable && !is_given).then(shrink).transpose()?;
        let smaller = shrunk.as_ref().and_then(|it| it.trial.as_ref());
        let (cases, shown) = (
            shrunk.as_ref().map_or(&failing.cases, |it| &it.cases),
            smaller.unwrap_or(first),
        );

        let other_cause = if is_repeatable {
            left_over::other_cause(shown)
        } else {
            Some(causes::not_repeatable())
        };
        let (subject, started) = (Subject::of(&runner.program, None), Instant::now());
        let found = match &subject {
            Ok(subject) if other_cause.is_none() && (settings.fix || !settings.no_follow) => {
                let evidence = Evidence {
                    alone: &joined(&cases[..1]),
                    shown: &shown.case,
                    first: &first.case,
                };
                left_over::find(
                    subject,
                    &evidence,
                    started + Duration::from_secs_f64(settings.follow_budget),
                )?
            }
            _ => None,
        };
        report.hint(other_cause.unwrap_or_else(|| left_over::cause(found.as_ref())));
        let named = subject.as_ref().ok().zip(found.as_ref());
        report.fix = match named {
            _ if !settings.fix => FixReport::offered(named.is_some() && !is_given),
            Some((subject, found)) => FixReport::new(self.verify(subject, found, started)?, shown),
            None => {
                let obstacle = subject.as_ref().err().cloned().unwrap_or(Obstacle::InARow);
                FixReport::new(Fixing::NotTried(obstacle), shown)
            }
        };
        let suspects = named.map_or_else(Vec::new, |(subject, found)| found.suspects(subject));
        let diagnosis = Diagnosis {
            suspects,
            ..Diagnosis::default()
        };
        let case = Shown::whole(failing.name.clone(), shown)
            .explained(diagnosis, fault::find(&runner.program, shown)?);
        if is_given {
            report.show(case);
            return Ok(());
        }
        let is_out_of_budget = shrunk.as_ref().is_some_and(|it| it.out_of_budget);
        report.show(case.counterexample(
            &first.case,
            smaller.map(|it| &it.case),
            is_out_of_budget,
            is_repeatable,
        ));
        self.save(shown, &cases[cases.len() - 1], report)
    }

    fn verify(&self, subject: &Subject<'_>, found: &LeftOver, started: Instant) -> Result<Fixing> {
        if self.cases.parts.generator.is_none() {
            return Ok(Fixing::NotTried(Obstacle::NoGenerator));
        }
        let effort = Effort {
            edits: [(Kind::Missing, found.edits_tried)].into(),
            untried: 0,
            seconds: started.elapsed().as_secs_f64(),
        };
        fix::verify(self.runner, subject, self.cases, &found.edit, effort)
    }
}
