//! A solver's binary, and the requests that it answers.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use gridkit::cli::protocol::{Case, Parts, Race};
use serde::de::DeserializeOwned;

use crate::run::stdout_or_error;

pub(crate) struct Solver {
    pub(crate) path: PathBuf,
}

impl Solver {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub(crate) fn parts(&self) -> Result<Parts> {
        self.ask(&["parts"], b"")
    }

    /// Fails if `input` is not within the judge's constraints.
    pub(crate) fn case(&self, input: &[u8]) -> Result<Case> {
        self.ask(&["case"], input)
    }

    pub(crate) fn generated_case(&self, seed: u64) -> Result<Case> {
        self.case(&reply(Command::new(&self.path).args(["gen", "--seed", &seed.to_string()]), b"")?)
    }

    pub(crate) fn lighter_inputs(&self, case: &Case) -> Result<Vec<String>> {
        self.ask(&["lighter"], case.input.as_bytes())
    }

    /// In the order of [`Parts::mistakes`].
    pub(crate) fn mistaken_answers(&self, case: &Case) -> Result<Vec<String>> {
        self.ask(&["mistakes"], case.input.as_bytes())
    }

    /// The replay of the file `name` in `folder`. The page shows that name, and no path.
    pub(crate) fn page(&self, folder: &Path, name: &str) -> Result<Vec<u8>> {
        reply(
            Command::new(&self.path).args(["explain", name, "--format=html"]).current_dir(folder),
            b"",
        )
    }

    pub(crate) fn workload(&self, name: &str, size: usize) -> Result<Vec<u8>> {
        reply(Command::new(&self.path).args(["internal", "workload", name, &size.to_string()]), b"")
    }

    pub(crate) fn race(&self, name: &str, size: usize) -> Result<Race> {
        self.ask(&["race", name, &size.to_string()], b"")
    }

    fn ask<T: DeserializeOwned>(&self, request: &[&str], input: &[u8]) -> Result<T> {
        Ok(serde_json::from_slice(&reply(
            Command::new(&self.path).arg("internal").args(request),
            input,
        )?)?)
    }
}

/// What one of our own programs prints for `input`.
pub(crate) fn reply(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let output = command.stdin(stdin).output();
    stdout_or_error(
        output.with_context(|| format!("cannot run {}", command.get_program().display()))?,
    )
}
