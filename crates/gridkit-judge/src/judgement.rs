//! The steps from one solution to its report.

mod exam_form;
mod faster_runtime;
mod in_a_row;
mod investigation;
mod location;
mod small_stack;

use std::thread;

use anyhow::{Result, ensure};
use gridkit::cli::exam;
use gridkit::tr;

use crate::catalogue::{Catalogue, Entry, Site};
use crate::diagnose::{causes, margins, slow_lines};
use crate::form::Form;
use crate::language;
use crate::program::{self, Conditions, SourceFile, Submission, Unbuilt, probe};
use crate::report::{Report, Shown, early, suspects_text};
use crate::saved::{PastFailures, SaveFolder};
use crate::search::{self, CaseList, CaseRunner, Findings, Tried, sequences};
use crate::settings::Settings;
use crate::trial::Verdict;
use crate::warning::Kind;
use faster_runtime::{FasterRuntime, Judged};
use investigation::Investigation;

/// No difference between two machines is likely to explain so many times the limit.
const SURELY_TOO_SLOW: f64 = 2.0;

/// One problem, ready to judge a solution.
pub(crate) struct Judge<'a> {
    catalogue: &'a dyn Catalogue,
    entry: &'a Entry,
    settings: &'a Settings,
    saved: SaveFolder<'a>,
    pub(crate) cases: CaseList,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        catalogue: &'a dyn Catalogue,
        entry: &'a Entry,
        settings: &'a Settings,
    ) -> Result<Self> {
        ensure!(
            !settings.exam || entry.facts.function.is_none(),
            exam::lacked_by(&entry.name)
        );
        (entry.facts.seconds_by_language.keys()).try_for_each(|it| language::refuse_unknown(it))?;
        let saved = SaveFolder::new(catalogue, entry, settings.save_dir.as_deref());
        let cases = CaseList::new(
            catalogue.reference(entry)?,
            &catalogue.fixtures(entry)?,
            &saved,
            settings,
        )?;
        Ok(Self {
            catalogue,
            entry,
            settings,
            saved,
            cases,
        })
    }

    /// With `tells_early`, the first failure is noted as soon as it is known.
    pub(crate) fn judge(&self, submission: &Submission, tells_early: bool) -> Result<Report> {
        let mut report = thread::scope(|scope| {
            // This makes the generated cases while the compiler runs.
            let cases = &self.cases;
            scope.spawn(|| cases.make_ahead());
            self.report(submission, tells_early && !self.settings.verdict_only)
        })?;
        if self.settings.verdict_only {
            report.keep_only_the_verdict();
        }
        if self.settings.input.is_none() {
            report.progress =
                self.catalogue
                    .note_try(self.entry, &report.verdict.to_string(), report.exam);
        }
        Ok(report)
    }

    fn report(&self, submission: &Submission, tells_early: bool) -> Result<Report> {
        let mut is_exam = self.settings.exam;
        let mut built = self.build(submission, is_exam)?;
        if !is_exam
            && self.entry.facts.function.is_none()
            && let Ok(runner) = &mut built
            && exam_form::is_recognised(runner, &self.cases.get(0)?.case)?
        {
            is_exam = true;
            built = self.build(submission, is_exam)?;
        }
        let mut report = Report::new(self.entry, submission, self.settings, is_exam);
        match built {
            Ok(mut runner) => self.try_cases(&mut runner, &mut report, tells_early)?,
            Err(Unbuilt::Diagnostics(said)) => {
                if let Some(file) = submission.file() {
                    probe::refuse_broken_toolchain(file, &said)?;
                }
                report.does_not_build(said);
            }
            Err(Unbuilt::Lacks(lack)) => {
                report.does_not_build(String::new());
                report.hint(causes::lack(
                    &lack,
                    submission.file().and_then(|it| it.signature.as_deref()),
                ));
            }
        }
        self.recall_failures(submission, &mut report);
        if let Some(file) = submission
            .file()
            .filter(|_| !report.has_only_right_answers() && !self.settings.verdict_only)
        {
            causes::encoding(file)
                .into_iter()
                .for_each(|cause| report.hint(cause));
            // No runtime is fast enough for a loop that never ends.
            let is_endless = report.is_on_tiny_input() && self.settings.input.is_none();
            if report.verdict == Verdict::TimeLimit
                && !is_endless
                && !report.fails_only_in_a_row
                && let Some(faster) = self
                    .try_faster_runtime(file, is_exam)?
                    .filter(|faster| faster.result.is_some())
            {
                report.hint(faster.words());
            }
        }
        Ok(report)
    }

    fn build(&self, submission: &Submission, is_exam: bool) -> Result<Result<CaseRunner, Unbuilt>> {
        let limits = submission.limits(&self.entry.facts, self.settings);
        let facts = &self.entry.facts;
        let conditions = Conditions {
            site: if is_exam { Site::Exam } else { facts.site() },
            function: facts.function.as_ref(),
            uses_cache: true,
        };
        let built = program::build(submission, conditions, limits)?;
        Ok(built.map(|mut program| {
            if self.settings.input.is_some() {
                program.limits.stderr_ends = limits.stdout_bytes as usize;
            }
            // The list of all cases has each one's own time and memory.
            program.batched.take_if(|_| self.settings.verbose);
            let mut runner = CaseRunner::new(program, self.settings.jobs());
            runner.has_guessed_limit = facts.own_limits && self.settings.time_limit.is_none();
            runner
        }))
    }

    fn try_cases(
        &self,
        runner: &mut CaseRunner,
        report: &mut Report,
        tells_early: bool,
    ) -> Result<()> {
        let tells_early = tells_early && self.settings.input.is_none();
        let findings = search::search(runner, &self.cases, |name, trial| {
            if tells_early {
                early::first_failure(name, trial);
            }
        })?;
        let (name, last) = &findings.last;
        report.ran(&runner.program, &findings.tried);
        let (said, never_ran) = (
            &last.output.run.stderr,
            findings.tried.len() == 1 && last.verdict == Verdict::RuntimeError,
        );
        if let Some(file) = runner
            .program
            .file
            .as_ref()
            .filter(|_| never_ran && !said.is_empty())
        {
            probe::refuse_broken_toolchain(file, said)?;
        }
        if last.verdict != Verdict::Accepted {
            report.verdict = last.verdict;
            return self
                .investigation(runner, tells_early)
                .map_or(Ok(()), |it| it.run(&findings, report));
        }
        if self.settings.input.is_some() {
            report.show(Shown::whole(name.clone(), last));
        }
        if runner.program.form.is_exam() {
            self.try_in_a_row(runner, report, tells_early)?;
            if report.fails_only_in_a_row {
                return Ok(());
            }
            report
                .warnings
                .extend(small_stack::warning(runner, &self.cases)?);
        }
        let (file, is_exam) = (runner.program.file.as_ref(), runner.program.form.is_exam());
        let strict_seconds = (self
            .entry
            .facts
            .strict_seconds(file.map(|it| it.language.name)))
        .filter(|_| !is_exam);
        report.warnings.extend(margins::warnings(
            &findings.tried,
            runner.program.limits,
            &self.entry.facts,
            strict_seconds,
        ));
        if let Some(limit) = strict_seconds {
            self.settle_extra_time(runner, &findings.tried, limit, report)?;
        }
        if report.warnings.iter().any(|warning| warning.is_certain()) {
            report.verdict = Verdict::NotSubmittable;
        }
        Ok(())
    }

    fn try_in_a_row(
        &self,
        runner: &mut CaseRunner,
        report: &mut Report,
        tells_early: bool,
    ) -> Result<()> {
        runner.program.form = Form::ExamSequence;
        let found = sequences::search(runner, &self.cases)?;
        report.fails_only_in_a_row = found.fails();
        report.runs_in_a_row = found.runs;
        match &found.last {
            Some((sequence, trial)) if found.fails() => {
                if tells_early {
                    early::first_failure(&sequence.name, trial);
                }
                report.verdict = trial.verdict;
                self.investigation(runner, tells_early)
                    .map_or(Ok(()), |it| it.run_in_a_row(sequence, trial, report))?;
            }
            Some((sequence, trial)) if self.settings.input.is_some() => {
                report.show(Shown::whole(sequence.name.clone(), trial))
            }
            _ => {}
        }
        runner.program.form = Form::ExamCase;
        Ok(())
    }

    /// `None` if only the verdict is asked for.
    fn investigation<'r>(
        &'r self,
        runner: &'r CaseRunner,
        tells_early: bool,
    ) -> Option<Investigation<'r>> {
        (!self.settings.verdict_only).then_some(Investigation {
            runner,
            facts: &self.entry.facts,
            cases: &self.cases,
            settings: self.settings,
            saved: &self.saved,
            tells_early,
        })
    }

    /// Makes the warning about extra time certain, if the slowest case is far too slow even alone.
    fn settle_extra_time(
        &self,
        runner: &CaseRunner,
        passed: &[Tried],
        limit: f64,
        report: &mut Report,
    ) -> Result<()> {
        let is_too_slow =
            |seconds: f64| seconds > SURELY_TOO_SLOW * limit && self.settings.time_limit.is_none();
        let slowest = passed
            .iter()
            .enumerate()
            .max_by(|(_, a), (_, b)| a.seconds.total_cmp(&b.seconds));
        let warning = report
            .warnings
            .iter_mut()
            .find(|warning| warning.kind == Kind::ExtraTime);
        let (Some(warning), Some((index, _))) = (
            warning,
            slowest.filter(|(_, case)| is_too_slow(case.seconds)),
        ) else {
            return Ok(());
        };
        let alone = runner.try_alone(self.cases.get(index)?.case)?;
        if !is_too_slow(alone.output.run.seconds) {
            return Ok(());
        }
        let faster = runner
            .program
            .file
            .as_ref()
            .map_or(Ok(None), |file| self.try_faster_runtime(file, false))?;
        if let Some(faster) = &faster {
            warning.message += &format!(" {}", faster.words());
        }
        if !self.settings.no_follow && !self.settings.verdict_only {
            let lines = suspects_text(&slow_lines::find(&runner.program, &alone.case)?);
            warning
                .message
                .extend(lines.map(|it| format!(" {}", it.replace('\n', " "))));
        }
        warning.remedy = Some(match faster.filter(FasterRuntime::passes) {
            Some(FasterRuntime { name, .. }) => {
                tr!("choose {name} as the language" "언어를 {name}로 바꾸세요")
            }
            None => tr!("make it end within {limit} s" "{limit}초 안에 끝나도록 고치세요"),
        });
        Ok(())
    }

    /// `None` if its language has no faster one.
    fn try_faster_runtime(
        &self,
        file: &SourceFile,
        is_exam: bool,
    ) -> Result<Option<FasterRuntime>> {
        let Some(language) = file.language.faster else {
            return Ok(None);
        };
        let mut result = None;
        if let Ok(tool) = language.find_tool()
            && let Ok(mut runner) = self.build(
                &Submission::File(SourceFile {
                    language,
                    tool,
                    ..file.clone()
                }),
                is_exam,
            )?
        {
            let Findings {
                tried,
                last: (case, last),
                ..
            } = search::search(&mut runner, &self.cases, |_, _| ())?;
            let slowest_seconds = tried.iter().map(|case| case.seconds).fold(0.0, f64::max);
            result = Some(Judged {
                verdict: last.verdict,
                case,
                slowest_seconds,
            });
        }
        let strict_seconds = (self.entry.facts.strict_seconds(Some(language.name)))
            .filter(|_| !is_exam && self.settings.time_limit.is_none());
        Ok(Some(FasterRuntime {
            name: language.name,
            seconds: strict_seconds.unwrap_or(f64::INFINITY),
            result,
        }))
    }

    /// A saved case may have been found for another file, which this one has not mended.
    fn recall_failures(&self, submission: &Submission, report: &mut Report) {
        let mut failures = PastFailures::of(submission);
        let passed = self
            .cases
            .stored
            .iter()
            .filter(|stored| report.now_passing.contains(&stored.name));
        report.mended = passed
            .filter(|stored| failures.contains(&stored.case.input))
            .map(|stored| stored.name.clone())
            .collect();
        if let Some(input) = report
            .failing_input()
            .filter(|_| !report.has_only_right_answers())
        {
            failures.add(input);
        }
    }
}
