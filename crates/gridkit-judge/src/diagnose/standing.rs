//! How a wrong answer to a search stands against the best one.

use anyhow::Result;
use gridkit::protocol::Best;
use gridkit::rules::Goal;
use gridkit::tr;
use itertools::Itertools;
use serde::Serialize;

use crate::search::CaseList;
use crate::trial::{Trial, Verdict};

#[derive(Debug, Serialize)]
pub(crate) struct Standing {
    /// Than is possible.
    is_better: bool,
    /// What gives the right answer. It is empty if nothing wins, or there is nothing to choose.
    best_choice: Vec<String>,
    pub(crate) message: String,
}

/// `None` unless the problem is a search, and the program has printed one number.
pub(crate) fn find(cases: &CaseList, shown: &Trial) -> Result<Option<Standing>> {
    let numbers = [&*shown.case.answer, shown.output.answer()].map(|it| it.trim().parse());
    match numbers {
        [Ok(expected), Ok(got)] if shown.verdict == Verdict::WrongAnswer && cases.parts.replay => {
            let best = cases.reference.best(&shown.case)?;
            Ok(best.and_then(|best| Standing::of(best, expected, got)))
        }
        _ => Ok(None),
    }
}

impl Standing {
    fn of(Best { goal, choices }: Best, expected: i64, got: i64) -> Option<Self> {
        let is_better = Some(goal.compare(got, expected))
            .filter(|it| it.is_ne())?
            .is_gt();
        let is_lost = goal == Goal::FewestOr(expected);
        let message = if is_lost {
            tr!("No choice wins here, so the answer is {expected}. Your moves or your counting are wrong, or it prints something else when nothing wins."
                "이 입력은 어떻게 골라도 성공할 수 없어서 답이 {expected}입니다. 이동 처리, 횟수 계산, 실패했을 때 출력하는 값을 살펴보세요.")
        } else if choices.is_empty() {
            tr!("There is nothing to choose here, so look at the counting, and at what your search does with no choice."
                "이 입력에는 고를 것이 없습니다. 답을 세는 부분과, 고를 것이 없을 때 탐색이 어떻게 끝나는지 살펴보세요.")
        } else if is_better {
            tr!("Your answer is better than is possible: no choice beats {expected}. So your moves or your counting are wrong."
                "어떻게 골라도 나올 수 없는 답입니다. 최적의 답은 {expected}입니다. 규칙에 어긋나게 진행하거나 잘못 세고 있습니다.")
        } else {
            let lines = choices.iter().map(|it| format!("\n    {it}")).join("");
            tr!("You missed this choice, which gives {expected}. Your search leaves it out, or plays or counts it wrongly:{lines}"
                "아래처럼 고르면 답이 {expected}입니다. 내 풀이는 이 경우를 빠뜨렸거나, 해 보더라도 잘못 계산합니다.{lines}")
        };
        Some(Self {
            is_better,
            best_choice: if is_lost { Vec::new() } else { choices },
            message,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(goal: Goal, expected: i64, got: i64) -> Option<(bool, usize, String)> {
        let choices = vec!["left".into(), "up".into()];
        let it = Standing::of(Best { goal, choices }, expected, got)?;
        Some((it.is_better, it.best_choice.len(), it.message[..10].into()))
    }

    #[test]
    fn only_a_worse_answer_has_missed_a_choice() {
        let missed = Some((false, 2, "You missed".into()));
        let impossible = Some((true, 2, "Your answe".into()));
        assert_eq!(said(Goal::Most, 8, 4), missed);
        assert_eq!(said(Goal::Most, 8, 16), impossible);
        assert_eq!(said(Goal::Fewest, 2, 3), missed);
        assert_eq!(said(Goal::FewestOr(-1), 2, -1), missed);
        assert_eq!(said(Goal::FewestOr(-1), 2, 1), impossible);
        assert_eq!(
            said(Goal::FewestOr(-1), -1, 11),
            Some((true, 0, "No choice ".into()))
        );
        // Such as `08`.
        assert_eq!(said(Goal::Most, 8, 8), None);
    }
}
