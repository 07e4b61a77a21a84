//! Judges a file of a few lines, on one sample whose answer stands in for `ANSWER`.
//!
//! A language whose tools are missing is skipped, unless `GRIDKIT_ALL_LANGUAGES` is set.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

use super::files::{scratch, write};
use super::problem::{Problem, problem};
use super::ran::Ran;

pub(crate) struct Learner {
    pub(crate) problem: &'static Problem,
    flags: String,
    variables: Vec<(&'static str, OsString)>,
}

/// The report, unless the language was skipped.
pub(crate) struct Judged(Option<Value>);

/// For a problem that reads standard input.
pub(crate) fn program() -> Learner {
    Learner {
        problem: problem("shark-school"),
        flags: "--input sample-1".into(),
        variables: Vec::new(),
    }
}

/// For a problem that calls a function.
pub(crate) fn function() -> Learner {
    Learner {
        problem: problem("puzzle-fill"),
        ..program()
    }
}

pub(crate) fn has_tool(name: &str, flag: &str) -> bool {
    Command::new(name).arg(flag).output().is_ok() || !may_skip(name)
}

/// Says so past the test runner's capture, so that a passing run shows it.
pub(crate) fn may_skip(what: &str) -> bool {
    let may = env::var_os("GRIDKIT_ALL_LANGUAGES").is_none();
    may && writeln!(std::io::stderr(), "SKIPPED: {}", what.trim()).is_ok()
}

impl Learner {
    pub(crate) fn of(self, problem: &'static Problem) -> Self {
        Self { problem, ..self }
    }

    /// In place of the one sample.
    pub(crate) fn only(self, flags: &str) -> Self {
        Self {
            flags: flags.into(),
            ..self
        }
    }

    pub(crate) fn all_cases(self) -> Self {
        self.only("--count 0")
    }

    pub(crate) fn flags(self, more: &str) -> Self {
        Self {
            flags: format!("{} {more}", self.flags),
            ..self
        }
    }

    pub(crate) fn variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    pub(crate) fn first_on_path(self, folder: &Path) -> Self {
        let path = env::var_os("PATH").unwrap();
        self.variable(
            "PATH",
            env::join_paths([folder.into()].into_iter().chain(env::split_paths(&path))).unwrap(),
        )
    }

    pub(crate) fn file(self, name: &str, source: &str) -> Judged {
        let answer = fs::read_to_string(self.problem.fixtures.join("sample-1.out")).unwrap();
        self.bytes(name, source.replace("ANSWER", answer.trim()).as_bytes())
    }

    pub(crate) fn bytes(self, name: &str, source: &[u8]) -> Judged {
        let (home, saved) = (scratch(), scratch());
        let mut judge = self.problem.judge(&saved, &self.flags);
        let ran = Ran::of(
            judge
                .arg("--json")
                .arg(write(home.path(), name, source))
                .envs(self.variables),
        );
        if ran.stderr.contains("on the PATH") && may_skip(&ran.stderr) {
            return Judged(None);
        }
        let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        ran.expect(i32::from(report["verdict"] != "accepted"), &[]);
        Judged(Some(report))
    }
}

impl Judged {
    pub(crate) fn report(&self) -> Option<&Value> {
        self.0.as_ref()
    }

    #[track_caller]
    pub(crate) fn is(self, verdict: &str) -> Self {
        self.has("verdict", json!(verdict))
    }

    #[track_caller]
    pub(crate) fn has(self, field: &str, value: Value) -> Self {
        self.holds(|report| report[field] == value)
    }

    #[track_caller]
    pub(crate) fn hints(self, words: &str) -> Self {
        self.holds(|report| report["hints"].to_string().contains(words))
    }

    #[track_caller]
    pub(crate) fn says(self, words: &str) -> Self {
        self.holds(|report| report["stderr"].to_string().contains(words))
    }

    #[track_caller]
    pub(crate) fn never_says(self, words: &str) -> Self {
        self.holds(|report| !report["stderr"].to_string().contains(words))
    }

    /// And of nothing else.
    #[track_caller]
    pub(crate) fn warns(self, kind: &str, line: Option<usize>) -> Self {
        self.holds(|report| match &report["warnings"].as_array().unwrap()[..] {
            [warning] => warning["kind"] == kind && warning["line"] == json!(line),
            _ => false,
        })
    }

    #[track_caller]
    pub(crate) fn holds(self, is_so: impl FnOnce(&Value) -> bool) -> Self {
        if let Some(report) = &self.0 {
            assert!(is_so(report), "{report:#}");
        }
        self
    }
}
