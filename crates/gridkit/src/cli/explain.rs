//! Which steps of a replay `explain` shows, and in which format.

use std::io::Write;
use std::ops::RangeInclusive;

use super::protocol::Comparison;
use super::replay::comparison::Compared;
use super::replay::{Replay, html, json, text};
use super::{Failure, Problem};
use crate::lang::{self, either};
use crate::tr;

/// The most cells, over all its steps, that a whole replay may have.
const MAX_CELLS: usize = 10_000_000;
/// The most cells in one step of a page. A browser keeps an element for each.
const MAX_PAGE_CELLS: usize = 40_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Html,
}

pub(crate) struct Showing<'a> {
    pub(crate) format: Format,
    pub(crate) step: Option<usize>,
    /// Where the input came from.
    pub(crate) name: &'a str,
    pub(crate) colour: bool,
    /// A page shows it, and opens at its step.
    pub(crate) comparison: Option<&'a Comparison>,
}

pub(super) fn missing<P: Problem>() -> Failure {
    Failure::missing(P::NAME, "replay", "REPLAY")
}

/// Hands `work` a new replay of `input`, and the answer.
pub(super) fn with_replay<P: Problem, T>(
    input: &P::Input,
    work: impl FnOnce(&mut dyn Replay, P::Answer) -> T,
) -> Result<T, Failure> {
    let outcome = P::solve(input);
    let mut replay = P::REPLAY.ok_or_else(missing::<P>)?(input, &outcome);
    Ok(work(&mut *replay, P::answer(&outcome)))
}

pub(crate) fn show<P: Problem>(
    input: &P::Input,
    showing: &Showing<'_>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if showing.format == Format::Html {
        let data = |is_korean| lang::speaking(is_korean, || page_data::<P>(input, showing));
        // The program's own language comes first, so that an error is in that.
        let own = data(either(false, true))?;
        let other = data(either(true, false))?;
        return Ok(html::write(either([&own, &other], [&other, &own]), out)?);
    }
    with_replay::<P, _>(input, |replay, answer| {
        let steps = steps_to_show(replay, showing)?;
        Ok(match showing.format {
            Format::Json => json::write(replay, steps, &serde_json::to_string(&answer)?, out),
            _ => text::write(replay, steps, &answer, showing.colour, out),
        }?)
    })?
}

fn page_data<P: Problem>(input: &P::Input, showing: &Showing<'_>) -> Result<String, Failure> {
    with_replay::<P, _>(input, |replay, answer| {
        let steps = steps_to_show(replay, showing)?;
        let heading = [P::NAME, showing.name, &answer.to_string()];
        Ok(match showing.comparison {
            None => html::data(replay, steps, 0, heading),
            Some(comparison) => {
                html::data(&mut Compared { replay, comparison }, steps, comparison.step, heading)
            }
        }?)
    })?
}

fn steps_to_show(
    replay: &mut dyn Replay,
    showing: &Showing<'_>,
) -> Result<RangeInclusive<usize>, String> {
    let last = replay.last_step();
    let cells = replay.frame(0).cell_count();
    if showing.format == Format::Html && cells > MAX_PAGE_CELLS {
        return Err(tr!(
            "a step has {cells} cells, and a page holds at most {MAX_PAGE_CELLS}; \
             use --format text with --step N, for N from 0 to {last}",
            "한 단계가 {cells}칸인데 페이지에는 {MAX_PAGE_CELLS}칸까지만 담깁니다. --format text --step N 옵션을 쓰세요 (N: 0~{last})"
        ));
    }
    match showing.step {
        Some(step) if step > last => Err(tr!(
            "there is no step {step}; the last is step {last}",
            "{step}단계는 없습니다. 마지막은 {last}단계입니다"
        )),
        Some(step) => Ok(step..=step),
        None if cells.saturating_mul(last + 1) > MAX_CELLS => Err(tr!(
            "{} steps of {cells} cells are more than the {MAX_CELLS} cells of a whole replay; \
             show one with --step N, for N from 0 to {last}",
            "{cells}칸짜리 단계 {}개는 리플레이 한도인 {MAX_CELLS}칸을 넘습니다. --step N 옵션으로 한 단계씩 보세요 (N: 0~{last})",
            last + 1
        )),
        None => Ok(0..=last),
    }
}
