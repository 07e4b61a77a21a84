//! Takes the first lighter input that still fails, again and again.

use std::collections::HashSet;

use anyhow::Result;

/// A problem's lighter inputs, and the program that may fail on them.
pub(super) trait Candidates {
    /// Best first.
    fn lighter(&mut self, input: &str) -> Result<Vec<String>>;
    /// Tries one or more from the front.
    fn try_some(&mut self, inputs: &[String]) -> Result<Attempt>;
}

pub(super) enum Attempt {
    /// The one with this index is the first that fails in the same way.
    Fails(usize),
    /// So many pass, or fail in another way.
    Differ(usize),
    OutOfBudget,
}

/// Says whether it got to an input with no lighter one that fails, within the budget.
pub(super) fn descend(mut best: String, candidates: &mut impl Candidates) -> Result<bool> {
    let mut tried = HashSet::new();
    'lighter: loop {
        let mut inputs = candidates.lighter(&best)?;
        inputs.retain(|input| !tried.contains(input));
        let mut next = 0;
        while next < inputs.len() {
            match candidates.try_some(&inputs[next..])? {
                Attempt::Differ(count) => next += count,
                Attempt::OutOfBudget => return Ok(false),
                Attempt::Fails(index) => {
                    best = inputs[next + index].clone();
                    tried.extend(inputs.drain(..=next + index));
                    continue 'lighter;
                }
            }
        }
        return Ok(true);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// An input fails if it has `a` and `d`, and a lighter one lacks a letter.
    struct Letters {
        budget: usize,
        tried: Vec<String>,
        best: String,
    }

    impl Candidates for Letters {
        fn lighter(&mut self, input: &str) -> Result<Vec<String>> {
            let without =
                (0..input.len()).map(|at| format!("{}{}", &input[..at], &input[at + 1..]));
            Ok(std::iter::once("z".into()).chain(without).collect())
        }

        fn try_some(&mut self, inputs: &[String]) -> Result<Attempt> {
            if self.tried.len() == self.budget {
                return Ok(Attempt::OutOfBudget);
            }
            self.tried.push(inputs[0].clone());
            if !(inputs[0].contains('a') && inputs[0].contains('d')) {
                return Ok(Attempt::Differ(1));
            }
            self.best = inputs[0].clone();
            Ok(Attempt::Fails(0))
        }
    }

    fn shrunk(budget: usize) -> (bool, String) {
        let mut letters = Letters {
            budget,
            tried: Vec::new(),
            best: String::new(),
        };
        let is_done = descend("abcde".into(), &mut letters).unwrap();
        assert!(letters.tried.iter().all_unique(), "{:?}", letters.tried);
        (is_done, letters.best)
    }

    #[test]
    fn it_ends_where_nothing_lighter_fails_and_tries_nothing_twice() {
        assert_eq!(shrunk(100), (true, "ad".into()));
    }

    #[test]
    fn out_of_budget_it_keeps_the_best_so_far() {
        assert_eq!(shrunk(4), (false, "acde".into()));
    }
}
