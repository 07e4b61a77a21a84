//! The steps from one solution to its report.

use std::time::Duration;

use anyhow::Result;

use crate::catalogue::{Catalogue, Entry};
use crate::diagnose::{self, Hint, causes, margins, mistakes};
use crate::program::{self, SourceFile, Submission, Unbuilt};
use crate::report::{Report, Shown};
use crate::saved::SaveFolder;
use crate::search::{self, CaseList, CaseRunner, Findings};
use crate::settings::Settings;
use crate::shrink::{self, Shrunk};
use crate::trial::{Trial, Verdict};

/// One problem, ready to judge a solution.
pub(crate) struct Judge<'a> {
    entry: &'a Entry,
    settings: &'a Settings,
    saved: SaveFolder,
    pub(crate) cases: CaseList,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        catalogue: &dyn Catalogue,
        entry: &'a Entry,
        settings: &'a Settings,
    ) -> Result<Self> {
        let saved = SaveFolder::new(catalogue, entry, settings.save_dir.as_deref());
        let cases = CaseList::new(
            catalogue.reference(entry)?,
            &catalogue.fixtures(entry)?,
            &saved,
            settings,
        )?;
        Ok(Self { entry, settings, saved, cases })
    }

    pub(crate) fn judge(&self, submission: &Submission) -> Result<Report> {
        let mut report = Report::new(self.entry, submission, self.settings);
        match self.build(submission)? {
            Ok(mut runner) => self.try_cases(&mut runner, &mut report)?,
            Err(Unbuilt::Diagnostics(said)) => report.does_not_build(said),
            Err(Unbuilt::Lacks(lack)) => {
                report.does_not_build(String::new());
                report.hint(causes::lack(
                    &lack,
                    submission.file().and_then(|it| it.signature.as_deref()),
                ));
            }
        }
        if let Some(file) = submission.file().filter(|_| report.verdict != Verdict::Accepted) {
            causes::encoding(file).into_iter().for_each(|cause| report.hint(cause));
            if report.verdict == Verdict::TimeLimit {
                self.try_faster_runtime(file)?.into_iter().for_each(|result| report.hint(result));
            }
        }
        Ok(report)
    }

    fn build(&self, submission: &Submission) -> Result<Result<CaseRunner, Unbuilt>> {
        let limits = submission.limits(&self.entry.facts, self.settings);
        let built = program::build(submission, &self.entry.facts, limits)?;
        Ok(built.map(|mut program| {
            if self.settings.input.is_some() {
                program.limits.stderr_ends = limits.stdout_bytes as usize;
            }
            CaseRunner::new(program, self.settings.jobs())
        }))
    }

    fn try_cases(&self, runner: &mut CaseRunner, report: &mut Report) -> Result<()> {
        let Findings { tried, last: (name, last), other_output } =
            search::search(runner, &self.cases)?;
        report.ran(&runner.program, &tried);
        if last.verdict == Verdict::Accepted {
            report.warnings.extend(margins::warnings(
                &tried,
                runner.program.limits,
                &self.entry.facts,
            ));
        }
        let mut shrunk = Shrunk::default();
        if self.settings.input.is_some() {
            report.show(Shown::whole(name, &last));
        } else if last.verdict != Verdict::Accepted {
            shrunk = self.investigate(runner, name, &last, report)?;
        }
        if last.verdict != Verdict::Accepted {
            let shown = shrunk.trial.as_ref().unwrap_or(&last);
            let other_output = other_output.map(|kind| causes::other_output(kind, shown));
            causes::of_failure(&runner.program, shown)
                .chain(other_output)
                .for_each(|it| report.hint(it));
        }
        Ok(())
    }

    /// Shrinks the `first` failure, looks for known mistakes, and saves the case.
    fn investigate(
        &self,
        runner: &CaseRunner,
        name: String,
        first: &Trial,
        report: &mut Report,
    ) -> Result<Shrunk> {
        let mut shrunk = Shrunk::default();
        let mut is_repeatable = diagnose::is_repeatable(runner, first)?;
        if is_repeatable {
            let budget = Duration::from_secs_f64(self.settings.shrink_budget);
            shrunk = shrink::shrink(runner, &self.cases, first, budget)?;
        }
        if let Some(smallest) = &shrunk.trial
            && !diagnose::is_repeatable(runner, smallest)?
        {
            // The first failure did repeat, so it is the one that the learner can work on.
            (shrunk, is_repeatable) = (Shrunk::default(), false);
        }
        let smallest = shrunk.trial.as_ref().unwrap_or(first);
        report.hints = Some(match is_repeatable {
            true => mistakes::matching(runner, &self.cases, [smallest, first])?,
            false => vec![Hint::Cause(causes::NOT_REPEATABLE.into())],
        });
        let files = self.saved.save(&smallest.case, &self.cases.reference, &self.cases.parts);
        report.show(Shown::counterexample(name, first, &shrunk, is_repeatable, &files));
        Ok(shrunk)
    }

    /// How the file does with its language's faster runtime, if that is installed.
    fn try_faster_runtime(&self, file: &SourceFile) -> Result<Option<String>> {
        let Some((language, Ok(tool))) = file.language.faster.map(|it| (it, it.find_tool())) else {
            return Ok(None);
        };
        let Ok(mut runner) =
            self.build(&Submission::File(SourceFile { language, tool, ..file.clone() }))?
        else {
            return Ok(None);
        };
        let Findings { tried, last: (case, last), .. } = search::search(&mut runner, &self.cases)?;
        let (name, slowest) =
            (language.name, tried.iter().map(|it| it.seconds).fold(0.0, f64::max));
        let flag = name.to_lowercase();
        Ok(Some(match last.verdict {
            Verdict::Accepted => format!(
                "With {name} it is accepted, in at most {slowest:.2} s. Submit it as {name}, \
                 and judge it with `--language {flag}`."
            ),
            Verdict::TimeLimit => format!("With {name} it is too slow as well, on {case}."),
            verdict => {
                format!("With {name} it gets {verdict}, on {case}. `--language {flag}` shows more.")
            }
        }))
    }
}
