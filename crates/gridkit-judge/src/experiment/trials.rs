//! Runs edited versions of the learner's program, many for one start, under its own limits.
//!
//! A driver's input is a request:
//!
//! ```text
//! SECONDS IS_FUNCTION GETS_INPUT_FILE     it starts no run after so many seconds; the others are 0 or 1
//! case INPUT                              with a tab for each line break; cases are numbered from 0
//! edit EDIT                               for the runs that follow
//! run CASE SECONDS STEPS NOTES_LINES      within these limits
//! ```
//!
//! An edit is its switches and their positions, or for Python its splices as JSON. A driver prints `@start`,
//! for each run `@ran ENDED_WELL SECONDS STEPS LINES ANSWER`, with commas between the lines and tabs in the
//! answer, and at last `@end`. A run that takes the driver down has failed, and the others get a new one.

use std::fmt::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use super::runs::{Effort, Outcome, Ran, Run};
use super::switches::Switchboard;
use crate::edits::Edit;
use crate::form::Form;
use crate::language::{Editing, Syntax};
use crate::program::{EditedBuild, Program};
use crate::run::{Limits, MB};
use crate::trial::{AnswerPlace, same_tokens};

/// Each build finds the errors of one more stage of the compiler.
const MOST_BUILDS: usize = 7;

pub(crate) struct Trials {
    build: EditedBuild,
    /// How the driver is told of each edit. `None` if it does not compile.
    edits: Vec<Option<String>>,
    unedited: &'static str,
}

impl Trials {
    pub(super) fn build(
        editing: &Editing,
        compile: impl Fn(&str, f64) -> Result<Result<EditedBuild, Vec<usize>>>,
        syntax: &Syntax,
        edits: &[Edit],
        deadline: Instant,
    ) -> Result<Option<Self>> {
        let build = |text: &str| compile(text, seconds_until(deadline));
        let Some(language) = &editing.switches else {
            let as_json = |edit: &Edit| {
                let splices = edit
                    .splices
                    .iter()
                    .map(|it| json!([it.range.start, it.range.end, it.text]));
                Some(json!(splices.collect_vec()).to_string())
            };
            let edits = edits.iter().map(as_json).collect();
            return Ok(build(&syntax.text)?.ok().map(|build| Self {
                build,
                edits,
                unedited: "[]",
            }));
        };
        let mut board = Switchboard::new(syntax, language, edits);
        for earlier in 0..MOST_BUILDS {
            let written = board.write(edits.is_empty());
            match build(&crate::language::runnable(&written.text))? {
                Ok(build) => {
                    let words = |positions: Vec<_>| {
                        positions
                            .iter()
                            .map(|(switch, at)| format!("{switch} {at}"))
                            .join(" ")
                    };
                    let edits = board.settings.into_iter().map(|it| it.map(words)).collect();
                    return Ok(Some(Self {
                        build,
                        edits,
                        unedited: "",
                    }));
                }
                Err(lines) if board.refuse(&written, &lines, earlier >= 2) => {}
                Err(_) => break,
            }
        }
        Ok(None)
    }

    /// `None` for a run whose edit does not compile, or whose turn has not come by the `deadline`.
    pub(crate) fn run(
        &self,
        program: &Program,
        runs: &[Run<'_>],
        deadline: Instant,
    ) -> Result<Vec<Option<Ran>>> {
        let mut results = vec![None; runs.len()];
        let built = runs
            .iter()
            .positions(|run| run.edit.is_none_or(|at| self.edits[at].is_some()))
            .collect_vec();
        let mut left = &built[..];
        while !left.is_empty() && Instant::now() < deadline {
            let seconds = seconds_until(deadline);
            let longest = left
                .iter()
                .map(|&at| runs[at].limit.seconds)
                .fold(0.0, f64::max);
            let limits = Limits {
                stdout_bytes: 64 * MB,
                seconds: seconds + longest + 1.0,
                patience_seconds: Some(seconds + longest + 1.0),
                ..program.limits
            };
            let request = self.request(program, left.iter().map(|&at| &runs[at]), seconds);
            let reply = program
                .run_driver(&self.build.driver, &request, limits)?
                .run
                .stdout;
            let replies = reply
                .lines()
                .filter_map(|line| line.strip_prefix("@ran "))
                .take(left.len())
                .collect_vec();
            for (&at, reply) in left.iter().zip(&replies) {
                results[at] = read(reply, &runs[at], program.form);
            }
            left = &left[replies.len()..];
            if let Some((&fatal, others)) = left
                .split_first()
                .filter(|_| reply.contains("@start\n") && !reply.ends_with("@end\n"))
            {
                results[fatal] = Some(Ran {
                    outcome: Outcome::Failed,
                    effort: runs[fatal].limit,
                    lines: Vec::new(),
                    answer: String::new(),
                });
                left = others;
            } else {
                break;
            }
        }
        Ok(results)
    }

    fn request<'r>(
        &self,
        program: &Program,
        runs: impl Iterator<Item = &'r Run<'r>>,
        seconds: f64,
    ) -> String {
        let [is_function, gets_input_file] =
            [program.signature().is_some(), program.gets_input_file].map(u8::from);
        let mut request = format!("{seconds} {is_function} {gets_input_file}\n");
        let (mut cases, mut current) = (Vec::new(), None);
        for run in runs {
            let case = cases
                .iter()
                .position(|&it| std::ptr::eq(it, run.case))
                .unwrap_or_else(|| {
                    let _ = writeln!(
                        request,
                        "case {}",
                        program.form.input(&run.case.input).replace('\n', "\t")
                    );
                    cases.push(run.case);
                    cases.len() - 1
                });
            if current.replace(run.edit) != Some(run.edit) {
                let edit = run.edit.and_then(|at| self.edits[at].as_deref());
                let _ = writeln!(request, "edit {}", edit.unwrap_or(self.unedited));
            }
            let (Effort { seconds, steps }, notes_lines) = (run.limit, u8::from(run.notes_lines));
            let _ = writeln!(request, "run {case} {seconds} {steps} {notes_lines}");
        }
        request
    }
}

fn seconds_until(deadline: Instant) -> f64 {
    deadline
        .saturating_duration_since(Instant::now())
        .max(Duration::from_millis(1))
        .as_secs_f64()
}

fn read(reply: &str, run: &Run<'_>, form: Form) -> Option<Ran> {
    let (ended_well, seconds, steps, lines, answer) = reply.splitn(5, ' ').collect_tuple()?;
    let (expected, printed) = (&run.case.answer, answer.replace('\t', "\n"));
    let unlabelled = form.answer_in(&printed).map(String::from);
    let (lacks_label, answer) = (unlabelled.is_none(), unlabelled.unwrap_or(printed));
    let outcome = match ended_well {
        "1" if lacks_label => Outcome::Wrong,
        "1" if same_tokens(expected, &answer) => Outcome::Right,
        "1" if AnswerPlace::guess(expected, &answer).is_some() => Outcome::WithOtherOutput,
        "1" => Outcome::Wrong,
        _ => Outcome::Failed,
    };
    Some(Ran {
        outcome,
        effort: Effort {
            seconds: seconds.parse().ok()?,
            steps: steps.parse().ok()?,
        },
        lines: lines
            .split(',')
            .filter_map(|line| line.parse().ok())
            .collect(),
        answer,
    })
}
