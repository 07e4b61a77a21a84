//! One text whose edits are being tried: the learner's own, or one that an edit has partly mended.

use std::collections::VecDeque;

use anyhow::Result;
use gridkit::protocol::Case;
use itertools::Itertools;

use super::baseline::{Baseline, Known};
use super::ranking::Ranking;
use super::workshop::Workshop;
use crate::edits::Edit;
use crate::experiment::Outcome;
use crate::language::Syntax;

/// How many edits share a build, and how much new text they may bring. A method of Java holds 64 KB.
const MOST_COMPILED: (usize, usize) = (900, 70_000);
/// In the first batches, which most often hold the answer.
const FIRST_COMPILED: usize = 350;
/// A batch takes about this long on its first case, without a compiler and with one.
const BATCH_SECONDS: f64 = 0.4;
const COMPILED_SECONDS: f64 = 2.5;

pub(super) struct Version<W: Workshop> {
    pub(super) syntax: Syntax,
    /// With no edit. `None` if it does not build with the driver.
    build: Option<W::Build>,
    pub(super) baseline: Baseline,
    /// The input of the failing case that every edit is tried on first.
    first: Option<String>,
    /// The likeliest first.
    shared: VecDeque<Edit>,
    /// Those that need an ordinary build each.
    single: VecDeque<Edit>,
    is_started: bool,
}

impl<W: Workshop> Version<W> {
    /// The first of the `cases` is the one that the learner is shown.
    pub(super) fn open(
        workshop: &W,
        text: &str,
        cases: &[Case],
        pointed_lines: &[usize],
    ) -> Result<Option<Self>> {
        let Some(syntax) = workshop.parse(text) else {
            return Ok(None);
        };
        let (build, mut baseline) = (workshop.build(&syntax, &[])?, Baseline::default());
        if let Some(build) = &build {
            baseline.add(workshop, build, cases)?;
            if !workshop.compiles() {
                baseline.note_lines(workshop, build)?;
            }
        }
        // The shown case has been shrunk, and so most often shows only one bug.
        let quickest = baseline.failing().next();
        let shown = baseline
            .failing()
            .find(|it| it.case.input == cases[0].input);
        let is_quick =
            |it: &&Known| quickest.is_some_and(|quickest| it.seconds() < 3.0 * quickest.seconds());
        // While left-over prints spoil every answer, no other edit can show.
        let spoilt = baseline.failing().find(|it| {
            it.outcome == Outcome::WithOtherOutput && baseline.passing().next().is_none()
        });
        let first = spoilt.or(shown.filter(is_quick)).or(quickest);
        let edits = workshop.propose(&syntax);
        // With no failure here, it rests on what C++ leaves undefined, and only ordinary builds show it.
        let (shared, single) = match first {
            Some(first) => {
                let ranked = Ranking::new(&syntax, &baseline, first, pointed_lines).sorted(edits);
                ranked
                    .into_iter()
                    .partition(|edit| workshop.can_share(&syntax, edit))
            }
            None => {
                let unknown = Known::unrun(&cases[0]);
                (
                    VecDeque::new(),
                    Ranking::new(&syntax, &baseline, &unknown, pointed_lines)
                        .sorted(edits)
                        .into(),
                )
            }
        };
        let first = first.map(|it| it.case.input.clone());
        Ok(Some(Self {
            syntax,
            build,
            baseline,
            first,
            shared,
            single,
            is_started: false,
        }))
    }

    pub(super) fn first(&self) -> Option<&Known> {
        self.baseline
            .failing()
            .find(|it| Some(&it.case.input) == self.first.as_ref())
    }

    pub(super) fn edits_left(&self) -> usize {
        self.shared.len() + self.single.len()
    }

    /// One for each job. They take the edits in turns, so that each has likely ones.
    pub(super) fn next_batches(&mut self, workshop: &W) -> Vec<Vec<Edit>> {
        let seconds = self.first().map_or(1.0, Known::seconds);
        let (most_edits, most_bytes) = match workshop.compiles() {
            true => (
                ((COMPILED_SECONDS / seconds) as usize).clamp(250, MOST_COMPILED.0),
                MOST_COMPILED.1,
            ),
            false => (
                (BATCH_SECONDS / seconds) as usize + 10,
                usize::MAX / workshop.jobs(),
            ),
        };
        let is_first = !std::mem::replace(&mut self.is_started, true);
        let most_edits = if is_first {
            most_edits.min(FIRST_COMPILED)
        } else {
            most_edits
        };
        let mut bytes = 0;
        let fits = |edit: &&Edit| {
            bytes += edit
                .splices
                .iter()
                .map(|it| it.text.len() + 30)
                .sum::<usize>();
            bytes <= most_bytes * workshop.jobs()
        };
        let count = self
            .shared
            .iter()
            .take(most_edits * workshop.jobs())
            .take_while(fits)
            .count();
        let mut batches = vec![Vec::new(); workshop.jobs()];
        for (at, edit) in self
            .shared
            .drain(..count.max(1).min(self.shared.len()))
            .enumerate()
        {
            batches[at % workshop.jobs()].push(edit);
        }
        batches.retain(|batch| !batch.is_empty());
        batches
    }

    /// Edits of a batch that there was no time for.
    pub(super) fn put_back(&mut self, edits: Vec<Edit>) {
        for edit in edits
            .into_iter()
            .sorted_by(|a, b| b.cost.total_cmp(&a.cost))
        {
            self.shared.push_front(edit);
        }
    }

    /// One costs as much as hundreds of the others, so it has to be far likelier than the next of those.
    pub(super) fn next_single(&mut self) -> Option<Edit> {
        let bound = self
            .shared
            .front()
            .map_or(f64::INFINITY, |it| it.cost - 2.0);
        self.single.pop_front_if(|it| it.cost < bound)
    }

    /// Runs one more case. Returns how it went, if it could be run.
    pub(super) fn learn(&mut self, workshop: &W, case: &Case) -> Result<Option<&Known>> {
        let is_it = |it: &&Known| it.case.input == case.input;
        if let Some(build) = self
            .build
            .as_ref()
            .filter(|_| !self.baseline.known.iter().any(|it| is_it(&it)))
        {
            self.baseline
                .add(workshop, build, std::slice::from_ref(case))?;
        }
        Ok(self.baseline.known.iter().find(is_it))
    }

    /// The lines on which `edit` changes the text.
    pub(super) fn lines_of(&self, edit: &Edit) -> Vec<usize> {
        let lines = edit
            .splices
            .iter()
            .map(|it| self.syntax.node(it.anchor.node()).line());
        lines.dedup().collect_vec()
    }
}
