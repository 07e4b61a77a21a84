//! `--fix`: looks for the smallest edit that makes the learner's own program right.
//!
//! `edits` proposes, `ranking` orders, `sieve` runs many on small cases, and `search` decides what is tried
//! next. Only what passes `verification` is a fix.

mod baseline;
mod difference;
mod machine;
mod ranking;
mod search;
mod sieve;
mod verification;
mod version;
mod workshop;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::cli::decode;
use gridkit::lang::either;
use gridkit::protocol::Case;
use itertools::Itertools;

use crate::case_size::{is_tiny, work};
use crate::edits::Kind;
use crate::experiment::{Obstacle, Subject};
use crate::search::{CaseList, CaseRunner};
use crate::terminal;
use crate::trial::{Trial, Verdict};
use machine::Machine;
use verification::Verifier;

pub(crate) use search::Lead;

/// Of the listed cases, the search has the smallest.
const MOST_CASES: usize = 160;

pub(crate) enum Fixing {
    Found(Fix, Effort),
    NotFound(Option<Lead>, Effort),
    NotTried(Obstacle),
}

pub(crate) struct Fix {
    pub(crate) diff: String,
    /// The mended file.
    pub(crate) bytes: Vec<u8>,
    pub(crate) cases_passed: usize,
}

/// What was tried.
pub(crate) struct Effort {
    pub(crate) edits: BTreeMap<Kind, usize>,
    pub(crate) untried: usize,
    pub(crate) seconds: f64,
}

pub(crate) struct Request<'a> {
    pub(crate) runner: &'a CaseRunner,
    pub(crate) subject: &'a Subject<'a>,
    pub(crate) cases: &'a CaseList,
    /// The counterexample, and the case that failed first.
    pub(crate) failures: [&'a Trial; 2],
    /// Those that the diagnosis points at.
    pub(crate) lines: &'a [usize],
    pub(crate) budget: Duration,
}

/// What keeps this `failure` from being fixed, whatever the file is.
pub(crate) fn obstacle(cases: &CaseList, failure: &Trial) -> Option<Obstacle> {
    let never_ends = failure.verdict != Verdict::OutputLimit && is_tiny(&failure.case);
    if !matches!(
        failure.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError
    ) && !never_ends
    {
        return Some(Obstacle::Verdict);
    }
    cases
        .parts
        .generator
        .is_none()
        .then_some(Obstacle::NoGenerator)
}

pub(crate) fn find(request: &Request<'_>) -> Result<Fixing> {
    let Request {
        runner,
        subject,
        failures,
        budget,
        ..
    } = *request;
    let (Subject { file, saved, .. }, full) = (subject, request.cases.in_full());
    let cases = full.as_ref().unwrap_or(request.cases);
    let machine = Machine {
        runner,
        subject,
        verifier: Verifier::new(runner, subject, cases),
        started: Instant::now(),
        budget,
        bar: terminal::progress(
            either("looking for a fix", "고칠 곳 찾는 중"),
            budget.as_secs() as usize,
        ),
    };
    let searched = search::search(
        &machine,
        &saved.text,
        small_cases(cases, failures)?,
        request.lines,
    )?;
    let effort = Effort {
        edits: searched.tried,
        untried: searched.untried,
        seconds: machine.started.elapsed().as_secs_f64(),
    };
    let Some((text, cases_passed)) = searched.mended else {
        // An edit may mend one case, or a few of many, by chance.
        let is_telling = |lead: &Lead| lead.mended >= 3 && 2 * lead.mended >= lead.failing;
        return Ok(Fixing::NotFound(
            searched.leads.into_iter().find(is_telling),
            effort,
        ));
    };
    let bytes = saved.with(&text);
    let diff = difference::unified(
        &file.source.file_name(),
        &decode(&file.source.bytes),
        &decode(&bytes),
    );
    Ok(Fixing::Found(
        Fix {
            diff,
            bytes,
            cases_passed,
        },
        effort,
    ))
}

/// The `failures`, and then the smallest first.
fn small_cases(cases: &CaseList, failures: [&Trial; 2]) -> Result<Vec<Case>> {
    let listed: Vec<_> = (0..cases.len().min(3 * MOST_CASES))
        .map(|index| cases.get(index).map(|it| it.case))
        .try_collect()?;
    let smallest = listed
        .into_iter()
        .sorted_by_key(|case| (work(case), case.input.len()));
    let all = failures
        .map(|it| it.case.clone())
        .into_iter()
        .chain(smallest.take(MOST_CASES));
    Ok(all.unique_by(|case| case.input.clone()).collect())
}
