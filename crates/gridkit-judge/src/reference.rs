//! A problem's own solver, as a process, and the requests that it answers.

use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result};
use gridkit::cli::Place;
use gridkit::lang::either;
use gridkit::protocol::{
    Best, Case, Comparison, Findings, Lightening, Maker, Parts, Reading, Reasons, Recipe, Request,
    Steps,
};
use gridkit::tr;
use serde::de::DeserializeOwned;

use crate::cache;
use crate::case_size::SHORT_REPLAY;
use crate::run::stdout_or_error;

/// So many lighter inputs are solved by one process of the solver.
pub(crate) const AT_A_TIME: usize = 64;
/// A longer replay is compared only as far as this many cells go.
const MOST_FOLLOWED_CELLS: usize = 100_000;
/// How many of a step's sentences a report quotes.
const MOST_REASONS: usize = 4;

pub(crate) fn our_fault() -> &'static str {
    either(
        "this is a fault of gridkit, and says nothing of your solution",
        "내 풀이가 아니라 gridkit 자체의 오류입니다",
    )
}

#[derive(Clone)]
pub struct Reference {
    /// A program and its first arguments, which take a solver's own arguments after them.
    pub words: Vec<OsString>,
}

impl Reference {
    /// A solver's own binary.
    pub fn at(path: impl Into<OsString>) -> Self {
        Self {
            words: vec![path.into()],
        }
    }

    pub fn parts(&self) -> Result<Parts> {
        self.ask(&Request::Parts)
    }

    /// What `input` is as a case. An error in it calls it `name`.
    pub fn read(&self, name: &str, input: &str) -> Result<Reading> {
        let request = Request::Read(vec![(name.into(), input.into())]);
        let [reading] = self.ask(&request).context(our_fault())?;
        Ok(reading)
    }

    /// Like [`read`](Self::read), for each name and input.
    pub(crate) fn read_all(&self, inputs: Vec<(String, String)>) -> Result<Vec<Reading>> {
        self.ask_once(&Request::Read(inputs)).context(our_fault())
    }

    /// The texts of its cases if it is in the exam's form, or else the error.
    pub(crate) fn split(&self, text: &str) -> Result<Result<Vec<String>, String>> {
        self.ask_once(&Request::Split(text.into()))
            .context(our_fault())
    }

    pub(crate) fn generated_cases(&self, recipes: &[Recipe]) -> Result<Vec<Case>> {
        let readings: Vec<_> = self
            .ask_once(&Request::Generate(recipes.to_vec()))
            .context(our_fault())?;
        readings.into_iter().map(legal).collect()
    }

    pub(crate) fn generated_case(&self, recipe: &Recipe) -> Result<Case> {
        let [reading] = self
            .ask(&Request::Generate(vec![recipe.clone()]))
            .context(our_fault())?;
        legal(reading)
    }

    /// For inputs that the solver made.
    pub(crate) fn cases(&self, inputs: &[String]) -> Result<Vec<Case>> {
        let named = |input: &String| (tr!("a lighter input" "더 작은 입력"), input.clone());
        let request = Request::Read(inputs.iter().map(named).collect());
        self.ask::<Vec<_>>(&request)
            .context(our_fault())?
            .into_iter()
            .map(legal)
            .collect()
    }

    pub(crate) fn lighter_inputs(&self, input: &str) -> Result<Vec<String>> {
        // Cutting a simulation down changes all that happens in it, so fresh inputs of the smallest
        // sizes often get further than variations do.
        let how = Lightening {
            short_replay: SHORT_REPLAY,
            fresh_sizes: 4,
            fresh_per_size: 40,
        };
        self.ask(&Request::Lighten {
            input: input.into(),
            how,
        })
    }

    /// For each list of indices of [`Parts::mistakes`].
    pub(crate) fn mistaken_answers(
        &self,
        case: &Case,
        lists: &[Vec<usize>],
    ) -> Result<Vec<String>> {
        self.ask(&Request::Mistaken {
            input: case.input.clone(),
            lists: lists.to_vec(),
        })
    }

    /// Those that fire on each input.
    pub(crate) fn clues(&self, inputs: Vec<String>) -> Result<Vec<Vec<String>>> {
        self.ask(&Request::Clues(inputs))
    }

    pub(crate) fn steps(&self, case: &Case) -> Result<Steps> {
        self.ask(&Request::Steps {
            input: case.input.clone(),
            most_cells: MOST_FOLLOWED_CELLS,
        })
    }

    pub(crate) fn reasons(&self, case: &Case, comparison: &Comparison) -> Result<Reasons> {
        let (input, comparison) = (case.input.clone(), comparison.clone());
        self.ask(&Request::Reasons {
            input,
            comparison,
            most: MOST_REASONS,
        })
    }

    pub(crate) fn best(&self, case: &Case) -> Result<Option<Best>> {
        self.ask(&Request::Best(case.input.clone()))
    }

    pub(crate) fn maker(&self, case: &Case, place: Place) -> Result<Maker> {
        let input = case.input.clone();
        self.ask(&Request::Maker { input, place })
    }

    pub(crate) fn cut_short(&self, case: &Case, rounds: usize) -> Result<Reading> {
        let input = case.input.clone();
        self.ask(&Request::CutShort { input, rounds })
    }

    /// The replay, which calls its input `name`.
    pub(crate) fn page(&self, case: &Case, name: &str, findings: &Findings) -> Result<String> {
        let (input, findings) = (case.input.clone(), findings.clone());
        self.ask(&Request::Page {
            input,
            name: name.into(),
            findings,
        })
    }

    pub fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        Ok(serde_json::from_str(
            &self.reply_to(&serde_json::to_string(request)?)?,
        )?)
    }

    /// The same program always gives the same reply, so that is kept in the cache.
    fn ask_once<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        let (program, request) = (
            cache::identity(self.words[0].as_ref()),
            serde_json::to_string(request)?,
        );
        let key = format!("{program}{:?}{}{request}", self.words, either("en", "ko"));
        if let Some(kept) =
            cache::find(&key).and_then(|entry| serde_json::from_str(&entry.note).ok())
        {
            return Ok(kept);
        }
        let said = self.reply_to(&request)?;
        cache::store_note(&key, &said);
        Ok(serde_json::from_str(&said)?)
    }

    fn reply_to(&self, request: &str) -> Result<String> {
        Ok(String::from_utf8(reply(
            self.command().args(["internal", "ask"]),
            request.as_bytes(),
        )?)?)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .env("GRIDKIT_LANG", either("en", "ko"));
        command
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
    let child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn();
    let output = child.and_then(|mut child| {
        let mut stdin = child.stdin.take().expect("a pipe");
        thread::scope(|scope| {
            // A program may end without reading it all.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output()
        })
    });
    stdout_or_error(output.with_context(|| {
        tr!(
            "cannot run {}",
            "{}: 실행할 수 없습니다",
            command.get_program().display()
        )
    })?)
}
