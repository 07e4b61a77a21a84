//! All that follows a failure: shrinking it, explaining it and saving it.

use std::time::Duration;

use anyhow::Result;
use gridkit::protocol;

use crate::catalogue::Facts;
use crate::diagnose::follow::{self, Conclusion};
use crate::diagnose::survey::Survey;
use crate::diagnose::{self, causes, clues, fault, mistakes, origin};
use crate::experiment::{Obstacle, Subject};
use crate::fix::{self, Fixing};
use crate::report::{FixReport, Following, Report, Shown, early};
use crate::run::{Limits, supervisor};
use crate::saved::{Extras, SaveFolder, SavedFiles};
use crate::search::{CaseList, CaseRunner, Findings, OtherOutput};
use crate::settings::Settings;
use crate::shrink::{self, Shrunk};
use crate::trial::{AnswerPlace, Trial, Verdict};

pub(super) struct Investigation<'a> {
    pub(super) runner: &'a CaseRunner,
    pub(super) facts: &'a Facts,
    pub(super) cases: &'a CaseList,
    pub(super) settings: &'a Settings,
    pub(super) saved: &'a SaveFolder<'a>,
    pub(super) tells_early: bool,
}

impl Investigation<'_> {
    pub(super) fn run(&self, findings: &Findings, report: &mut Report) -> Result<()> {
        let Findings {
            tried,
            last: (name, first),
            other_output,
        } = findings;
        let (program, is_given) = (&self.runner.program, self.settings.input.is_some());
        let is_saved = self
            .cases
            .stored
            .iter()
            .any(|it| it.is_saved && it.name == *name);
        let (shrunk, is_repeatable) = if is_given {
            (Shrunk::default(), true)
        } else {
            self.shrink(first, is_saved)?
        };
        shrunk
            .trial
            .iter()
            .filter(|_| self.tells_early)
            .for_each(early::shrunk);
        let shown = shrunk.trial.as_ref().unwrap_or(first);

        let mut causes: Vec<_> = causes::of_failure(program, shown, tried).collect();
        let is_in_the_idea = is_repeatable
            && causes.is_empty()
            && !matches!(other_output, Some(OtherOutput::AroundRightAnswers(_)));
        causes.extend(other_output.map(|kind| causes::other_output(kind, shown)));
        causes.extend(causes::past_limit(shown, tried));
        causes.extend((!is_repeatable).then(causes::not_repeatable));
        let is_explainable =
            is_in_the_idea && matches!(shown.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let subject = Subject::of(program, self.facts.function.as_ref());
        if is_explainable && !is_given {
            let survey = Survey::new(self.runner, subject.as_ref().ok(), shown);
            report.hints = Some(mistakes::matching(&survey, self.cases, [shown, first])?);
            report.clues = Some(clues::find(&survey, self.cases)?);
        }
        causes.into_iter().for_each(|cause| report.hint(cause));

        let following = if is_explainable {
            self.follow(shown)?
        } else {
            None
        };
        let mut case = Shown::whole(name.clone(), shown);
        if is_explainable
            && other_output.is_none()
            && let Some(difference) = &mut case.first_difference
        {
            let (reference, place) = (&self.cases.reference, difference.place());
            difference.round = origin::find(self.runner, reference, &shown.case, place)?;
        }
        let fault = fault::find(program, shown)?;
        if !is_given {
            let pointed = [
                fault.as_ref().map(|it| it.line),
                following.as_ref().and_then(Following::line),
            ];
            let lines: Vec<_> = pointed.into_iter().flatten().collect();
            let subject = subject.as_ref().map_err(Obstacle::clone);
            let subject =
                subject.and_then(|it| fix::obstacle(self.cases, shown).map_or(Ok(it), Err));
            let is_fixable = subject.is_ok();
            let fixing = self
                .settings
                .fix
                .then(|| self.fix(subject, [shown, first], &lines))
                .transpose()?;
            let files = self.save(shown, following.as_ref(), fixing.as_ref())?;
            case = case.counterexample(first, &shrunk, is_repeatable, &files);
            report.fix = match fixing {
                Some(fixing) => FixReport::new(fixing, shown, files.mended.as_deref()),
                None => FixReport::offered(is_fixable),
            };
        }
        report.show(case.explained(following, fault));
        Ok(())
    }

    fn fix(
        &self,
        subject: Result<&Subject<'_>, Obstacle>,
        failures: [&Trial; 2],
        lines: &[usize],
    ) -> Result<Fixing> {
        let budget = Duration::from_secs_f64(self.settings.fix_budget);
        match subject {
            Ok(subject) => fix::find(&fix::Request {
                runner: self.runner,
                subject,
                cases: self.cases,
                failures,
                lines,
                budget,
            }),
            Err(obstacle) => Ok(Fixing::NotTried(obstacle)),
        }
    }

    fn save(
        &self,
        shown: &Trial,
        following: Option<&Following>,
        fixing: Option<&Fixing>,
    ) -> Result<SavedFiles> {
        let fix = match fixing {
            Some(Fixing::Found(fix, _)) => Some(fix),
            _ => None,
        };
        let findings = protocol::Findings {
            comparison: following.and_then(Following::comparison).cloned(),
            diff: fix.map(|it| it.diff.clone()),
        };
        let page = |name: &str| self.cases.reference.page(&shown.case, name, &findings);
        let (output, file) = (self.whole_output(shown)?, self.runner.program.file.as_ref());
        let mended = file
            .zip(fix)
            .map(|(file, fix)| (file.language.extensions[0], &*fix.bytes));
        Ok(self.saved.save(
            &shown.case,
            Extras {
                output: output.as_deref(),
                mended,
            },
            page,
        ))
    }

    /// And whether the failure happens each time.
    fn shrink(&self, first: &Trial, is_saved: bool) -> Result<(Shrunk, bool)> {
        if !diagnose::is_repeatable(self.runner, first)? {
            return Ok((Shrunk::default(), false));
        }
        let usual = shrink::usual_seconds(self.runner, first);
        let budget = Duration::from_secs_f64(self.settings.shrink_budget.unwrap_or(usual));
        if is_saved && self.cases.parts.shrinker && shrink::is_done(self.cases, first, budget) {
            return Ok((Shrunk::default(), true));
        }
        let shrunk = shrink::shrink(self.runner, self.cases, first, budget)?;
        Ok(match &shrunk.trial {
            // The first failure did repeat, so it is the one that the learner can work on.
            Some(smallest) if !diagnose::is_repeatable(self.runner, smallest)? => {
                (Shrunk::default(), false)
            }
            _ => (shrunk, true),
        })
    }

    fn follow(&self, failure: &Trial) -> Result<Option<Following>> {
        if self.settings.no_follow
            || !self.cases.parts.replay
            || failure.verdict != Verdict::WrongAnswer
        {
            return Ok(None);
        }
        let budget = Duration::from_secs_f64(self.settings.follow_budget);
        let Some(conclusion) = follow::follow(self.runner, self.cases, failure, budget)? else {
            return Ok(None);
        };
        let reasons = match &conclusion {
            Conclusion::Wrong(place) => Some(
                self.cases
                    .reference
                    .reasons(&failure.case, &place.comparison)?,
            ),
            _ => None,
        };
        let print_board = self
            .runner
            .program
            .file
            .as_ref()
            .map(|file| file.language.print_board);
        Ok(Some(Following {
            conclusion,
            reasons,
            print_board,
        }))
    }

    /// Both streams, unless there is nothing but an answer.
    fn whole_output(
        &self,
        Trial {
            case,
            output,
            verdict,
        }: &Trial,
    ) -> Result<Option<String>> {
        let limits = self.runner.program.limits;
        let is_cut = output.run.stderr.contains(supervisor::GAP)
            && matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let keeping_all = Limits {
            stderr_ends: limits.stdout_bytes as usize / 2,
            ..limits
        };
        let again = is_cut
            .then(|| self.runner.program.run(&case.input, keeping_all))
            .transpose()?;
        let output = again.as_ref().unwrap_or(output);
        let is_bare = output.remarks().trim().is_empty()
            && AnswerPlace::guess(&case.answer, output.answer()).is_none();
        let is_worth_it = !is_bare && *verdict != Verdict::OutputLimit;
        Ok(is_worth_it.then(|| format!("{}{}", output.run.stdout, output.run.stderr)))
    }
}
