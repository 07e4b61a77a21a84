//! Follows the total that becomes the answer.
//!
//! A program may add to it in pieces and at any point of a round, so it only has to pass through our totals
//! in order.

use itertools::Itertools;

use super::place::name;
use super::recording::{Observed, Total};
use super::track::Track;

/// A number must end as so many different answers, or that may be chance.
const LEAST_ANSWERS: usize = 3;

pub(crate) struct WrongScore {
    /// The main grid, which is still right.
    pub(crate) grid: Option<String>,
    pub(crate) variable: String,
    pub(crate) step: usize,
    /// Our total after that step.
    pub(crate) expected: u64,
    /// The one that adds to it next after its last right value, or else the last that did.
    pub(crate) line: usize,
}

/// For the first of `all`, whose `main` grid is being followed.
pub(super) fn first_wrong(main: &Track<'_>, all: &[Observed<'_>]) -> Option<WrongScore> {
    let whole = all.iter().filter(|it| it.recording.is_whole).collect_vec();
    let names = all
        .iter()
        .flat_map(|it| it.recording.totals.keys())
        .unique();
    let variable = names
        .sorted()
        .find(|name| is_the_answer(name, &whole) && grows_in_play(name, main, &whole))?;
    if whole
        .iter()
        .any(|it| it.is_accepted && first_missed(variable, it).is_some())
    {
        return None;
    }
    let failing = all.first().filter(|it| it.recording.is_whole)?;
    let (step, right) = first_missed(variable, failing)?;
    let own = totals(variable, failing);
    let anywhere = all.iter().flat_map(|it| totals(variable, it));
    let last_right = right.checked_sub(1).map_or(0, |at| own[at].value);
    let next = own[right..].iter().find(|it| it.value != last_right);
    Some(WrongScore {
        grid: name(main.view.window.variable),
        variable: name(variable)?,
        step,
        expected: failing.steps.scores[step],
        line: next
            .into_iter()
            .chain(own.last())
            .chain(anywhere)
            .next()?
            .line,
    })
}

fn totals<'a>(variable: &str, input: &'a Observed<'_>) -> &'a [Total] {
    input
        .recording
        .totals
        .get(variable)
        .map_or(&[], Vec::as_slice)
}

fn is_the_answer(variable: &str, whole: &[&Observed<'_>]) -> bool {
    let last = |it: &Observed<'_>| totals(variable, it).last().map_or(0, |it| it.value);
    whole
        .iter()
        .all(|it| it.recording.answer.contains(&last(it)))
        && whole.iter().map(|it| last(it)).unique().count() >= LEAST_ANSWERS
}

/// Some programs add it all up after the last round.
fn grows_in_play(variable: &str, main: &Track<'_>, whole: &[&Observed<'_>]) -> bool {
    whole.iter().any(|input| {
        let looks = main.walk(input).looks;
        let before_the_last = looks.iter().rev().nth(1);
        totals(variable, input)
            .first()
            .zip(before_the_last)
            .is_some_and(|(first, (_, time))| first.time < *time)
    })
}

/// The step, and how many of the learner's values come before it.
fn first_missed(variable: &str, input: &Observed<'_>) -> Option<(usize, usize)> {
    let (own, ours) = (totals(variable, input), &input.steps.scores);
    let is = |total: &Total, score: u64| u64::try_from(total.value) == Ok(score);
    let mut right = 0;
    for step in (1..ours.len()).filter(|&step| ours[step] != ours[step - 1]) {
        match own[right..].iter().position(|it| is(it, ours[step])) {
            Some(at) => right += at + 1,
            None => return Some((step, right)),
        }
    }
    let (step, last) = (input.steps.last, own.last()?);
    (!is(last, *ours.get(step)?)).then_some((step, right))
}
