//! Runs `gridkit` in a folder of its own, as a learner does.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::files::{scratch, write};
use super::ran::{Ran, gridkit};

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(scratch())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        write(self.0.path(), name, text);
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at ASCII spaces.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = gridkit();
        command.args(line.split(' ')).current_dir(&self.0);
        command
    }

    pub(crate) fn run(&self, line: &str) -> Ran {
        self.pipe("", line)
    }

    pub(crate) fn pipe(&self, input: &str, line: &str) -> Ran {
        Ran::with_input(&mut self.command(line), input)
    }
}
