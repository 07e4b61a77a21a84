//! Which steps of a replay `explain` shows, and in which format.

use std::io::Write;
use std::ops::RangeInclusive;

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
}

pub(super) fn missing<P: Problem>() -> Failure {
    Failure::missing(P::NAME, "replay", "REPLAY")
}

pub(crate) fn show<P: Problem>(
    input: &P::Input,
    showing: &Showing<'_>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let outcome = P::solve(input);
    let answer = P::answer(&outcome);
    let replay = &mut *P::REPLAY.ok_or_else(missing::<P>)?(input, &outcome);
    let steps = steps_to_show(replay, showing)?;
    match showing.format {
        Format::Text => text::write(replay, steps, &answer, showing.colour, out)?,
        Format::Json => json::write(replay, steps, &serde_json::to_value(&answer)?, out)?,
        Format::Html => {
            let heading = [P::NAME, showing.name, &answer.to_string()];
            html::write(replay, steps, heading, out)?;
        }
    }
    Ok(())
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
