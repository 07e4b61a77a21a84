//! One run of the program.

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

pub(crate) const GRIDKIT: &str = env!("CARGO_BIN_EXE_gridkit");

/// In English, with the tests' own cache and history.
pub(crate) fn gridkit() -> Command {
    let mut command = Command::new(GRIDKIT);
    command
        .env("GRIDKIT_LANG", "en")
        .env("GRIDKIT_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"))
        .env(
            "GRIDKIT_DATA_DIR",
            concat!(env!("CARGO_TARGET_TMPDIR"), "-history"),
        );
    command
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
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

    pub(crate) fn with_input(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).unwrap();
        stdin.rewind().unwrap();
        Self::of(command.stdin(stdin))
    }

    /// Exit 2, nothing on standard output, and a message that has `words`.
    #[track_caller]
    pub(crate) fn refused(self, words: &str) {
        assert!(self.stdout.is_empty(), "{self:?}");
        self.expect(2, &[words]);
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
