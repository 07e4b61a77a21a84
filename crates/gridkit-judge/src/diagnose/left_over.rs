//! Why cases that pass alone fail in a row: mostly a variable that keeps its value from the case before.

use std::time::Instant;

use anyhow::Result;
use gridkit::protocol::Case;
use gridkit::tr;
use itertools::Itertools;

use super::suspects::{MOST_SUSPECTS, Suspect, home};
use crate::edits::{self, Edit, Reset};
use crate::experiment::{Effort, Outcome, Ran, Run, Subject};
use crate::form::is_label;
use crate::trial::{Trial, Verdict, same_tokens};

/// Each subset of so many variables is tried.
const MOST_VARIABLES: usize = 7;
/// A JVM's first run can take over a second on a busy machine.
const LIMIT: Effort = Effort {
    seconds: 3.0,
    steps: 100_000_000,
};

/// The fewest variables whose reset mends the counterexample.
pub(crate) struct LeftOver {
    /// The name and the line of each.
    variables: Vec<(String, usize)>,
    pub(crate) edit: Edit,
    pub(crate) edits_tried: usize,
}

/// What the edits are tried on, each in the form `ExamSequence`.
pub(crate) struct Evidence<'a> {
    /// A case that passes alone.
    pub(crate) alone: &'a Case,
    pub(crate) shown: &'a Case,
    /// The longer run that failed first.
    pub(crate) first: &'a Case,
}

/// A cause that lies in the loop over the cases or in the printing, and not in any variable.
pub(crate) fn other_cause(
    Trial {
        case,
        output,
        verdict,
    }: &Trial,
) -> Option<String> {
    if *verdict != Verdict::WrongAnswer {
        return None;
    }
    let (expected, got) = (&*case.answer, output.answer());
    let values = |text: &str| {
        let words = text.replace('#', " #");
        words
            .split_ascii_whitespace()
            .filter(|word| !is_label(word))
            .join(" ")
    };
    if values(expected) == values(got) {
        return Some(
            tr!("The answers are right, but not how they are printed. Start a new line for each case, with `#1`, `#2` and so on."
            "답은 맞지만 출력 형식이 다릅니다. 케이스마다 새 줄에서 `#1`, `#2`처럼 번호를 붙여 출력하세요."),
        );
    }
    let mut earlier_cases = expected.match_indices("\n#").map(|(at, _)| &expected[..at]);
    earlier_cases.any(|start| same_tokens(start, got)).then(|| {
        tr!("It ends before the last case. See that it loops T times, and that no `exit` or `return` ends the whole program within a case."
            "마지막 케이스까지 가지 않고 끝납니다. T번 반복하는지, 케이스 도중에 `exit`나 `return`으로 프로그램 전체를 끝내지 않는지 확인하세요.")
    })
}

pub(crate) fn cause(found: Option<&LeftOver>) -> String {
    let Some(LeftOver { variables, .. }) = found else {
        return tr!("Each of these cases passes alone, so the cause is state left over from the case before: a variable that is not set anew for each case, or a part of that case's input that is never read."
            "케이스를 하나씩 돌리면 모두 맞습니다. 앞 케이스의 상태가 남아 있는 것이 원인입니다. 케이스마다 초기화하지 않은 변수가 있는지, 앞 케이스의 입력을 끝까지 읽는지 확인하세요.");
    };
    let names = variables
        .iter()
        .map(|(name, _)| format!("`{name}`"))
        .join(", ");
    tr!("Each of these cases passes alone, so the cause is state left over from the case before, in {names}. With a reset at the start of each case, this input passes."
        "케이스를 하나씩 돌리면 모두 맞습니다. 앞 케이스의 값이 {names} 변수에 남아 있는 것이 원인입니다. 케이스를 시작할 때마다 초기화하면 이 반례를 맞힙니다.")
}

impl LeftOver {
    pub(crate) fn suspects(&self, subject: &Subject<'_>) -> Vec<Suspect> {
        let suspect = |(name, line): &(String, usize)| Suspect {
            first_line: *line,
            last_line: *line,
            function: home(&subject.syntax, *line).0,
            why: tr!("`{name}` is made only once, for all cases" "`{name}` 변수를 처음에 한 번만 초기화하고 있습니다"),
        };
        self.variables
            .iter()
            .take(MOST_SUSPECTS)
            .map(suspect)
            .collect()
    }
}

pub(crate) fn find(
    subject: &Subject<'_>,
    evidence: &Evidence<'_>,
    deadline: Instant,
) -> Result<Option<LeftOver>> {
    let Evidence {
        alone,
        shown,
        first,
    } = *evidence;
    let resets = edits::resets_between_cases(&subject.syntax, &subject.editing.spelling);
    let singles = resets.iter().map(|it| it.edit.clone()).collect_vec();
    let (unedited, results) = run_each(subject, &singles, [alone, shown], deadline)?;
    // Otherwise it went another way than in an ordinary run.
    if !is_right(&unedited[0]) || is_right(&unedited[1]) {
        return Ok(None);
    }
    let answer = |ran: &Option<Ran>| ran.as_ref().map(|it| it.answer.clone());
    let harmless = resets
        .iter()
        .zip(&results)
        .filter(|(_, [alone, _])| is_right(alone));
    let likeliest = harmless
        .sorted_by_key(|(_, [_, shown])| (!is_right(shown), answer(shown) == answer(&unedited[1])));
    let chosen = likeliest
        .map(|(reset, _)| reset)
        .unique_by(|it| &it.variable)
        .take(MOST_VARIABLES);
    let chosen = chosen.sorted_by_key(|it| it.line);
    let sets = chosen
        .powerset()
        .filter_map(|set| Some((edits::together(&set)?, set)));
    let (combined, sets): (Vec<Edit>, Vec<Vec<&Reset>>) = sets.unzip();

    let (_, results) = run_each(subject, &combined, [shown, first], deadline)?;
    let mending = (0..results.len()).filter(|&at| is_right(&results[at][0]));
    Ok(mending
        .min_by_key(|&at| !is_right(&results[at][1]))
        .map(|at| LeftOver {
            variables: sets[at]
                .iter()
                .map(|it| (it.variable.clone(), it.line))
                .collect(),
            edit: combined[at].clone(),
            edits_tried: singles.len() + combined.len(),
        }))
}

type Results = [Option<Ran>; 2];

/// How the file does on the two `cases` as it is, and with each edit.
fn run_each(
    subject: &Subject<'_>,
    edits: &[Edit],
    cases: [&Case; 2],
    deadline: Instant,
) -> Result<(Results, Vec<Results>)> {
    let Some(build) = (!edits.is_empty())
        .then(|| subject.build(&subject.syntax, edits, deadline))
        .transpose()?
        .flatten()
    else {
        return Ok(Default::default());
    };
    let versions = [None].into_iter().chain((0..edits.len()).map(Some));
    let runs = versions.cartesian_product(cases).map(|(edit, case)| Run {
        edit,
        case,
        limit: LIMIT,
        notes_lines: false,
    });
    let results = build.run(subject.program, &runs.collect_vec(), deadline)?;
    let mut pairs = results.into_iter().tuples().map(|(a, b)| [a, b]);
    Ok((pairs.next().unwrap_or_default(), pairs.collect()))
}

fn is_right(ran: &Option<Ran>) -> bool {
    ran.as_ref().is_some_and(|it| it.outcome == Outcome::Right)
}
