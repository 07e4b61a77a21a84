//! `--fix`: looks for the smallest edit that makes the learner's own program right.
//!
//! `edits` proposes, `ranking` orders, `sieve` runs many on small cases, and `search` decides what is tried
//! next. Only what passes `verification` is a fix.

mod baseline;
mod difference;
mod encoding;
mod machine;
mod ranking;
mod search;
mod sieve;
mod switches;
mod trials;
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
use crate::catalogue::Facts;
use crate::edits::Kind;
use crate::language::{Editing, Risk, Syntax};
use crate::program::SourceFile;
use crate::search::{CaseList, CaseRunner};
use crate::terminal;
use crate::trial::{Trial, Verdict};
use encoding::Saved;
use machine::Machine;
use trials::Subject;
use verification::Verifier;

pub(crate) use search::Lead;

/// Solutions have a tenth of this, and the edits grow faster than the file.
pub(crate) const MOST_SOURCE_KB: usize = 64;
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

pub(crate) enum Obstacle {
    Language,
    Verdict,
    /// Without a generator there are no fresh cases.
    NoGenerator,
    TooLarge,
    Risk(Risk),
}

pub(crate) struct Request<'a> {
    pub(crate) runner: &'a CaseRunner,
    pub(crate) facts: &'a Facts,
    pub(crate) cases: &'a CaseList,
    /// The counterexample, and the case that failed first.
    pub(crate) failures: [&'a Trial; 2],
    /// Those that the diagnosis points at.
    pub(crate) lines: &'a [usize],
    pub(crate) budget: Duration,
}

/// The file and how it is edited, unless no edit of it may be tried.
pub(crate) fn editable<'a>(
    runner: &'a CaseRunner,
    cases: &CaseList,
    failure: &Trial,
) -> Result<(&'a SourceFile, &'static Editing), Obstacle> {
    let file = runner.program.file.as_ref().ok_or(Obstacle::Language)?;
    let editing = file.language.editing.ok_or(Obstacle::Language)?;
    let never_ends = failure.verdict != Verdict::OutputLimit && is_tiny(&failure.case);
    if !matches!(
        failure.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError
    ) && !never_ends
    {
        Err(Obstacle::Verdict)
    } else if cases.parts.generator.is_none() {
        Err(Obstacle::NoGenerator)
    } else if file.source.text.len() > MOST_SOURCE_KB << 10
        || Syntax::of(file.language.grammar, &file.source.text).is_none()
    {
        Err(Obstacle::TooLarge)
    } else {
        let risk = (file.language.conduct.risks)(&file.source)
            .into_iter()
            .next();
        risk.map_or(Ok((file, editing)), |risk| Err(Obstacle::Risk(risk)))
    }
}

pub(crate) fn find(request: &Request<'_>) -> Result<Fixing> {
    let Request {
        runner,
        facts,
        failures,
        budget,
        ..
    } = *request;
    let (file, editing) = match editable(runner, request.cases, failures[0]) {
        Ok(editable) => editable,
        Err(obstacle) => return Ok(Fixing::NotTried(obstacle)),
    };
    let (saved, full) = (Saved::read(&file.source.bytes), request.cases.in_full());
    let cases = full.as_ref().unwrap_or(request.cases);
    let machine = Machine {
        runner,
        subject: Subject {
            program: &runner.program,
            editing,
            function: facts.function.as_ref(),
        },
        grammar: file.language.grammar,
        saved: &saved,
        verifier: Verifier::new(runner, file, facts, cases),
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
