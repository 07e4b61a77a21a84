//! The steps from one solution to its report.

mod investigation;

use std::thread;

use anyhow::Result;
use gridkit::tr;

use crate::catalogue::{Catalogue, Entry};
use crate::diagnose::{causes, margins};
use crate::program::{self, SourceFile, Submission, Unbuilt};
use crate::report::{Report, Shown, early};
use crate::saved::SaveFolder;
use crate::search::{self, CaseList, CaseRunner, Findings};
use crate::settings::Settings;
use crate::trial::Verdict;
use investigation::Investigation;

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
        Ok(Self {
            entry,
            settings,
            saved,
            cases,
        })
    }

    /// With `tells_early`, the first failure is noted as soon as it is known.
    pub(crate) fn judge(&self, submission: &Submission, tells_early: bool) -> Result<Report> {
        thread::scope(|scope| {
            // This makes the generated cases while the compiler runs.
            scope.spawn(|| self.cases.make_ahead());
            self.report(submission, tells_early)
        })
    }

    fn report(&self, submission: &Submission, tells_early: bool) -> Result<Report> {
        let mut report = Report::new(self.entry, submission, self.settings);
        match self.build(submission)? {
            Ok(mut runner) => self.try_cases(&mut runner, &mut report, tells_early)?,
            Err(Unbuilt::Diagnostics(said)) => report.does_not_build(said),
            Err(Unbuilt::Lacks(lack)) => {
                report.does_not_build(String::new());
                report.hint(causes::lack(
                    &lack,
                    submission.file().and_then(|it| it.signature.as_deref()),
                ));
            }
        }
        if let Some(file) = submission
            .file()
            .filter(|_| report.verdict != Verdict::Accepted)
        {
            causes::encoding(file)
                .into_iter()
                .for_each(|cause| report.hint(cause));
            // No runtime is fast enough for a loop that never ends.
            let is_endless = report.is_on_tiny_input() && self.settings.input.is_none();
            if report.verdict == Verdict::TimeLimit && !is_endless {
                self.try_faster_runtime(file)?
                    .into_iter()
                    .for_each(|result| report.hint(result));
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
            // The list of all cases has each one's own time and memory.
            program.batched.take_if(|_| self.settings.verbose);
            CaseRunner::new(program, self.settings.jobs())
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
        if last.verdict != Verdict::Accepted {
            return Investigation {
                runner,
                cases: &self.cases,
                settings: self.settings,
                saved: &self.saved,
                tells_early,
            }
            .run(&findings, report);
        }
        report.warnings.extend(margins::warnings(
            &findings.tried,
            runner.program.limits,
            &self.entry.facts,
        ));
        if self.settings.input.is_some() {
            report.show(Shown::whole(name.clone(), last));
        }
        Ok(())
    }

    /// How the file does with its language's faster runtime, if that is installed.
    fn try_faster_runtime(&self, file: &SourceFile) -> Result<Option<String>> {
        let Some((language, Ok(tool))) = file.language.faster.map(|it| (it, it.find_tool())) else {
            return Ok(None);
        };
        let Ok(mut runner) = self.build(&Submission::File(SourceFile {
            language,
            tool,
            ..file.clone()
        }))?
        else {
            return Ok(None);
        };
        let Findings {
            tried,
            last: (case, last),
            ..
        } = search::search(&mut runner, &self.cases, |_, _| ())?;
        let (name, slowest) = (
            language.name,
            tried.iter().map(|it| it.seconds).fold(0.0, f64::max),
        );
        let flag = name.to_lowercase();
        Ok(Some(match last.verdict {
            Verdict::Accepted => tr!(
                "With {name} it is accepted, in at most {slowest:.2} s. Submit it as {name}, \
                 and judge it with `--language {flag}`.",
                "{name}에서는 {slowest:.2}초 안에 모두 맞습니다. 언어를 {name}로 골라 제출하고, 여기서는 `--language {flag}` 옵션으로 채점하세요."
            ),
            Verdict::TimeLimit => tr!(
                "With {name} it is too slow as well, on {case}.",
                "{name}에서도 시간 초과입니다 ({case})."
            ),
            verdict => {
                tr!(
                    "With {name} it gets {}, on {case}. `--language {flag}` shows more.",
                    "{name}에서의 결과: {} ({case}). `--language {flag}` 옵션으로 자세히 볼 수 있습니다.",
                    verdict.word()
                )
            }
        }))
    }
}
