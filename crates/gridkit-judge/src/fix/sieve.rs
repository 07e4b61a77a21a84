//! Tries a batch of edits on one failing case, and those that mend it on more and more cases.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::baseline::{Baseline, Known};
use super::workshop::Workshop;
use crate::edits::{Edit, Kind};
use crate::experiment::Outcome;

/// How many more cases each round adds. Most edits that get one case right do so by chance.
const ROUNDS: [usize; 3] = [3, 11, 34];
/// Of the edits that are still in after a round, so many go on: those that mend all, and the others.
const MOST_KEPT: [[usize; 2]; 3] = [[200, 60], [20, 14], [5, 4]];

/// After this, what has been found is looked at, since the likeliest edits come first.
const TIME_FOR_THE_FIRST_CASE: Duration = Duration::from_secs(3);

/// What an edit has done on the cases that it was tried on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// An index of the batch.
    pub(super) edit: usize,
    pub(super) mended: usize,
    /// It only does away with other output there.
    pub(super) cleaned: usize,
    pub(super) unmended: usize,
    pub(super) kept: usize,
    pub(super) broken: usize,
}

#[derive(Default)]
pub(super) struct Sifted {
    /// Those that ran on the first case, as indices of the batch.
    pub(super) tried: Vec<usize>,
    /// Of the edits that do more good than harm.
    pub(super) tallies: Vec<Tally>,
}

impl Tally {
    pub(super) fn mends_all(self) -> bool {
        self.cleaned + self.unmended + self.broken == 0
    }

    /// From 0 to 1.
    pub(super) fn gain(self) -> f64 {
        let gained = (self.mended + self.cleaned) as f64 - 2.0 * self.broken as f64;
        gained / (self.mended + self.cleaned + self.unmended) as f64
    }

    /// With two bugs, a case may be right by chance, and mending one of them then breaks it.
    fn is_promising(self) -> bool {
        self.mended + self.cleaned > 5 * self.broken
    }

    fn count(&mut self, edit: &Edit, before: Outcome, after: Outcome) {
        let is_cleaned = edit.kind == Kind::Print
            && (before, after) == (Outcome::WithOtherOutput, Outcome::Wrong);
        *match (before == Outcome::Right, after == Outcome::Right) {
            (true, true) => &mut self.kept,
            (true, false) => &mut self.broken,
            (false, true) => &mut self.mended,
            (false, false) if is_cleaned => &mut self.cleaned,
            (false, false) => &mut self.unmended,
        } += 1;
    }
}

/// Unless it `is_thorough`, it takes half the time, and leaves out the last round.
pub(super) fn sift<W: Workshop>(
    workshop: &W,
    build: &W::Build,
    edits: &[Edit],
    baseline: &Baseline,
    first: &Known,
    is_thorough: bool,
) -> Result<Sifted> {
    let mut tallies = (0..edits.len())
        .map(|edit| Tally {
            edit,
            ..Tally::default()
        })
        .collect_vec();
    try_within(
        workshop,
        build,
        edits,
        &mut tallies,
        &[first],
        TIME_FOR_THE_FIRST_CASE / if is_thorough { 1 } else { 2 },
    )?;
    let tried = tallies.iter().map(|it| it.edit).collect();
    let others = baseline.failing().filter(|it| !std::ptr::eq(*it, first));
    // The quickest cases that pass are too plain to break, so the first few are taken from further on.
    let passing = baseline.passing().collect_vec();
    let (plain, telling) = passing.split_at(passing.len() / 4);
    let cases = others.interleave(telling.iter().chain(plain).copied());
    // One heavy case would take longer than all the others. The verification has it.
    let mut cases = cases.filter(|it| it.seconds() < 10.0 * first.seconds() + 0.02);
    let mut waiting = Vec::new();
    for (count, most) in ROUNDS
        .into_iter()
        .zip(MOST_KEPT)
        .take(ROUNDS.len() - usize::from(!is_thorough))
    {
        let (mut whole, mut partial): (Vec<_>, Vec<_>) = tallies
            .into_iter()
            .filter(|it| it.is_promising())
            .partition(|it| it.mends_all());
        partial.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
        // Dearer edits that mend all are needed only if the cheaper ones fail.
        waiting.extend(
            whole
                .drain(most[0].min(whole.len())..)
                .filter(|it| it.kept > ROUNDS[0]),
        );
        tallies = whole
            .into_iter()
            .chain(partial.into_iter().take(most[1]))
            .collect();
        try_on(
            workshop,
            build,
            edits,
            &mut tallies,
            &cases.by_ref().take(count).collect_vec(),
        )?;
    }
    tallies.retain(|it| it.is_promising());
    tallies.extend(waiting);
    Ok(Sifted { tried, tallies })
}

pub(super) fn try_on<W: Workshop>(
    workshop: &W,
    build: &W::Build,
    edits: &[Edit],
    tallies: &mut Vec<Tally>,
    cases: &[&Known],
) -> Result<()> {
    try_within(workshop, build, edits, tallies, cases, Duration::MAX)
}

/// Drops those that could not be tried on all the `cases`.
fn try_within<W: Workshop>(
    workshop: &W,
    build: &W::Build,
    edits: &[Edit],
    tallies: &mut Vec<Tally>,
    cases: &[&Known],
    within: Duration,
) -> Result<()> {
    let runs = tallies
        .iter()
        .flat_map(|tally| cases.iter().map(|case| case.run(Some(tally.edit))))
        .collect_vec();
    let mut results = workshop.run(build, &runs, within)?.into_iter();
    tallies.retain_mut(|tally| {
        let own = cases.iter().zip(results.by_ref()).map(|(case, ran)| {
            ran.map(|ran| tally.count(&edits[tally.edit], case.outcome, ran.outcome))
        });
        own.flatten().count() == cases.len()
    });
    Ok(())
}
