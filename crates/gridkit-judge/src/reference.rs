//! A problem's own solver, as a process, and the requests that it answers.

use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result};
use gridkit::cli::protocol::{Case, Comparison, Parts, Reading, Reasons, Steps};
use gridkit::lang::either;
use gridkit::tr;
use serde::de::DeserializeOwned;

use crate::cache;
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

    /// Like [`read`](Self::read), for each name and input.
    pub(crate) fn read_all(&self, inputs: &[(&str, &str)]) -> Result<Vec<Reading>> {
        self.ask_once("cases", &serde_json::to_string(inputs)?).context(our_fault())
    }

    /// Those of `gen --seed`, each with the rules that it exercises.
    pub(crate) fn seeded_cases(&self, seeds: &[u64]) -> Result<Vec<(Case, Vec<String>)>> {
        let all: Vec<(Reading, _)> = self.ask_once("seeds", &serde_json::to_string(seeds)?)?;
        all.into_iter().map(|(reading, rules)| Ok((legal(reading)?, rules))).collect()
    }

    /// The same program always gives the same reply, so that is kept in the cache.
    fn ask_once<T: DeserializeOwned>(&self, request: &str, input: &str) -> Result<T> {
        let program = cache::identity(self.words[0].as_ref());
        let key = format!("{program}{:?}{}{request}{input}", self.words, either("en", "ko"));
        if let Some(kept) = cache::find(&key).and_then(|it| serde_json::from_str(&it.note).ok()) {
            return Ok(kept);
        }
        let said = String::from_utf8(reply(
            self.command().args(["internal", request]),
            input.as_bytes(),
        )?)?;
        cache::store_note(&key, &said);
        Ok(serde_json::from_str(&said)?)
    }

    /// For inputs that the solver made.
    pub(crate) fn cases(&self, inputs: &[String]) -> Result<Vec<Case>> {
        let named: Vec<_> =
            inputs.iter().map(|it| (either("a lighter input", "더 작은 입력"), it)).collect();
        let readings: Vec<_> =
            self.ask(&["cases"], &serde_json::to_vec(&named)?).context(our_fault())?;
        readings.into_iter().map(legal).collect()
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
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let output = child.and_then(|mut child| {
        let mut stdin = child.stdin.take().expect("a pipe");
        thread::scope(|scope| {
            // A program may end without reading it all.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output()
        })
    });
    stdout_or_error(output.with_context(|| {
        tr!("cannot run {}", "{}: 실행할 수 없습니다", command.get_program().display())
    })?)
}
