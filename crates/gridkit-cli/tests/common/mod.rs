//! Runs `gridkit` in a folder of its own, as a learner does.
#![allow(dead_code, reason = "each test file uses some of this")]

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Home(TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// From `fixtures/`.
pub(crate) fn fixture(path: &str) -> String {
    fs::read_to_string(Path::new("../../fixtures").join(path)).unwrap()
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// `line` is split at ASCII spaces.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridkit"));
        command
            .args(line.split(' '))
            .current_dir(&self.0)
            .env("GRIDKIT_LANG", "en");
        command.env("GRIDKIT_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        command
    }

    pub(crate) fn run(&self, line: &str) -> Ran {
        self.pipe("", line)
    }

    pub(crate) fn pipe(&self, input: &str, line: &str) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        stdin.rewind().unwrap();
        Ran::of(self.command(line).stdin(stdin))
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self {
            code: output.status.code(),
            stdout,
            stderr,
        }
    }

    /// It exits with `code`, and prints each of `parts`: to standard error if it printed nothing else.
    #[track_caller]
    pub(crate) fn expect(self, code: i32, parts: &[&str]) -> Self {
        let said = if self.stdout.is_empty() {
            &self.stderr
        } else {
            &self.stdout
        };
        let is_so = self.code == Some(code) && parts.iter().all(|part| said.contains(part));
        assert!(
            is_so,
            "exit {:?}\n{}\n{}",
            self.code, self.stdout, self.stderr
        );
        self
    }

    pub(crate) fn objects(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}
