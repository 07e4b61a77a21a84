//! Decides which known mistakes explain all of a program's answers: one, or else two together.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

/// Two wrong programs often agree on a small case by chance, and there are far more pairs to agree with.
const LEAST_WRONG_CASES: [usize; 2] = [3, 6];
/// Cases are compared so many at a time, so that most suspects are cleared before the large ones come.
const BATCH: usize = 8;

/// The program's answers, beside those of solutions that make mistakes.
pub(super) trait Evidence {
    /// How many cases every suspect must explain.
    fn usual_len(&self) -> usize;
    /// How many there are, or the usual number once time is up.
    fn most_len(&self) -> usize;
    /// On the cases with these indices, or on the known failures.
    fn compare(
        &self,
        cases: Option<Range<usize>>,
        suspects: &[Vec<usize>],
    ) -> Result<Vec<Compared>>;
}

/// A case that the program answered.
pub(super) struct Compared {
    pub(super) input: String,
    pub(super) is_wrong: bool,
    /// For each suspect.
    pub(super) agrees: Vec<bool>,
}

/// The indices of those among the `known` mistakes that the program makes.
pub(super) fn mistakes_made(known: usize, evidence: &impl Evidence) -> Result<Vec<usize>> {
    let single = explaining(known, 1, evidence)?.concat();
    if !single.is_empty() {
        return Ok(single);
    }
    // Where several pairs do, the cases do not tell which.
    Ok(explaining(known, 2, evidence)?
        .into_iter()
        .exactly_one()
        .unwrap_or_default())
}

/// The lists of `size` mistakes that answer as the program does.
fn explaining(known: usize, size: usize, evidence: &impl Evidence) -> Result<Vec<Vec<usize>>> {
    let mut suspects = (0..known).combinations(size).collect_vec();
    let (mut cases, mut asked, mut wrong_on) = (None, 0, HashSet::new());
    while !suspects.is_empty() {
        let compared = evidence.compare(cases, &suspects)?;
        let mut agrees = (0..).map(|suspect| compared.iter().all(|case| case.agrees[suspect]));
        suspects.retain(|_| agrees.next() == Some(true));
        wrong_on.extend(
            compared
                .into_iter()
                .filter(|case| case.is_wrong)
                .map(|case| case.input),
        );
        // A rare mistake needs more cases before it has been wrong often enough.
        let is_proven = wrong_on.len() >= LEAST_WRONG_CASES[size - 1];
        let wanted = if is_proven {
            evidence.usual_len()
        } else {
            evidence.most_len()
        };
        if asked >= wanted {
            return Ok(if is_proven { suspects } else { Vec::new() });
        }
        cases = Some(asked..wanted.min(asked + BATCH));
        asked = wanted.min(asked + BATCH);
    }
    Ok(suspects)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Mistake `m` spoils the answer, in a way of its own, on each multiple of `PERIODS[m]`.
    const PERIODS: [usize; 4] = [2, 3, 40, 90];

    struct Program(fn(usize) -> usize);

    fn answer(case: usize, made: &[usize]) -> usize {
        made.iter()
            .filter(|&&mistake| case.is_multiple_of(PERIODS[mistake]))
            .map(|mistake| 1 << mistake)
            .sum()
    }

    impl Evidence for Program {
        fn usual_len(&self) -> usize {
            20
        }

        fn most_len(&self) -> usize {
            100
        }

        fn compare(
            &self,
            cases: Option<Range<usize>>,
            suspects: &[Vec<usize>],
        ) -> Result<Vec<Compared>> {
            let compared = cases.unwrap_or(0..1).map(|case| Compared {
                input: case.to_string(),
                is_wrong: self.0(case) != 0,
                agrees: suspects
                    .iter()
                    .map(|made| answer(case, made) == self.0(case))
                    .collect(),
            });
            Ok(compared.collect())
        }
    }

    fn found(program: fn(usize) -> usize) -> Vec<usize> {
        mistakes_made(PERIODS.len(), &Program(program)).unwrap()
    }

    #[test]
    fn one_mistake_or_a_pair_is_named() {
        assert_eq!(found(|case| answer(case, &[1])), [1]);
        assert_eq!(found(|case| answer(case, &[0, 1])), [0, 1]);
    }

    #[test]
    fn a_rare_mistake_gets_more_cases_and_too_rare_a_one_is_not_named() {
        assert_eq!(found(|case| answer(case, &[2])), [2]);
        assert_eq!(found(|case| answer(case, &[3])), [0; 0]);
    }

    #[test]
    fn one_other_answer_clears_a_suspect() {
        assert_eq!(
            found(|case| answer(case, &[0]) + usize::from(case == 19) * 99),
            [0; 0]
        );
    }
}
