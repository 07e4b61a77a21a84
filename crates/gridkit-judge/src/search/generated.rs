//! The generated cases, made ahead of their turn, and which of them are worth their time.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::thread;

use gridkit::cli::protocol::Case;
use itertools::Itertools;

use crate::reference::Reference;
use crate::settings::Settings;

const USUAL_COUNT: u32 = 200;
/// More are made one by one, since they might not fit in memory together.
const MOST_AHEAD: usize = 400;
/// A case of up to this much [work](Case::work) takes about as long as a program takes to start.
const CHEAP: usize = 12_000;
/// A costly case is kept for a rule that fewer cases than this exercise.
const CASES_A_RULE: usize = 8;
const COSTLY_BY_SIZE: usize = 5;

pub(super) struct Generated {
    first_seed: u64,
    count: usize,
    /// Nobody asked for a number of cases, so costly ones may be left out.
    may_choose: bool,
    jobs: usize,
    /// With their seeds. `None` if they have to be made one by one.
    ahead: OnceLock<Option<Vec<(u64, Case)>>>,
}

impl Generated {
    pub(super) fn new(settings: &Settings, has_generator: bool) -> Self {
        let count = if has_generator { settings.count.unwrap_or(USUAL_COUNT) as usize } else { 0 };
        let (first_seed, may_choose) = (settings.seed, settings.count.is_none());
        Self { first_seed, count, may_choose, jobs: settings.jobs(), ahead: OnceLock::new() }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.ahead.get().is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn len(&self, reference: &Reference) -> usize {
        self.ahead(reference).map_or(self.count, <[_]>::len)
    }

    pub(super) fn seed(&self, offset: usize) -> u64 {
        self.first_seed.wrapping_add(offset as u64)
    }

    /// Waits until they are made. After a fault, making them one by one names the seed.
    pub(super) fn ahead(&self, reference: &Reference) -> Option<&[(u64, Case)]> {
        let make = || {
            let count = Some(self.count).filter(|count| (1..=MOST_AHEAD).contains(count))?;
            let seeds = (0..count).map(|offset| self.seed(offset)).collect_vec();
            let parts: Vec<_> = thread::scope(|scope| {
                let parts = seeds.chunks(count.div_ceil(self.jobs));
                let jobs =
                    parts.map(|seeds| scope.spawn(|| reference.seeded_cases(seeds))).collect_vec();
                jobs.into_iter()
                    .map(|job| job.join().expect("no panic in a job").ok())
                    .collect::<Option<_>>()
            })?;
            let all = parts.into_iter().flatten().collect_vec();
            let is_kept = if self.may_choose { choose(&all) } else { vec![true; count] };
            let kept = seeds.into_iter().zip(all).zip(is_kept).filter(|(_, is_kept)| *is_kept);
            Some(kept.map(|((seed, (case, _)), _)| (seed, case)).collect())
        };
        self.ahead.get_or_init(make).as_deref()
    }
}

/// Keeps all cheap cases. Of the costly ones, it keeps those with a rule that is still rare, the
/// longest input, and a few that are spread over the sizes from the largest down.
fn choose(all: &[(Case, Vec<String>)]) -> Vec<bool> {
    let mut is_kept = all.iter().map(|(case, _)| case.work() <= CHEAP).collect_vec();
    let by_work = (0..all.len()).sorted_by_key(|&at| all[at].0.work()).collect_vec();
    let costly = by_work.iter().copied().filter(|&at| !is_kept[at]).collect_vec();
    let spread = costly.iter().copied().rev().step_by(costly.len().div_ceil(COSTLY_BY_SIZE).max(1));
    let longest = all.iter().position_max_by_key(|(case, _)| case.input.len());
    spread.chain(longest).for_each(|at| is_kept[at] = true);

    let mut seen = HashMap::<&String, usize>::new();
    for at in by_work {
        let rules = &all[at].1;
        is_kept[at] |= rules.iter().any(|rule| seen.get(rule) < Some(&CASES_A_RULE));
        if is_kept[at] {
            rules.iter().for_each(|rule| *seen.entry(rule).or_default() += 1);
        }
    }
    is_kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costly_cases_are_kept_for_their_size_or_a_rare_rule() {
        let case = |side: usize| {
            let rules = ["common", "rare"].into_iter().take(if side == 44 { 2 } else { 1 });
            let input = "0".repeat(if side == 33 { 9 } else { 1 });
            let case = Case { input, answer: String::new(), side: Some(side), steps: Some(100) };
            (case, rules.map_into().collect())
        };
        let all = (1..=60).map(case).collect_vec();
        let kept = choose(&all).into_iter().positions(|is_kept| is_kept).map(|at| at + 1);
        assert_eq!(kept.collect_vec(), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 33, 40, 44, 50, 60]);
    }
}
