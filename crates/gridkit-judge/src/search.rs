//! Looks for a case on which the program fails.

mod case_name;
mod cases;
mod generated;
mod input_file;
mod order;
mod output_files;
mod parallel;
mod recipes;
mod runner;
mod screen;
pub(crate) mod sequences;
mod stored;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Mutex;

use anyhow::Result;
use gridkit::lang::either;
use indicatif::ProgressBar;
use itertools::Itertools;
use serde::Serialize;

use crate::case_size;
use crate::program::Returned;
use crate::run::MB;
use crate::terminal;
use crate::trial::{AnswerPlace, Trial, Verdict};
pub(crate) use case_name::CaseName;
pub(crate) use cases::CaseList;
pub(crate) use runner::CaseRunner;
pub(crate) use screen::{Aside, Screened};

/// An answer is taken to stand elsewhere than last only if it did so on this many cases.
const LEAST_CASES_FOR_A_PLACE: usize = 5;

/// Of the time limit, for an ordinary run beside a batch. A failure in the batch has to wait for it.
const SHARE_BESIDE_A_BATCH: f64 = 0.5;

/// What is kept of every case. One that a batch has passed has no figures, and they are 0.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Tried {
    pub(crate) case: CaseName,
    pub(crate) verdict: Verdict,
    pub(crate) seconds: f64,
    pub(crate) memory_mb: f64,
    /// The figures are only how far it had got.
    pub(crate) stopped: bool,
    /// Its [work](case_size::work), and the length of its input.
    #[serde(skip)]
    pub(crate) size: (usize, usize),
    #[serde(skip)]
    pub(crate) is_saved: bool,
    #[serde(skip)]
    pub(crate) returned_float: bool,
    #[serde(skip)]
    pub(crate) side: Option<usize>,
    #[serde(skip)]
    pub(crate) missed_modules: Vec<String>,
}

pub(crate) struct Findings {
    /// Up to the first failure.
    pub(crate) tried: Vec<Tried>,
    /// The failure to show and its name or, if all passed, one of the cases.
    pub(crate) last: (CaseName, Trial),
    pub(crate) other_output: Option<OtherOutput>,
}

/// The program prints more than an answer.
#[derive(Clone, Copy)]
pub(crate) enum OtherOutput {
    /// On this many cases, which are all there are.
    AroundRightAnswers(usize),
    AndAnotherFault,
}

/// Leaves `runner` forgiving other output if the failure to show is another one than that.
/// `on_failure` hears of the first failure at once.
pub(crate) fn search(
    runner: &mut CaseRunner,
    cases: &CaseList,
    on_failure: impl FnOnce(&CaseName, &Trial),
) -> Result<Findings> {
    let first_case = cases.get(0)?.case;
    output_files::refuse_as_the_original_does(runner, &first_case)?;
    input_file::offer_if_needed(runner, &first_case)?;
    let (tried, first) = until_failure(runner, cases, 0)?;
    let Trial {
        case,
        output,
        verdict,
    } = &first.1;
    if *verdict != Verdict::Accepted {
        on_failure(&first.0, &first.1);
    }
    let is_printed =
        *verdict == Verdict::WrongAnswer && output.returned.is_none() && !output.lacks_label();
    let could_be_an_answer = !cases.has_fixed_length
        && output
            .answer()
            .split_ascii_whitespace()
            .all(|word| word.parse::<i64>().is_ok());
    let Some(place) = AnswerPlace::guess(&case.answer, output.answer())
        .filter(|_| is_printed && !could_be_an_answer)
    else {
        return Ok(Findings {
            tried,
            last: first,
            other_output: None,
        });
    };

    runner.place = place;
    let (forgiven, later) = until_failure(runner, cases, tried.len() - 1)?;
    let (last, other_output) = if later.1.verdict == Verdict::Accepted {
        runner.place = AnswerPlace::Alone;
        (first, OtherOutput::AroundRightAnswers(cases.len()))
    } else if place == AnswerPlace::LAST || forgiven.len() > LEAST_CASES_FOR_A_PLACE {
        (later, OtherOutput::AndAnotherFault)
    } else {
        runner.place = AnswerPlace::LAST;
        (first, OtherOutput::AndAnotherFault)
    };
    Ok(Findings {
        tried,
        last,
        other_output: Some(other_output),
    })
}

/// Each case from the index `start` on, and the last that had an ordinary run, with its name.
fn until_failure(
    runner: &CaseRunner,
    cases: &CaseList,
    start: usize,
) -> Result<(Vec<Tried>, (CaseName, Trial))> {
    let bar = terminal::progress(either("judging", "채점 중"), 0);
    let mut running = Running {
        runner,
        cases,
        bar,
        ahead: Mutex::default(),
        tried: Vec::new(),
        last: None,
    };
    order::until_failure(&mut running, start)?;
    Ok((
        running.tried,
        running
            .last
            .expect("the largest cases have an ordinary run"),
    ))
}

struct Running<'a> {
    runner: &'a CaseRunner,
    cases: &'a CaseList,
    bar: ProgressBar,
    /// By index, the ordinary runs that were made beside a batch.
    ahead: Mutex<HashMap<usize, Trial>>,
    tried: Vec<Tried>,
    last: Option<(CaseName, Trial)>,
}

impl order::Trials for Running<'_> {
    fn ready_len(&self, next: usize) -> usize {
        self.cases.ready_len(next)
    }

    fn screen(&mut self, window: Range<usize>) -> Result<Vec<Screened>> {
        self.bar
            .set_length((self.tried.len() + window.len()) as u64);
        screened(self.runner, self.cases, window, &self.ahead)
    }

    fn confirm(&mut self, start: usize, screened: &[Screened]) -> Result<bool> {
        let Self {
            runner,
            cases,
            bar,
            ahead,
            ..
        } = &*self;
        let try_one = |offset: usize| {
            let known = ahead
                .lock()
                .expect("no panic while locked")
                .remove(&(start + offset));
            try_one(runner, cases, start + offset, screened[offset], known).inspect(|_| bar.inc(1))
        };
        for (case, trial) in runner.until(screened.len(), try_one, |(case, _)| {
            case.verdict != Verdict::Accepted
        })? {
            self.last = trial
                .map(|trial| (case.case.clone(), trial))
                .or(self.last.take());
            self.tried.push(case);
        }
        Ok(self
            .tried
            .last()
            .is_none_or(|case| case.verdict == Verdict::Accepted))
    }

    fn note_false_alarm(&mut self, screened: Screened) {
        match screened {
            Screened::Late => self.runner.note_false_alarm(),
            // It may be one that fails now and then, and only ordinary runs can show that.
            _ => self.runner.stop_screening(),
        }
    }
}

fn screened(
    runner: &CaseRunner,
    cases: &CaseList,
    window: Range<usize>,
    ahead: &Mutex<HashMap<usize, Trial>>,
) -> Result<Vec<Screened>> {
    if !runner.can_screen(window.len()) {
        return Ok(vec![Screened::Open; window.len()]);
    }
    let all = runner.until(
        window.len(),
        |offset| Ok(cases.get(window.start + offset)?.case),
        |_| false,
    )?;
    let all = all.iter().collect_vec();
    let (limits, ahead) = (runner.program.limits, || {
        ahead.lock().expect("no panic while locked")
    });
    let run = |offset: usize| {
        let trial =
            runner.try_within(SHARE_BESIDE_A_BATCH * limits.seconds, all[offset].clone())?;
        if trial.verdict != Verdict::TimeLimit {
            ahead().insert(window.start + offset, trial);
        }
        Ok(())
    };
    let mut screened = runner.screen(
        &all,
        Aside {
            indices: &screen::largest(&all),
            run: &run,
        },
    )?;
    let known_seconds = ahead()
        .values()
        .map(|it| it.output.run.seconds)
        .fold(0.0, f64::max);
    screen::reopen_slowest(&mut screened, limits, known_seconds);
    Ok(screened)
}

fn try_one(
    runner: &CaseRunner,
    cases: &CaseList,
    index: usize,
    screened: Screened,
    known: Option<Trial>,
) -> Result<(Tried, Option<Trial>)> {
    let stored::NamedCase {
        name,
        case,
        is_saved,
    } = cases.get(index)?;
    let passed = Tried {
        case: name,
        size: (case_size::work(&case), case.input.len()),
        side: case.side,
        is_saved,
        ..Tried::default()
    };
    let mut trial = match screened {
        Screened::Passed { .. } => return Ok((passed, None)),
        Screened::Open => known.map_or_else(|| runner.try_case(case), Ok)?,
        Screened::Late => runner.try_alone(case)?,
    };
    if trial.verdict == Verdict::TimeLimit && cases.is_extreme(index) {
        trial = runner.with_time_for_an_extreme(trial)?;
    }
    let run = &trial.output.run;
    let tried = Tried {
        verdict: trial.verdict,
        seconds: run.seconds,
        memory_mb: run.peak_bytes as f64 / MB as f64,
        stopped: run.was_stopped,
        returned_float: matches!(trial.output.returned, Some(Returned::Float(_))),
        missed_modules: trial.output.missed_modules.clone(),
        ..passed
    };
    Ok((tried, Some(trial)))
}
