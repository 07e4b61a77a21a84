//! The result for one solution. Its fields are the JSON that docs/judge.md describes.

mod boards;
mod closing;
mod diagnosis;
pub(crate) mod early;
mod excerpt;
mod fixing;
mod following;
mod page;
mod shown;
mod text;
mod words;

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::catalogue::Entry;
use crate::diagnose::Hint;
use crate::diagnose::clues::Clue;
use crate::program::{Program, Submission};
use crate::run::MB;
use crate::saved::SavedFiles;
use crate::search::{CaseName, Tried};
use crate::settings::Settings;
use crate::trial::Verdict;
use crate::warning::Warning;
pub(crate) use diagnosis::{Diagnosis, suspects_text};
pub(crate) use fixing::FixReport;
pub(crate) use following::Following;
pub(crate) use shown::Shown;
pub(crate) use words::{VERDICT_WIDTH, counted};

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) verdict: Verdict,
    problem: String,
    /// It was judged in the exam's form.
    pub(crate) exam: bool,
    file: Option<String>,
    language: &'static str,
    standard: Option<&'static str>,
    time_limit_seconds: f64,
    memory_limit_mb: u64,
    cases_passed: usize,
    largest: Option<Largest>,
    slowest: Option<Slowest>,
    peak_memory_mb: f64,
    pub(crate) now_passing: Vec<CaseName>,
    /// Those of them that this very file has failed.
    #[serde(skip)]
    pub(crate) mended: Vec<CaseName>,
    pub(crate) warnings: Vec<Warning>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<Vec<Tried>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
    #[serde(flatten)]
    shown: Option<Shown>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hints: Option<Vec<Hint>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clues: Option<Vec<Clue>>,
    #[serde(flatten)]
    pub(crate) fix: FixReport,
    /// How many runs had several of the exam's cases.
    #[serde(skip)]
    pub(crate) runs_in_a_row: usize,
    #[serde(skip)]
    pub(crate) fails_only_in_a_row: bool,
    /// What the learner's history has to say.
    #[serde(skip)]
    pub(crate) progress: Option<String>,
    #[serde(skip)]
    naming: words::Naming,
    /// Where the time limit comes from.
    #[serde(skip)]
    limit_words: String,
}

/// Of the cases that passed.
#[derive(Serialize)]
struct Largest {
    case: CaseName,
    side: Option<usize>,
    bytes: usize,
}

#[derive(Serialize)]
struct Slowest {
    case: CaseName,
    seconds: f64,
    stopped: bool,
}

impl Report {
    pub(crate) fn new(
        entry: &Entry,
        submission: &Submission,
        settings: &Settings,
        exam: bool,
    ) -> Self {
        let (file, limits) = (submission.file(), submission.limits(&entry.facts, settings));
        Self {
            verdict: Verdict::Accepted,
            problem: entry.name.clone(),
            exam,
            file: file.map(|it| it.source.path.display().to_string()),
            language: file.map_or("command", |it| it.language.name),
            standard: None,
            time_limit_seconds: limits.seconds,
            memory_limit_mb: limits.memory_bytes / MB,
            cases_passed: 0,
            largest: None,
            mended: Vec::new(),
            slowest: None,
            peak_memory_mb: 0.0,
            now_passing: Vec::new(),
            warnings: Vec::new(),
            cases: settings.verbose.then(Vec::new),
            stderr: None,
            shown: None,
            hints: None,
            clues: None,
            fix: FixReport::default(),
            runs_in_a_row: 0,
            fails_only_in_a_row: false,
            progress: None,
            naming: words::Naming::of(entry, exam),
            limit_words: words::whose_limit(
                &entry.facts,
                limits.seconds,
                file.map(|file| file.language.name),
                settings,
                exam,
            ),
        }
    }

    pub(crate) fn does_not_build(&mut self, diagnostics: String) {
        (self.verdict, self.stderr, self.hints) =
            (Verdict::CompileError, Some(diagnostics), Some(Vec::new()));
    }

    pub(crate) fn ran(&mut self, program: &Program, tried: &[Tried]) {
        self.standard = program.standard;
        let imported: Vec<_> = tried.iter().flat_map(|case| &case.missed_modules).collect();
        self.warnings = program
            .warnings
            .iter()
            .filter_map(|warning| warning.clone().settled(&imported))
            .collect();
        let passed = tried.iter().filter(|it| it.verdict == Verdict::Accepted);
        self.cases_passed = passed.clone().count();
        self.largest = passed
            .clone()
            .max_by_key(|case| (case.side, case.size))
            .map(|case| Largest {
                case: case.case.clone(),
                side: case.side,
                bytes: case.size.1,
            });
        self.now_passing = passed
            .filter(|it| it.is_saved)
            .map(|it| it.case.clone())
            .collect();
        self.peak_memory_mb = tried.iter().map(|it| it.memory_mb).fold(0.0, f64::max);
        // A program that sleeps is stopped having used hardly any processor time.
        let time = |it: &Tried| (it.verdict == Verdict::TimeLimit, it.seconds);
        let slowest = tried.iter().reduce(|slowest, it| {
            if time(it) > time(slowest) {
                it
            } else {
                slowest
            }
        });
        self.slowest = slowest.map(|it| Slowest {
            case: it.case.clone(),
            seconds: it.seconds,
            stopped: it.stopped,
        });
        self.cases
            .iter_mut()
            .for_each(|cases| cases.extend_from_slice(tried));
    }

    /// The compiler's words stay, and what makes it not submittable: the exam would show those too.
    pub(crate) fn keep_only_the_verdict(&mut self) {
        (self.largest, self.slowest) = (None, None);
        self.hints.iter_mut().for_each(Vec::clear);
        self.now_passing.clear();
        let is_the_reason = self.verdict == Verdict::NotSubmittable;
        self.warnings
            .retain(|warning| is_the_reason && warning.is_certain());
    }

    pub(crate) fn has_only_right_answers(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::NotSubmittable)
    }

    pub(crate) fn is_on_tiny_input(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.is_tiny)
    }

    pub(crate) fn show(&mut self, shown: Shown) {
        self.verdict = shown.verdict;
        self.stderr = Some(shown.remarks.clone());
        self.hints.get_or_insert_default();
        self.clues.get_or_insert_default();
        self.shown = Some(shown);
    }

    pub(crate) fn note_saved(&mut self, files: &SavedFiles) {
        let absolute = |path: &Option<PathBuf>| path.as_deref().map(words::absolute);
        self.fix.saved = files.mended.as_deref().map(words::absolute);
        if let Some(shown) = &mut self.shown {
            [shown.saved, shown.replay, shown.output] =
                [&files.input, &files.page, &files.output].map(absolute);
        }
    }

    pub(crate) fn hint(&mut self, cause: String) {
        self.hints.get_or_insert_default().push(Hint::Cause(cause));
    }

    pub(crate) fn replay(&self) -> Option<&Path> {
        self.shown.as_ref()?.replay.as_ref().map(Path::new)
    }

    pub(crate) fn failing_input(&self) -> Option<&str> {
        self.shown.as_ref().map(|shown| &*shown.plain_input)
    }
}
