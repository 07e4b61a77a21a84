//! Looks for a rule that splits the cases that fail from those that pass.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::survey::Survey;
use crate::search::CaseList;
use crate::terminal;
use crate::trial::Verdict;

const GENERATED_CASES: usize = 120;
const BUDGET: Duration = Duration::from_secs(3);
/// How many cases each side of a split needs.
const LEAST_CASES: usize = 3;
/// Of the cases with the rule, at least this share must fail.
const LEAST_SHARE: f64 = 0.5;
/// The most that the chance may be of all failures falling on those cases at random.
const MOST_CHANCE: f64 = 1e-4;

/// No case without the rule fails.
pub(crate) struct Clue {
    rule: String,
    failed: usize,
    cases: usize,
    others: usize,
}

pub(crate) fn find(survey: &Survey<'_>, cases: &CaseList) -> Result<Vec<Clue>> {
    if !cases.parts.clues {
        return Ok(Vec::new());
    }
    let small = cases.small(GENERATED_CASES)?;
    let count = small.len();
    let (bar, deadline) = (
        terminal::progress(either("looking for clues", "단서 찾는 중"), count),
        Instant::now() + BUDGET,
    );
    survey.prepare(&small, deadline)?;
    let ask = |index: usize| {
        survey
            .ask(small[index].clone(), deadline)
            .inspect(|_| bar.inc(1))
    };
    let answered = survey.runner.until(count, ask, Option::is_none)?;
    let answered = answered
        .iter()
        .flatten()
        .unique_by(|it| &it.case.input)
        .collect_vec();
    let rules = cases
        .reference
        .clues(answered.iter().map(|it| it.case.input.clone()).collect())?;
    Ok(splits(
        &answered
            .iter()
            .map(|it| it.verdict != Verdict::Accepted)
            .zip(rules)
            .collect_vec(),
    ))
}

/// From whether each case fails, and its rules. Of several splits, the narrowest says most.
fn splits(all: &[(bool, Vec<String>)]) -> Vec<Clue> {
    let failed = all.iter().filter(|(fails, _)| *fails).count();
    let rules = all.iter().flat_map(|(_, rules)| rules).unique();
    let in_every_failure = rules.filter(|rule| {
        all.iter()
            .all(|(fails, rules)| !fails || rules.contains(rule))
    });
    let clues = in_every_failure.map(|rule| {
        let cases = all.iter().filter(|(_, rules)| rules.contains(rule)).count();
        Clue {
            rule: rule.clone(),
            failed,
            cases,
            others: all.len() - cases,
        }
    });
    let is_clean = |clue: &Clue| {
        let chance: f64 = (0..failed)
            .map(|drawn| (clue.cases - drawn) as f64 / (all.len() - drawn) as f64)
            .product();
        failed.min(clue.others) >= LEAST_CASES
            && failed as f64 >= LEAST_SHARE * clue.cases as f64
            && chance <= MOST_CHANCE
    };
    clues.filter(is_clean).min_set_by_key(|clue| clue.cases)
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            rule,
            failed,
            cases,
            others,
        } = self;
        write!(
            f,
            "{}",
            tr!(
                "fails on {failed} of {cases} cases in which {rule}, and on 0 of {others} others",
                "{rule} 케이스 {cases}개 중 {failed}개에서 틀립니다. 그렇지 않은 케이스 {others}개는 모두 맞습니다"
            )
        )
    }
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clues(groups: &[(usize, bool, &str)]) -> Vec<String> {
        let case = |fails, rules: &str| (fails, rules.split_whitespace().map_into().collect());
        let all = groups
            .iter()
            .flat_map(|&(count, fails, rules)| vec![case(fails, rules); count]);
        splits(&all.collect_vec())
            .iter()
            .map(Clue::to_string)
            .collect()
    }

    #[test]
    fn only_the_narrowest_clean_split_is_a_clue() {
        let split = [
            (9, true, "wide narrow"),
            (1, false, "wide narrow"),
            (5, false, "wide"),
            (40, false, ""),
        ];
        assert_eq!(
            clues(&split),
            ["fails on 9 of 10 cases in which narrow, and on 0 of 45 others"]
        );
        for no_split in [
            [(9, true, "a"), (1, true, ""), (40, false, "")],
            [(4, true, "a"), (30, false, "a"), (400, false, "")],
            [(5, true, "a"), (5, false, "a"), (3, false, "")],
        ] {
            assert_eq!(clues(&no_split), [""; 0]);
        }
    }
}
