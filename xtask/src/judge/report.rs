//! The result, and its JSON.

mod text;

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::court::{Trial, Verdict};
use super::saved::Files;
use super::search::Passed;
use crate::run::{Limits, MB};
use crate::terminal::say;
use crate::workspace::Problem;

/// Its fields are the JSON that docs/judge.md describes.
#[derive(Serialize)]
pub(super) struct Report {
    pub(super) verdict: Verdict,
    problem: String,
    language: &'static str,
    time_limit_seconds: f64,
    memory_limit_mb: u64,
    cases_passed: usize,
    slowest: Option<Slowest>,
    peak_memory_mb: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
    #[serde(flatten)]
    failure: Option<Failure>,
    #[serde(skip)]
    title: String,
}

#[derive(Serialize)]
struct Slowest {
    case: String,
    seconds: f64,
}

#[derive(Serialize)]
struct Failure {
    /// Where it failed first.
    case: String,
    input: String,
    expected: String,
    got: String,
    hints: Vec<String>,
    saved: Option<String>,
    replay: Option<String>,
    #[serde(skip)]
    story: String,
}

/// All that was found out after the first failure.
pub(super) struct Findings<'a> {
    pub(super) name: String,
    pub(super) first: &'a Trial,
    pub(super) smallest: &'a Trial,
    pub(super) out_of_budget: bool,
    pub(super) hints: Vec<String>,
    pub(super) files: Files,
}

impl Report {
    pub(super) fn new(problem: &Problem, language: &'static str, limits: Limits) -> Self {
        Self {
            verdict: Verdict::Accepted,
            problem: problem.name.clone(),
            language,
            time_limit_seconds: limits.seconds,
            memory_limit_mb: limits.memory_bytes / MB,
            cases_passed: 0,
            slowest: None,
            peak_memory_mb: 0.0,
            stderr: None,
            failure: None,
            title: problem.title.clone(),
        }
    }

    pub(super) fn compile_error(&mut self, diagnostics: String) {
        (self.verdict, self.stderr) = (Verdict::CompileError, Some(diagnostics));
    }

    pub(super) fn passed(&mut self, cases: &[Passed]) {
        self.cases_passed = cases.len();
        cases.iter().for_each(|case| self.measured(&case.name, case.seconds, case.peak_bytes));
    }

    pub(super) fn failed(&mut self, findings: Findings<'_>) {
        let story = text::story(&findings);
        let Findings { name, first, smallest: Trial { case, run, verdict }, hints, files, .. } =
            findings;
        self.measured(&name, first.run.seconds, first.run.peak_bytes);
        (self.verdict, self.stderr) = (*verdict, Some(run.stderr.clone()));
        self.failure = Some(Failure {
            case: name,
            input: case.input.clone(),
            expected: case.answer.trim_ascii().to_owned(),
            got: clip(run.stdout.trim_ascii(), 64 << 10, usize::MAX),
            hints,
            saved: files.input.as_ref().map(show_path),
            replay: files.page.as_ref().map(show_path),
            story,
        });
    }

    fn measured(&mut self, case: &str, seconds: f64, peak_bytes: u64) {
        self.peak_memory_mb = self.peak_memory_mb.max(peak_bytes as f64 / MB as f64);
        if self.slowest.as_ref().is_none_or(|slowest| seconds > slowest.seconds) {
            self.slowest = Some(Slowest { case: case.to_owned(), seconds });
        }
    }

    pub(super) fn print_json(&self) -> Result<()> {
        // JSON may hold some control characters as they are, and a terminal would obey them.
        let escape = |c: char| match gridkit::cli::is_printable(c) {
            true => c.to_string(),
            false => format!("\\u{:04x}", u32::from(c)),
        };
        Ok(say(serde_json::to_string(self)?.chars().map(escape).collect::<String>())?)
    }
}

/// The start of `text`.
fn clip(text: &str, bytes: usize, lines: usize) -> String {
    let by_lines: usize = text.split_inclusive('\n').take(lines).map(str::len).sum();
    let (kept, cut) = text.split_at(text.floor_char_boundary(bytes.min(by_lines)));
    if cut.is_empty() { kept.to_owned() } else { format!("{kept}[... {} more bytes]", cut.len()) }
}

fn show_path(path: &PathBuf) -> String {
    std::path::absolute(path).as_ref().unwrap_or(path).display().to_string()
}
