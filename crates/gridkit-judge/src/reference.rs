//! A problem's own solver, as a process, and the requests that it answers.

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Context, Result};
use gridkit::cli::protocol::{Case, Comparison, Parts, Reading, Reasons, Steps};
use gridkit::lang::either;
use gridkit::tr;
use serde::de::DeserializeOwned;

use crate::run::stdout_or_error;

pub(crate) fn our_fault() -> &'static str {
    either(
        "this is a fault of gridkit, and says nothing of your solution",
        "gridkit의 오류이며, 내 풀이와는 상관이 없습니다",
    )
}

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
        self.ask(&["case", "--", name], input).context(our_fault())
    }

    /// For an input that the solver made.
    pub(crate) fn case(&self, input: &str) -> Result<Case> {
        legal(self.read(either("a lighter input", "더 작은 입력"), input.as_bytes())?)
    }

    /// That of `gen --seed`, or one of the smallest sides.
    pub(crate) fn generated_case(&self, seed: u64, is_small: bool) -> Result<Case> {
        let request = ["generated", &seed.to_string(), "--small"];
        legal(self.ask(&request[..2 + usize::from(is_small)], b"").context(our_fault())?)
    }

    pub(crate) fn lighter_inputs(&self, case: &Case) -> Result<Vec<String>> {
        self.ask(&["lighter"], case.input.as_bytes())
    }

    /// For each list of one or two indices of [`Parts::mistakes`].
    pub(crate) fn mistaken_answers(
        &self,
        case: &Case,
        lists: &[Vec<usize>],
    ) -> Result<Vec<String>> {
        self.ask(&["mistakes"], &serde_json::to_vec(&(&case.input, lists))?)
    }

    /// Those that each input exercises.
    pub(crate) fn rules(&self, inputs: &[&str]) -> Result<Vec<Vec<String>>> {
        self.ask(&["rules"], &serde_json::to_vec(inputs)?)
    }

    pub(crate) fn steps(&self, case: &Case) -> Result<Steps> {
        self.ask(&["steps"], case.input.as_bytes())
    }

    pub(crate) fn reasons(&self, case: &Case, comparison: &Comparison) -> Result<Reasons> {
        self.ask(&["reasons"], &serde_json::to_vec(&(&case.input, comparison))?)
    }

    /// The replay, which calls its input `name`.
    pub(crate) fn page(
        &self,
        case: &Case,
        name: &str,
        comparison: Option<&Comparison>,
    ) -> Result<Vec<u8>> {
        reply(
            self.command().args(["internal", "page", name]),
            &serde_json::to_vec(&(&case.input, comparison))?,
        )
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("GRIDKIT_LANG", either("en", "ko"));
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
            Err(anyhow::Error::msg(why).context(our_fault()))
        }
    }
}

/// What one of our own programs prints for `input`.
pub fn reply(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let output = command.stdin(stdin).output();
    stdout_or_error(output.with_context(|| {
        tr!("cannot run {}", "{}: 실행할 수 없습니다", command.get_program().display())
    })?)
}
