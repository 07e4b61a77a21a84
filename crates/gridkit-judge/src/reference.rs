//! A problem's own solver, as a process, and the requests that it answers.

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use gridkit::cli::protocol::{Case, Parts, Reading};
use serde::de::DeserializeOwned;

use crate::run::stdout_or_error;

pub(crate) const OUR_FAULT: &str = "this is a fault of gridkit, and says nothing of your solution";

pub struct Reference {
    /// A program and its first arguments, which take a solver's own arguments after them.
    pub words: Vec<OsString>,
}

impl Reference {
    /// A solver's own binary.
    pub fn at(path: impl Into<OsString>) -> Self {
        Self { words: vec![path.into()] }
    }

    pub fn parts(&self) -> Result<Parts> {
        self.ask(&["parts"], b"")
    }

    /// What `input` is as a case. An error in it calls it `name`.
    pub(crate) fn read(&self, name: &str, input: &[u8]) -> Result<Reading> {
        self.ask(&["case", "--", name], input).context(OUR_FAULT)
    }

    /// For an input that the solver made.
    pub(crate) fn case(&self, input: &str) -> Result<Case> {
        legal(self.read("a lighter input", input.as_bytes())?)
    }

    pub(crate) fn generated_case(&self, seed: u64) -> Result<Case> {
        legal(self.ask(&["generated", &seed.to_string()], b"").context(OUR_FAULT)?)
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
        reply(self.command().args(["explain", name, "--format=html"]).current_dir(folder), b"")
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    pub fn ask<T: DeserializeOwned>(&self, request: &[&str], input: &[u8]) -> Result<T> {
        Ok(serde_json::from_slice(&reply(self.command().arg("internal").args(request), input)?)?)
    }
}

fn legal(reading: Reading) -> Result<Case> {
    match reading {
        Reading::Legal(case) => Ok(case),
        Reading::Beyond(_, why) | Reading::Unreadable(why) => {
            Err(anyhow::Error::msg(why).context(OUR_FAULT))
        }
    }
}

/// What one of our own programs prints for `input`.
pub fn reply(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let output = command.stdin(stdin).output();
    stdout_or_error(
        output.with_context(|| format!("cannot run {}", command.get_program().display()))?,
    )
}
