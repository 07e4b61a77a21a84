//! Which edits are tried next, of which text, and which are verified.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use gridkit::protocol::Case;
use itertools::Itertools;

use super::difference::without_each_change;
use super::lead::{Lead, merit};
use super::sieve::{self, Sifted, Tally};
use super::spectrum::Spectrum;
use super::version::Version;
use super::workshop::{Verified, Workshop};
use crate::edits::{Edit, Kind};

/// A fix has at most so many edits.
const MOST_EDITS: usize = 3;
/// Of one text, so many partly mended ones are built on.
const MOST_FOLLOWED: usize = 3;

#[derive(Default)]
pub(super) struct Searched {
    /// The mended text, and how many cases it has passed.
    pub(super) mended: Option<(String, usize)>,
    pub(super) tried: BTreeMap<Kind, usize>,
    /// Edits of the learner's own text that there was no time for.
    pub(super) untried: usize,
    /// The edits of that text which mend some cases and break none, the best first.
    pub(super) leads: Vec<Lead>,
    pub(super) spectrum: Spectrum,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Fix,
    /// Only the leads of the first turns.
    Leads,
}

/// A text that is, or may come to be, searched.
struct Branch<W: Workshop> {
    text: String,
    parent: Option<usize>,
    edits: usize,
    /// The branch for which this is lowest has the next turn, and each turn adds to it.
    handicap: f64,
    /// `None` until its first turn, and while it has one.
    version: Option<Version<W>>,
    is_started: bool,
}

struct Search<'a, W: Workshop> {
    workshop: &'a W,
    goal: Goal,
    /// Those that a verification has failed on come right after the shown one.
    cases: Vec<Case>,
    /// How many of them have failed for some text.
    telling: usize,
    pointed_lines: &'a [usize],
    branches: Vec<Branch<W>>,
    verified: HashSet<String>,
    searched: Searched,
}

/// The first of the `cases` is the counterexample. The diagnosis points at the `pointed_lines`.
pub(super) fn search<W: Workshop>(
    workshop: &W,
    goal: Goal,
    text: &str,
    cases: Vec<Case>,
    pointed_lines: &[usize],
) -> Result<Searched> {
    let own = Branch {
        text: text.into(),
        parent: None,
        edits: 0,
        handicap: 0.0,
        version: None,
        is_started: false,
    };
    let mut search = Search {
        workshop,
        goal,
        cases,
        telling: 1,
        pointed_lines,
        branches: vec![own],
        verified: HashSet::new(),
        searched: Searched::default(),
    };
    // A compiled turn has several times the edits of another.
    let first_turns = if workshop.compiles() { 1 } else { 3 };
    for _ in 0..first_turns {
        if search.has_sure_lead() || !search.take_next_turn()? {
            break;
        }
    }
    if goal == Goal::Fix && search.searched.mended.is_none() {
        workshop.show_leads(&search.searched.leads, &search.searched.spectrum);
        while search.take_next_turn()? {}
    }
    search
        .searched
        .leads
        .sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    Ok(search.searched)
}

impl<W: Workshop> Search<'_, W> {
    fn has_sure_lead(&self) -> bool {
        self.searched
            .leads
            .iter()
            .any(|it| it.mended > 1 && it.mended == it.failing)
    }

    /// Says whether there was one to take.
    fn take_next_turn(&mut self) -> Result<bool> {
        let is_over = self.searched.mended.is_some() || self.workshop.is_out_of_time();
        let next = self.next_branch().filter(|_| !is_over);
        next.map_or(Ok(false), |at| self.take_turn(at).map(|()| true))
    }

    fn next_branch(&self) -> Option<usize> {
        let started_from = |parent| {
            self.branches
                .iter()
                .filter(|it| it.is_started && it.parent == parent)
                .count()
        };
        let can_go = |branch: &Branch<W>| match &branch.version {
            Some(version) => version.edits_left() > 0,
            None => !branch.is_started && started_from(branch.parent) < MOST_FOLLOWED,
        };
        let open = self
            .branches
            .iter()
            .enumerate()
            .filter(|(_, it)| can_go(it));
        open.min_by(|a, b| a.1.handicap.total_cmp(&b.1.handicap))
            .map(|(at, _)| at)
    }

    fn take_turn(&mut self, at: usize) -> Result<()> {
        let branch = &mut self.branches[at];
        let pointed_lines = if at == 0 { self.pointed_lines } else { &[] };
        let version = match std::mem::replace(&mut branch.is_started, true) {
            true => branch.version.take(),
            false => Version::open(self.workshop, &branch.text, &self.cases, pointed_lines)?,
        };
        // A compiled batch holds several times the edits of another.
        branch.handicap +=
            if self.workshop.compiles() { 1.0 } else { 0.3 } * if at == 0 { 1.0 } else { 1.5 };
        let Some(mut version) = version else {
            return Ok(());
        };
        self.try_batches(at, &mut version)?;
        if let Some(edit) = version
            .next_single()
            .filter(|_| self.goal == Goal::Fix && self.searched.mended.is_none())
        {
            *self.searched.tried.entry(edit.kind).or_default() += 1;
            self.verify(at, &edit.applied_to(&version.syntax.text), &version)?;
            let mended = version.baseline.failing().count().max(1);
            let lead = Lead {
                lines: version.lines_of(&edit),
                mended,
                failing: mended,
                passing: version.baseline.passing().count(),
                cost: edit.cost,
            };
            self.searched
                .leads
                .extend((at == 0 && self.searched.mended.is_some()).then_some(lead));
        }
        if at == 0 {
            (self.searched.untried, self.searched.spectrum) =
                (version.edits_left(), version.baseline.spectrum());
        }
        self.branches[at].version = Some(version);
        Ok(())
    }

    fn try_batches(&mut self, at: usize, version: &mut Version<W>) -> Result<()> {
        let (workshop, batches) = (self.workshop, version.next_batches(self.workshop));
        let is_thorough = self.goal == Goal::Fix;
        let sift = |batch: usize| {
            let (Some(first), Some(build)) = (
                version.first(),
                workshop.build(&version.syntax, &batches[batch])?,
            ) else {
                return Ok(None);
            };
            let sifted = sieve::sift(
                workshop,
                &build,
                &batches[batch],
                &version.baseline,
                first,
                is_thorough,
            )?;
            Ok(Some((build, sifted)))
        };
        let results = workshop.in_parallel(batches.len(), sift)?;
        let (mut finalists, mut unreached) = (Vec::new(), Vec::new());
        for (edits, (build, Sifted { tried, tallies })) in batches
            .iter()
            .zip(&results)
            .filter_map(|(edits, it)| Some((edits, it.as_ref()?)))
        {
            tried
                .iter()
                .for_each(|&edit| *self.searched.tried.entry(edits[edit].kind).or_default() += 1);
            let reached = tried.last().map_or(edits.len(), |last| last + 1);
            unreached.extend_from_slice(&edits[reached..]);
            finalists.extend(tallies.iter().map(|&tally| (build, edits, tally)));
        }
        version.put_back(unreached);
        finalists
            .sort_by(|(_, a, of_a), (_, b, of_b)| a[of_a.edit].cost.total_cmp(&b[of_b.edit].cost));

        let known_before = self.telling;
        for (build, edits, tally) in finalists {
            let mut tally = vec![tally];
            // What has failed the one before most often fails this one too.
            for case in &self.cases[1..=self.telling - known_before] {
                if let Some(known) = version
                    .learn(workshop, case)?
                    .filter(|_| tally.iter().any(|it| it.mends_all()))
                {
                    sieve::try_on(workshop, build, edits, &mut tally, &[known])?;
                }
            }
            if let Some(tally) = tally.pop().filter(|_| self.searched.mended.is_none()) {
                self.weigh(at, version, &edits[tally.edit], tally)?;
            }
        }
        Ok(())
    }

    /// Verifies an edit that mends all known cases, and keeps one that mends only some.
    fn weigh(
        &mut self,
        at: usize,
        version: &mut Version<W>,
        edit: &Edit,
        mut tally: Tally,
    ) -> Result<()> {
        let text = edit.applied_to(&version.syntax.text);
        let is_fixing = self.goal == Goal::Fix;
        if is_fixing
            && tally.mends_all()
            && let Some(case) = self.verify(at, &text, version)?
        {
            match version
                .learn(self.workshop, &case)?
                .is_some_and(|it| it.fails())
            {
                true => tally.unmended += 1,
                false => return Ok(()),
            }
        }
        if at == 0 && tally.broken == 0 && tally.mended > 0 {
            let (mended, failing) = (tally.mended, tally.mended + tally.cleaned + tally.unmended);
            self.searched.leads.push(Lead {
                lines: version.lines_of(edit),
                mended,
                failing,
                passing: tally.kept,
                cost: edit.cost,
            });
        }
        let (parent, merit) = (&self.branches[at], merit(tally.gain(), edit.cost));
        if is_fixing && !tally.mends_all() && parent.edits + 1 < MOST_EDITS && tally.gain() > 0.0 {
            let handicap = if edit.kind == Kind::Print {
                -1.0
            } else {
                1.0 + parent.edits as f64 - merit
            };
            self.branches.push(Branch {
                text,
                parent: Some(at),
                edits: parent.edits + 1,
                handicap,
                version: None,
                is_started: false,
            });
        }
        Ok(())
    }

    /// Returns the case that it fails on, if there is one to learn from.
    fn verify(&mut self, at: usize, text: &str, version: &Version<W>) -> Result<Option<Case>> {
        if self.workshop.is_out_of_time() || !self.verified.insert(text.into()) {
            return Ok(None);
        }
        let own = version.first().map(|it| &it.case);
        let first = own
            .into_iter()
            .chain(&self.cases[..self.telling])
            .unique_by(|it| &it.input)
            .collect_vec();
        // A later edit may have made an earlier one needless.
        for smaller in without_each_change(&self.branches[0].text, text)
            .into_iter()
            .filter(|_| at > 0)
        {
            if self.verified.insert(smaller.clone())
                && let Verified::Passes { cases } = self.workshop.verify(&smaller, &first)?
            {
                self.searched.mended = Some((smaller, cases));
                return Ok(None);
            }
        }
        Ok(match self.workshop.verify(text, &first)? {
            Verified::Passes { cases } => {
                self.searched.mended = Some((text.into(), cases));
                None
            }
            Verified::FailsOn(case) => {
                if first.iter().all(|it| it.input != case.input) {
                    self.cases.retain(|it| it.input != case.input);
                    self.cases.insert(1, case.clone());
                    self.telling += 1;
                }
                Some(case)
            }
            Verified::Unfit => None,
        })
    }
}

#[cfg(test)]
mod tests;
