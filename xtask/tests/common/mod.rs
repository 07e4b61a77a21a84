//! What the tests share. They name no problem: each finds those that suit it.
#![allow(dead_code, unused_imports, reason = "each test file uses some of this")]

mod learner;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use gridkit::protocol::Parts;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) use learner::{Learner, function, has_tool, may_skip, program};

pub(crate) struct Problem {
    pub(crate) name: String,
    pub(crate) binary: PathBuf,
    pub(crate) fixtures: PathBuf,
}

/// All problems, built.
pub(crate) static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    Ran::of(xtask().arg("verify")).expect(0);
    let metadata = cargo_metadata::MetadataCommand::new()
        .no_deps()
        .exec()
        .unwrap();
    let problems = metadata
        .packages
        .iter()
        .filter(|it| it.metadata.get("gridkit").is_some());
    let problems = problems.map(|package| Problem {
        name: package.name.to_string(),
        binary: metadata
            .target_directory
            .join(format!("release/{}{EXE_SUFFIX}", package.name))
            .into(),
        fixtures: metadata
            .workspace_root
            .join("fixtures")
            .join(&*package.name)
            .into(),
    });
    problems.collect()
});

pub(crate) fn xtask() -> Command {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask
        .env("GRIDKIT_LANG", "en")
        .env("GRIDKIT_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    xtask
}

/// The first problem that has this file among its solutions.
pub(crate) fn problem_with(solution: &str) -> &'static Problem {
    PROBLEMS
        .iter()
        .find(|problem| problem.solution(solution).exists())
        .unwrap()
}

impl Problem {
    pub(crate) fn solution(&self, name: &str) -> PathBuf {
        self.fixtures.join("solutions").join(name)
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.binary);
        command.env("GRIDKIT_LANG", "en");
        command
    }

    pub(crate) fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).unwrap();
        stdin.rewind().unwrap();
        Ran::of(self.command().args(args).stdin(stdin))
    }

    pub(crate) fn parts(&self) -> Parts {
        serde_json::from_str(&self.run(&["internal", "parts"], "").stdout).unwrap()
    }

    /// `xtask judge` with `flags`, which keeps its cases in `saved`. The solution is still to add.
    pub(crate) fn judge(&self, saved: &TempDir, flags: &str) -> Command {
        let mut judge = xtask();
        judge
            .args(["judge", &self.name, "--save-dir"])
            .arg(saved.path())
            .args(flags.split_whitespace());
        judge
    }

    /// The JSON verdict on the solution that `args` name.
    pub(crate) fn verdict(&self, flags: &str, args: &[&dyn AsRef<OsStr>]) -> Value {
        let ran = Ran::of(self.judge(&scratch(), flags).arg("--json").args(args));
        let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        ran.expect(i32::from(report["verdict"] != "accepted"));
        report
    }
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let Output {
            status,
            stdout,
            stderr,
        } = command.output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self {
            code: status.code(),
            stdout,
            stderr,
        }
    }

    #[track_caller]
    pub(crate) fn expect(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Exit 2, nothing on standard output, and a message that has `words`.
    #[track_caller]
    pub(crate) fn refused(self, words: &str) {
        assert!(
            self.stdout.is_empty() && self.stderr.contains(words),
            "{self:?}"
        );
        self.expect(2);
    }
}

pub(crate) fn scratch() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub(crate) fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// A shell script that stands in for a tool.
#[cfg(unix)]
pub(crate) fn script(folder: &Path, name: &str, body: &str) -> PathBuf {
    use std::os::unix::fs::PermissionsExt;
    let path = write(folder, name, format!("#!/bin/sh\n{body}"));
    fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    path
}
