//! The search, on a workshop that needs no processes.

use std::sync::Mutex;
use std::time::Duration;

use super::*;
use crate::edits;
use crate::experiment::{Effort, Outcome, Ran, Run};
use crate::language::{self, Syntax};

/// Its programs are `print(A * n + B)`, and its cases are values of n. The right one is `2 * n + 3`.
struct Lines {
    /// A case that only the verification has, with its answer.
    hidden: (i64, i64),
    /// How many leads there were each time.
    shown: Mutex<Vec<usize>>,
}

fn case(n: i64, answer: i64) -> Case {
    Case {
        input: n.to_string(),
        answer: answer.to_string(),
        side: None,
        steps: None,
    }
}

fn is_right(text: &str, case: &Case) -> bool {
    let sum = text
        .trim()
        .trim_start_matches("print(")
        .trim_end_matches(')');
    let value = sum.split_once(" * n + ").and_then(|(a, b)| {
        Some(a.parse::<i64>().ok()? * case.input.parse::<i64>().ok()? + b.parse::<i64>().ok()?)
    });
    value.is_some_and(|it| it.to_string() == case.answer)
}

impl Workshop for Lines {
    /// The text with no edit, and then with each.
    type Build = Vec<String>;

    fn parse(&self, text: &str) -> Option<Syntax> {
        Syntax::of(language::by_extension("a.py".as_ref())?.grammar, text)
    }

    fn propose(&self, syntax: &Syntax) -> Vec<Edit> {
        let python = language::by_extension("a.py".as_ref()).unwrap();
        edits::propose(syntax, &python.editing.unwrap().spelling)
    }

    fn can_share(&self, _: &Syntax, _: &Edit) -> bool {
        true
    }

    fn compiles(&self) -> bool {
        false
    }

    fn build(&self, syntax: &Syntax, edits: &[Edit]) -> Result<Option<Vec<String>>> {
        let edited = edits.iter().map(|edit| edit.applied_to(&syntax.text));
        Ok(Some(
            [syntax.text.clone()].into_iter().chain(edited).collect(),
        ))
    }

    fn run(&self, build: &Vec<String>, runs: &[Run<'_>], _: Duration) -> Result<Vec<Option<Ran>>> {
        let ran = |run: &Run<'_>| {
            let is_right = is_right(&build[run.edit.map_or(0, |at| at + 1)], run.case);
            let outcome = if is_right {
                Outcome::Right
            } else {
                Outcome::Wrong
            };
            Some(Ran {
                outcome,
                effort: Effort::default(),
                lines: vec![1],
                answer: String::new(),
            })
        };
        Ok(runs.iter().map(ran).collect())
    }

    fn verify(&self, text: &str, _: &[&Case]) -> Result<Verified> {
        let hidden = case(self.hidden.0, self.hidden.1);
        Ok(if is_right(text, &hidden) {
            Verified::Passes { cases: 1 }
        } else {
            Verified::FailsOn(hidden)
        })
    }

    fn show_leads(&self, leads: &[Lead], _: &Spectrum) {
        self.shown.lock().unwrap().push(leads.len());
    }

    fn jobs(&self) -> usize {
        2
    }

    fn in_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        (0..count).map(work).collect()
    }

    fn is_out_of_time(&self) -> bool {
        false
    }
}

fn searched(text: &str, inputs: &[i64], hidden: (i64, i64)) -> Searched {
    let cases = inputs.iter().map(|&n| case(n, 2 * n + 3)).collect();
    let workshop = Lines {
        hidden,
        shown: Mutex::default(),
    };
    let searched = search(&workshop, Goal::Fix, text, cases, &[]).unwrap();
    // A search that finds nothing has shown its leads once on the way.
    let shown = workshop.shown.into_inner().unwrap();
    assert!(searched.mended.is_some() || matches!(shown[..], [leads] if leads > 0));
    searched
}

#[test]
fn an_edit_that_suits_only_the_known_cases_gives_way_to_one_that_is_verified() {
    // On 1, raising either number would do, and the first is tried first.
    let mended = searched("print(2 * n + 2)\n", &[1], (5, 13)).mended;
    assert_eq!(mended.unwrap().0, "print(2 * n + 3)\n");
}

#[test]
fn an_edit_that_mends_some_cases_is_built_on() {
    let mended = searched("print(4 * n + 2)\n", &[0, 1, 2, 3], (5, 13)).mended;
    assert_eq!(mended.unwrap().0, "print(2 * n + 3)\n");
}

#[test]
fn what_fails_the_verification_is_only_a_lead() {
    let Searched {
        mended,
        leads,
        untried,
        ..
    } = searched("print(2 * n + 2)\n", &[0, 1, 2], (5, 999));
    assert!(mended.is_none() && untried == 0);
    assert_eq!(
        (&leads[0].lines[..], leads[0].mended, leads[0].failing),
        (&[1][..], 3, 4)
    );
}
