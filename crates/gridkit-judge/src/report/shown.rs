//! The one case that a report shows.

use std::path::PathBuf;

use serde::Serialize;

use super::excerpt;
use crate::run::Ending;
use crate::saved::SavedFiles;
use crate::shrink::Shrunk;
use crate::trial::{Trial, Verdict};

const GOT_BYTES: usize = 64 << 10;
const REMARK_LINES: usize = 100;

#[derive(Serialize)]
pub(crate) struct Shown {
    /// Where it failed first.
    pub(super) case: String,
    pub(super) input: String,
    pub(super) expected: String,
    got: String,
    exit_status: Option<i32>,
    signal: Option<i32>,
    repeatable: Option<bool>,
    pub(super) saved: Option<String>,
    pub(super) replay: Option<String>,
    #[serde(skip)]
    pub(super) verdict: Verdict,
    /// It is the learner's own input, and nothing of its output is left out.
    #[serde(skip)]
    pub(super) is_whole: bool,
    #[serde(skip)]
    pub(super) whole_answer: String,
    #[serde(skip)]
    pub(super) remarks: String,
    #[serde(skip)]
    pub(super) story: Vec<String>,
}

impl Shown {
    pub(crate) fn whole(name: String, Trial { case, output, verdict }: &Trial) -> Self {
        let (exit_status, signal) = match &output.run.ending {
            Ending::Success => (Some(0), None),
            Ending::Failure(exit) => (exit.status, exit.signal),
            _ => (None, None),
        };
        let ending = Some(&output.run.ending).filter(|&it| *it != Ending::Success);
        Self {
            case: name,
            input: case.input.clone(),
            expected: case.answer.trim_ascii().to_owned(),
            got: output.answer().trim_ascii().to_owned(),
            exit_status,
            signal,
            repeatable: None,
            saved: None,
            replay: None,
            verdict: *verdict,
            is_whole: true,
            whole_answer: output.answer().to_owned(),
            remarks: output.remarks(),
            story: ending.map(|ending| format!("The program {ending}.")).into_iter().collect(),
        }
    }

    pub(crate) fn counterexample(
        name: String,
        first: &Trial,
        shrunk: &Shrunk,
        repeatable: bool,
        files: &SavedFiles,
    ) -> Self {
        let mut shown = Self::whole(name, shrunk.trial.as_ref().unwrap_or(first));
        shown.story.insert(0, story(&shown.case, first, shrunk));
        let absolute = |path: &PathBuf| {
            std::path::absolute(path).as_ref().unwrap_or(path).display().to_string()
        };
        Self {
            got: excerpt::start(&shown.got, GOT_BYTES),
            repeatable: Some(repeatable),
            saved: files.input.as_ref().map(absolute),
            replay: files.page.as_ref().map(absolute),
            is_whole: false,
            remarks: excerpt::ends(&shown.remarks, REMARK_LINES),
            ..shown
        }
    }
}

fn story(name: &str, first: &Trial, shrunk: &Shrunk) -> String {
    let mut story = format!("It fails first on {name}.");
    if let Some(smallest) = &shrunk.trial {
        story += &match first.case.side.zip(smallest.case.side) {
            Some((from, to)) if from > to => {
                format!(" That shrinks from side {from} to side {to}.")
            }
            _ => " This is a simpler input that fails too.".into(),
        };
    }
    if shrunk.out_of_budget {
        story += " Shrinking ran out of time; --shrink-budget gives it more.";
    }
    story
}
