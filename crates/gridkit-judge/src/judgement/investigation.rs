//! All that follows a failure: shrinking it, explaining it and saving it.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use gridkit::protocol::Case;

use super::location::{Located, Locating};
use crate::catalogue::Facts;
use crate::diagnose::survey::Survey;
use crate::diagnose::{self, causes, clues, mistakes, origin, slow_lines, standing};
use crate::experiment::{Obstacle, Subject};
use crate::form::Form;
use crate::report::{Diagnosis, FixReport, Following, Report, Shown, early, suspects_text};
use crate::run::{Limits, supervisor};
use crate::saved::{Extras, SaveFolder};
use crate::search::{CaseList, CaseName, CaseRunner, Findings, OtherOutput};
use crate::settings::Settings;
use crate::shrink::{self, Shrunk};
use crate::terminal::note;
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
        let (shrunk, is_repeatable) = if is_given {
            (Shrunk::default(), true)
        } else {
            self.shrink(name, first)?
        };
        shrunk
            .trial
            .iter()
            .filter(|_| self.tells_early)
            .for_each(early::shrunk);
        let shown = shrunk.trial.as_ref().unwrap_or(first);

        let mut causes: Vec<_> = causes::of_failure(program, shown, tried).collect();
        let has_right_numbers = matches!(other_output, Some(OtherOutput::AroundRightAnswers(_)))
            || causes::line_breaks(shown).is_some();
        let is_in_the_idea = is_repeatable && causes.is_empty() && !has_right_numbers;
        causes.extend(other_output.map(|kind| causes::other_output(kind, shown)));
        causes.extend(causes::past_limit(shown, tried));
        causes.extend((!is_repeatable).then(causes::not_repeatable));
        let is_explainable =
            is_in_the_idea && matches!(shown.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let subject = Subject::of(program, self.facts.function.as_ref());
        let survey = Survey::new(self.runner, subject.as_ref().ok(), shown);
        let locating = self.locating(subject.as_ref().map_err(Obstacle::clone));
        let will_search = is_explainable && !is_given && !self.settings.no_follow;
        let (fault, followed) = thread::scope(|scope| {
            let fault = scope.spawn(|| locating.fault(shown, will_search));
            let followed = is_explainable
                .then(|| locating.follow(&survey, shown))
                .transpose();
            (fault.join().expect("no panic in a build"), followed)
        });
        let (following, plainer) = followed?.unwrap_or_default();
        let fault = plainer
            .as_ref()
            .map_or(fault, |it| locating.fault(it, false))?;
        self.tell(
            following
                .iter()
                .find(|it| it.place().is_some() || it.score().is_some())
                .map(Following::summary),
        );
        let shown = plainer.as_ref().unwrap_or(shown);
        let Located {
            suspects,
            fixing,
            is_fixable,
        } = locating.locate(
            [shown, first],
            following.as_ref(),
            fault.as_ref().map(|it| it.line),
            is_explainable,
            |it| self.tell(suspects_text(it)),
        )?;
        let diagnosis = Diagnosis {
            standing: standing::find(self.cases, shown)?.filter(|_| is_explainable),
            following,
            suspects: match shown.verdict {
                _ if has_right_numbers => locating.prints(shown),
                Verdict::TimeLimit if !self.settings.no_follow => {
                    slow_lines::find(program, &shown.case)?
                }
                _ => suspects,
            },
        };

        if is_explainable && !is_given {
            report.hints = Some(mistakes::matching(&survey, self.cases, [shown, first])?);
            report.clues = Some(clues::find(&survey, self.cases)?);
        }
        causes.into_iter().for_each(|cause| report.hint(cause));
        let mut case = Shown::whole(name.clone(), shown).explained(diagnosis, fault);
        if is_explainable
            && other_output.is_none()
            && let Some(difference) = &mut case.first_difference
        {
            let (reference, place) = (&self.cases.reference, difference.place());
            difference.round = origin::find(self.runner, reference, &shown.case, place)?;
        }
        report.fix = fixing.map_or(FixReport::offered(is_fixable), |fixing| {
            FixReport::new(fixing, shown)
        });
        if is_given {
            report.show(case);
            return Ok(());
        }
        let smaller = shrunk
            .trial
            .as_ref()
            .map(|_| &shown.case)
            .or(plainer.as_ref().map(|it| &it.case));
        report.show(case.counterexample(&first.case, smaller, shrunk.out_of_budget, is_repeatable));
        self.save(shown, &shown.case, report)
    }

    fn locating<'a>(&'a self, subject: Result<&'a Subject<'a>, Obstacle>) -> Locating<'a> {
        let file = self.runner.program.file.as_ref();
        let syntax = file
            .filter(|it| it.language.editing.is_some())
            .and_then(|it| it.source.syntax());
        Locating {
            runner: self.runner,
            cases: self.cases,
            settings: self.settings,
            subject,
            syntax,
        }
    }

    /// A finding, as soon as it is known.
    fn tell(&self, finding: Option<String>) {
        finding
            .into_iter()
            .filter(|_| self.tells_early)
            .for_each(note);
    }

    /// Its page shows the `replayed` case.
    pub(super) fn save(&self, shown: &Trial, replayed: &Case, report: &mut Report) -> Result<()> {
        let (output, file) = (self.whole_output(shown)?, self.runner.program.file.as_ref());
        let findings = report.findings(file.map(|it| &it.source));
        let page = |name: &str| self.cases.reference.page(replayed, name, &findings);
        let mended = file
            .zip(report.fix.found())
            .map(|(file, fix)| (file.language.extensions[0], &*fix.bytes));
        let files = self.saved.save(
            shown,
            Extras {
                output: output.as_deref(),
                mended,
            },
            page,
        );
        report.note_saved(&files);
        Ok(())
    }

    /// And whether the failure happens each time.
    fn shrink(&self, name: &CaseName, first: &Trial) -> Result<(Shrunk, bool)> {
        if !diagnose::is_repeatable(self.runner, first)? {
            return Ok((Shrunk::default(), false));
        }
        let usual = shrink::usual_seconds(self.runner, first);
        let budget = Duration::from_secs_f64(self.settings.shrink_budget.unwrap_or(usual));
        let is_saved = (self.cases.stored.iter()).any(|it| it.is_saved && it.name == *name);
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
            && (output.form == Form::ExamSequence
                || AnswerPlace::guess(&case.answer, output.answer()).is_none());
        let is_worth_it = !is_bare && *verdict != Verdict::OutputLimit;
        Ok(is_worth_it.then(|| format!("{}{}", output.run.stdout, output.run.stderr)))
    }
}
