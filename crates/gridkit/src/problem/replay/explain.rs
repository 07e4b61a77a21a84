//! Which steps and phases of a replay `explain` shows, and in which form.

use std::io::{self, Write};

use super::definition::Replay;
use super::selection::Selection;
use super::{html, json, text};
use crate::lang::{self, either};
use crate::problem::erased::{Outline, Solved};
use crate::protocol::Findings;
use crate::tr;

/// The most cells, over all its steps, that a whole replay may have.
const MAX_CELLS: usize = 10_000_000;
/// A page of a longer replay has a range of steps, with about so many cells.
const RANGE_CELLS: usize = 1_000_000;
/// But no fewer steps than this.
const LEAST_RANGE_STEPS: usize = 8;
/// The most cells in one step of a page.
const MAX_PAGE_CELLS: usize = 300_000;

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Medium {
    Text,
    Json,
    Html,
}

pub(crate) struct Showing<'a> {
    pub(crate) medium: Medium,
    pub(crate) step: Option<usize>,
    /// The first step to show, unless there is only one.
    pub(crate) from: Option<usize>,
    pub(crate) phase: Option<&'a str>,
    /// Where the input came from.
    pub(crate) name: &'a str,
    pub(crate) colour: bool,
    /// A page shows them, and opens at their step.
    pub(crate) findings: Option<&'a Findings>,
}

#[derive(Debug)]
pub(crate) enum NotShown {
    NoReplay,
    Refused(String),
    Output(io::Error),
}

impl From<io::Error> for NotShown {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) fn show(
    problem: &Outline,
    solved: &dyn Solved,
    showing: &Showing<'_>,
    out: &mut dyn Write,
) -> Result<(), NotShown> {
    if showing.medium == Medium::Html {
        let data = |is_korean| lang::speaking(is_korean, || page_data(problem, solved, showing));
        // The program's own language comes first, so that an error is in that.
        let own = data(either(false, true))?;
        let other = data(either(true, false))?;
        return Ok(html::write(either([&own, &other], [&other, &own]), out)?);
    }
    let replay = &mut *solved.replay().ok_or(NotShown::NoReplay)?;
    let selection = select(replay, showing).map_err(NotShown::Refused)?;
    Ok(match showing.medium {
        Medium::Json => json::write(
            replay,
            &selection,
            &solved.answer_as_json().map_err(io::Error::from)?,
            out,
        ),
        _ => text::write(replay, &selection, &solved.answer(), showing.colour, out),
    }?)
}

fn page_data(
    problem: &Outline,
    solved: &dyn Solved,
    showing: &Showing<'_>,
) -> Result<String, NotShown> {
    let replay = &mut *solved.replay().ok_or(NotShown::NoReplay)?;
    let selection = select(replay, showing).map_err(NotShown::Refused)?;
    let heading = [
        either(problem.name, problem.about),
        showing.name,
        &solved.answer(),
    ];
    html::data(replay, &selection, showing.findings, heading)?.ok_or_else(|| {
        NotShown::Refused(
            tr!("none of these steps has that phase" "고른 단계에는 그 과정이 없습니다"),
        )
    })
}

fn select(replay: &mut dyn Replay, showing: &Showing<'_>) -> Result<Selection, String> {
    let last = replay.last_step();
    let cells = replay.frame(0).cell_count();
    if showing.medium == Medium::Html && cells > MAX_PAGE_CELLS {
        return Err(tr!(
            "a step has {cells} cells, and a page holds at most {MAX_PAGE_CELLS}; \
             use --format text with --step N, for N from 0 to {last}",
            "한 단계가 {cells}칸인데 페이지에는 {MAX_PAGE_CELLS}칸까지만 담깁니다. --format text --step N 옵션을 쓰세요 (N: 0~{last})"
        ));
    }
    let from = showing.from.unwrap_or(0);
    let steps = match showing.step {
        _ if showing.step.unwrap_or(from) > last => Err(tr!(
            "there is no step {}; the last is step {last}",
            "{}단계는 없습니다. 마지막은 {last}단계입니다",
            showing.step.unwrap_or(from)
        )),
        Some(step) => Ok(step..=step),
        None if cells.saturating_mul(last - from + 1) <= MAX_CELLS => Ok(from..=last),
        None if showing.medium == Medium::Html => {
            let count = (RANGE_CELLS / cells).max(LEAST_RANGE_STEPS);
            let first = showing
                .findings
                .and_then(|it| it.step)
                .map_or(from, |step| step.saturating_sub(count / 2));
            Ok(first..=last.min(first + count - 1))
        }
        None => Err(tr!(
            "{} steps of {cells} cells are more than the {MAX_CELLS} cells of a whole replay; \
             show one with --step N, for N from 0 to {last}",
            "{cells}칸짜리 단계가 {}개라서 리플레이 한도인 {MAX_CELLS}칸을 넘습니다. --step N 옵션으로 한 단계씩 보세요 (N: 0~{last})",
            last - from + 1
        )),
    }?;
    let phase = showing
        .phase
        .map(|typed| phase_named(replay, typed))
        .transpose()?;
    Ok(Selection { steps, phase })
}

fn phase_named(replay: &dyn Replay, typed: &str) -> Result<String, String> {
    let (name, names) = (typed.replace('_', "-"), replay.phase_names());
    match names.as_slice() {
        _ if names.contains(&name) => Ok(name),
        [] => Err(
            tr!("this problem's steps have no phases" "이 문제의 단계는 과정으로 나뉘지 않습니다"),
        ),
        _ => Err(tr!("there is no phase `{typed}`; the phases are {}"
            "`{typed}` 과정은 없습니다. 쓸 수 있는 과정: {}", names.join(", "))),
    }
}
