//! What the tests share.
#![allow(dead_code, reason = "each test file uses some of this")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

pub(crate) fn xtask() -> Command {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask
        .env("GRIDKIT_LANG", "en")
        .env("GRIDKIT_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    xtask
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
