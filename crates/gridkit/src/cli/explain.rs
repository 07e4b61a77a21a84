//! Which steps of a replay `explain` shows, and in which format.

use std::io::Write;
use std::ops::RangeInclusive;

use super::protocol::Comparison;
use super::replay::comparison::Compared;
use super::replay::{Replay, html, json, text};
use super::{Failure, Problem};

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
    with_replay::<P, _>(input, |replay, answer| {
        let steps = steps_to_show(replay, showing)?;
        let heading = [P::NAME, showing.name, &answer.to_string()];
        Ok(match (showing.format, showing.comparison) {
            (Format::Text, _) => text::write(replay, steps, &answer, showing.colour, out),
            (Format::Json, _) => json::write(replay, steps, &serde_json::to_value(&answer)?, out),
            (Format::Html, None) => html::write(replay, steps, 0, heading, out),
            (Format::Html, Some(comparison)) => html::write(
                &mut Compared { replay, comparison },
                steps,
                comparison.step,
                heading,
                out,
            ),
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
        return Err(format!(
            "a step has {cells} cells, and a page holds at most {MAX_PAGE_CELLS}; \
             use --format text with --step N, for N from 0 to {last}"
        ));
    }
    match showing.step {
        Some(step) if step > last => {
            Err(format!("there is no step {step}; the last is step {last}"))
        }
        Some(step) => Ok(step..=step),
        None if cells.saturating_mul(last + 1) > MAX_CELLS => Err(format!(
            "{} steps of {cells} cells are more than the {MAX_CELLS} cells of a whole replay; \
             show one with --step N, for N from 0 to {last}",
            last + 1
        )),
        None => Ok(0..=last),
    }
}
