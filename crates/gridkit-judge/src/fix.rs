//! `--fix`: looks for the smallest edit that makes the learner's own program right.
//!
//! `edits` proposes, `ranking` orders, `sieve` runs many on small cases, and `search` decides what is tried
//! next. Only what passes `verification` is a fix.

mod baseline;
mod difference;
mod lead;
mod machine;
mod ranking;
mod search;
mod sieve;
mod spectrum;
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
use crate::edits::{Edit, Kind};
use crate::experiment::{Obstacle, Subject};
use crate::search::{CaseList, CaseRunner};
use crate::terminal;
use crate::trial::{Trial, Verdict};
use machine::{Machine, ShowLeads};
use search::{Goal, Searched};
use verification::Verifier;
use workshop::Verified;

pub(crate) use lead::Lead;
pub(crate) use spectrum::Spectrum;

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

/// What edits of the learner's own text have shown.
#[derive(Default)]
pub(crate) struct Probed {
    pub(crate) leads: Vec<Lead>,
    pub(crate) spectrum: Spectrum,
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
    /// For a search that goes on after its first turns.
    pub(crate) show_leads: &'a ShowLeads<'a>,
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

pub(crate) fn find(request: &Request<'_>) -> Result<(Fixing, Probed)> {
    let started = Instant::now();
    let full = request.cases.in_full();
    let Searched {
        mended,
        tried,
        untried,
        leads,
        spectrum,
    } = run(request, full.as_ref().unwrap_or(request.cases), Goal::Fix)?;
    let effort = Effort {
        edits: tried,
        untried,
        seconds: started.elapsed().as_secs_f64(),
    };
    let fixing = match mended {
        Some((text, cases_passed)) => {
            Fixing::Found(Fix::new(request.subject, &text, cases_passed), effort)
        }
        // An edit may mend one case, or a few of many, by chance.
        None => Fixing::NotFound(
            leads
                .iter()
                .find(|it| it.mended >= 3 && 2 * it.mended >= it.failing)
                .cloned(),
            effort,
        ),
    };
    Ok((fixing, Probed { leads, spectrum }))
}

/// For an `edit` that was found in another way, with so much `effort`.
pub(crate) fn verify(
    runner: &CaseRunner,
    subject: &Subject<'_>,
    cases: &CaseList,
    edit: &Edit,
    effort: Effort,
) -> Result<Fixing> {
    let (full, text) = (cases.in_full(), edit.applied_to(&subject.saved.text));
    let verifier = Verifier::new(runner, subject, full.as_ref().unwrap_or(cases));
    Ok(match verifier.verify(&subject.saved.with(&text), &[])? {
        Verified::Passes { cases } => Fixing::Found(Fix::new(subject, &text, cases), effort),
        _ => Fixing::NotFound(None, effort),
    })
}

impl Fix {
    fn new(Subject { file, saved, .. }: &Subject<'_>, text: &str, cases_passed: usize) -> Self {
        let bytes = saved.with(text);
        let diff = difference::unified(
            &file.source.file_name(),
            &decode(&file.source.bytes),
            &decode(&bytes),
        );
        Self {
            diff,
            bytes,
            cases_passed,
        }
    }
}

/// A few seconds of the same search, with nothing verified.
pub(crate) fn probe(request: &Request<'_>) -> Result<Probed> {
    let Searched {
        leads, spectrum, ..
    } = run(request, request.cases, Goal::Leads)?;
    Ok(Probed { leads, spectrum })
}

fn run(request: &Request<'_>, cases: &CaseList, goal: Goal) -> Result<Searched> {
    let Request {
        runner,
        subject,
        failures,
        budget,
        lines,
        ..
    } = *request;
    let what = match goal {
        Goal::Fix => either("looking for a fix", "고칠 곳 찾는 중"),
        Goal::Leads => either("looking for the lines to read", "읽어 볼 줄 찾는 중"),
    };
    let machine = Machine {
        runner,
        subject,
        verifier: Verifier::new(runner, subject, cases),
        show_leads: request.show_leads,
        started: Instant::now(),
        budget,
        bar: terminal::progress(what, budget.as_secs() as usize),
    };
    search::search(
        &machine,
        goal,
        &subject.saved.text,
        small_cases(cases, failures)?,
        lines,
    )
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
