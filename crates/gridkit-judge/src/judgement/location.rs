//! The steps that say where in the learner's file a failure comes from.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use crate::diagnose::fault::{self, Fault};
use crate::diagnose::follow::{self, Conclusion, Followed};
use crate::diagnose::survey::Survey;
use crate::diagnose::suspects::{self, Evidence, Suspect};
use crate::diagnose::{answer_lines, printing};
use crate::experiment::{Obstacle, Subject};
use crate::fix::{self, Fixing, Lead, Probed, Spectrum};
use crate::language::{Source, Syntax};
use crate::program::SourceFile;
use crate::report::Following;
use crate::search::{CaseList, CaseRunner};
use crate::settings::Settings;
use crate::trial::{Trial, Verdict};

pub(super) struct Locating<'a> {
    pub(super) runner: &'a CaseRunner,
    pub(super) cases: &'a CaseList,
    pub(super) settings: &'a Settings,
    pub(super) subject: Result<&'a Subject<'a>, Obstacle>,
    /// Of the learner's file, if it is in a language whose functions are known.
    pub(super) syntax: Option<&'a Syntax>,
}

pub(super) struct Located {
    pub(super) suspects: Vec<Suspect>,
    /// `None` unless it was asked for.
    pub(super) fixing: Option<Fixing>,
    pub(super) is_fixable: bool,
}

impl Locating<'_> {
    /// For a failure whose numbers are right.
    pub(super) fn prints(&self, shown: &Trial) -> Vec<Suspect> {
        let syntax = self.syntax.filter(|_| !self.settings.no_follow);
        syntax.map_or_else(Vec::new, |it| {
            printing::suspects(it, self.print_starts(), shown.output.answer())
        })
    }

    fn print_starts(&self) -> &'static [&'static str] {
        let editing = self
            .runner
            .program
            .file
            .as_ref()
            .and_then(|it| it.language.editing);
        editing.map_or(&[], |it| it.spelling.prints)
    }

    /// Finds the fault, and builds what the search for edits starts with. Each keeps only one core busy, as the
    /// tracer's build does.
    pub(super) fn fault(&self, shown: &Trial, will_search: bool) -> Result<Option<Fault>> {
        let (program, budget) = (
            &self.runner.program,
            Duration::from_secs_f64(self.settings.follow_budget),
        );
        let fault = fault::find(program, shown)?;
        // In any other language, following has built it.
        if let Ok(subject) = self.subject
            && will_search
            && program.sanitized.is_some()
        {
            subject.build(&subject.syntax, &[], Instant::now() + budget)?;
        }
        Ok(fault)
    }

    /// With a failure that shows more than `shown` does, if the conclusion is about that one.
    pub(super) fn follow(
        &self,
        survey: &Survey<'_>,
        shown: &Trial,
    ) -> Result<(Option<Following>, Option<Trial>)> {
        if self.settings.no_follow || !self.cases.parts.replay {
            return Ok((None, None));
        }
        let budget = Duration::from_secs_f64(self.settings.follow_budget);
        let followed = follow::follow(
            survey,
            self.cases,
            shown,
            budget,
            self.settings.input.is_none(),
        )?;
        let Some(Followed { conclusion, case }) = followed else {
            return Ok((None, None));
        };
        let other = case.map(|case| self.runner.try_case(case)).transpose()?;
        let place = match &conclusion {
            _ if other.as_ref().is_some_and(|it| it.verdict != shown.verdict) => {
                return Ok((None, None));
            }
            Conclusion::Wrong(place) => Some(place),
            // A crash has its own line to show.
            _ if shown.verdict == Verdict::RuntimeError => return Ok((None, None)),
            _ => None,
        };
        let case = &other.as_ref().unwrap_or(shown).case;
        let reasons = place
            .filter(|it| it.replayed_step().is_some())
            .map(|it| self.cases.reference.reasons(case, &it.comparison))
            .transpose()?;
        let function = place.and_then(|it| suspects::home(self.syntax?, it.line?).0);
        let printing = self.runner.program.file.as_ref().map(board_printing);
        Ok((
            Some(Following {
                conclusion,
                reasons,
                function,
                printing,
            }),
            other,
        ))
    }

    /// Unless the cause `is_in_the_idea`, no lines are named. `tell` is given them as soon as they are known.
    pub(super) fn locate(
        &self,
        failures: [&Trial; 2],
        following: Option<&Following>,
        crash_line: Option<usize>,
        is_in_the_idea: bool,
        tell: impl Fn(&[Suspect]) + Sync,
    ) -> Result<Located> {
        let (
            Self {
                runner,
                cases,
                settings,
                ..
            },
            place,
        ) = (self, following.and_then(Following::place));
        let score = following.and_then(Following::score);
        let lines = crash_line
            .into_iter()
            .chain(place.and_then(|it| it.last_change))
            .chain(score.map(|it| it.line))
            .collect_vec();
        let subject = self
            .subject
            .clone()
            .and_then(|it| fix::obstacle(cases, failures[0]).map_or(Ok(it), Err));
        let (names_lines, is_given) = (
            is_in_the_idea && !settings.no_follow,
            settings.input.is_some(),
        );
        let is_right_to_the_end =
            following.is_some_and(|it| matches!(it.conclusion, Conclusion::RightToTheEnd { .. }));
        let answer_lines = (self.syntax.filter(|_| is_right_to_the_end))
            .map_or_else(Vec::new, |it| answer_lines::find(it, self.print_starts()));
        let suspects_by = |leads: &[Lead], spectrum: &Spectrum| {
            let evidence = Evidence {
                crash_line,
                place,
                score,
                answer_lines: &answer_lines,
                leads,
                spectrum: Some(spectrum),
            };
            let syntax = self.syntax.filter(|_| names_lines);
            syntax.map_or_else(Vec::new, |it| suspects::find(it, &evidence))
        };
        let has_told = AtomicBool::new(false);
        let show_leads = |leads: &[Lead], spectrum: &Spectrum| {
            let suspects = suspects_by(leads, spectrum);
            has_told.store(!suspects.is_empty(), Ordering::Relaxed);
            tell(&suspects);
        };
        let request = |subject, seconds| fix::Request {
            runner,
            subject,
            cases,
            failures,
            lines: &lines,
            show_leads: &show_leads,
            budget: Duration::from_secs_f64(seconds),
        };
        let (fixing, probed) = match subject.clone() {
            Ok(subject) if settings.fix => fix::find(&request(subject, settings.fix_budget))
                .map(|(fixing, probed)| (Some(fixing), probed))?,
            Ok(subject) if names_lines && !is_given => {
                (None, fix::probe(&request(subject, settings.follow_budget))?)
            }
            subject => (
                subject.err().filter(|_| settings.fix).map(Fixing::NotTried),
                Probed::default(),
            ),
        };
        let suspects = suspects_by(&probed.leads, &probed.spectrum);
        if !has_told.into_inner() {
            tell(&suspects);
        }
        Ok(Located {
            suspects,
            fixing,
            is_fixable: subject.is_ok() && !is_given,
        })
    }
}

/// With the name of the learner's own grid.
fn board_printing(
    SourceFile {
        language, source, ..
    }: &SourceFile,
) -> String {
    language
        .print_board
        .join("\n")
        .replace("board", likeliest_grid(source).unwrap_or("board"))
}

/// The name that is most often given two indices.
fn likeliest_grid(source: &Source) -> Option<&str> {
    let tokens = source.tokens();
    let indexed = tokens
        .windows(5)
        .filter(|it| it[0].is_word() && [1, 3, 4].map(|at| it[at].text) == ["[", "]", "["]);
    let counts = indexed.map(|it| it[0].text).counts();
    counts
        .into_iter()
        .max_by_key(|&(name, count)| (count, name))
        .map(|(name, _)| name)
}
