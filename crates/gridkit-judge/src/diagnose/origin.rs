//! The round that made the first wrong value of an answer.

use anyhow::Result;
use gridkit::cli::Place;
use gridkit::protocol::{Case, Maker, Reading};

use crate::difference::{Round, value_at};
use crate::reference::Reference;
use crate::search::CaseRunner;
use crate::trial::{Trial, Verdict};

pub(crate) fn find(
    runner: &CaseRunner,
    reference: &Reference,
    failed: &Case,
    place: Place,
) -> Result<Option<Round>> {
    Ok(match reference.maker(failed, place)? {
        Maker::Round(round) => Some(Round::PrintsIt(round)),
        Maker::AllRounds => {
            let is_wrong_after = |rounds| match reference.cut_short(failed, rounds)? {
                Reading::Legal(case) => Ok(is_wrong_at(&runner.try_case(case)?, place)),
                _ => Ok(None),
            };
            turning_round(failed.steps.unwrap_or(0), is_wrong_after)?.map(Round::MakesItWrong)
        }
        Maker::Unknown => None,
    })
}

/// `None` if there is no such value to compare.
fn is_wrong_at(trial: &Trial, place: Place) -> Option<bool> {
    let expected = value_at(&trial.case.answer, place)?;
    let got = value_at(trial.output.answer(), place)?;
    matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer).then(|| expected != got)
}

/// A round up to `last` after which the value is wrong, and before which it is not. There may be none, as a
/// program can go wrong by playing past the end.
fn turning_round(
    last: usize,
    mut is_wrong_after: impl FnMut(usize) -> Result<Option<bool>>,
) -> Result<Option<usize>> {
    if last == 0 || is_wrong_after(last)? != Some(true) {
        return Ok(None);
    }
    let (mut right, mut wrong) = (0, last);
    while wrong - right > 1 {
        let middle = right.midpoint(wrong);
        match is_wrong_after(middle)? {
            Some(true) => wrong = middle,
            Some(false) => right = middle,
            None => return Ok(None),
        }
    }
    Ok(Some(wrong))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `x` is wrong after that round, `.` is right, and `?` has no value.
    fn turning(rounds: &str) -> Option<usize> {
        let is_wrong_after = |round: usize| {
            let mark = rounds.as_bytes()[round - 1];
            Ok((mark != b'?').then_some(mark == b'x'))
        };
        turning_round(rounds.len(), is_wrong_after).unwrap()
    }

    #[test]
    fn finds_a_round_that_turns_right_into_wrong() {
        assert_eq!(turning("x"), Some(1));
        assert_eq!(turning("xxxxx"), Some(1));
        assert_eq!(turning("..xxxxx"), Some(3));
        assert_eq!(turning("x.....x"), Some(7));
    }

    #[test]
    fn says_nothing_without_proof() {
        for rounds in ["", "...", "x..", ".?xx", "..?"] {
            assert_eq!(turning(rounds), None, "{rounds}");
        }
    }
}
