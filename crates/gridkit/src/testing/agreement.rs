//! The fast solution against the direct one, on one text.

use std::fmt::Debug;

use crate::problem::definition::{Problem, check_constraints};

/// The answer to `text`, on which the fast and the direct solution must agree.
pub fn answer<P: Problem<Outcome: Debug>>(text: &str) -> P::Answer {
    let input = P::parse(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    let outcome = P::solve(&input);
    if let Some(direct) = P::DIRECT {
        assert_eq!(
            outcome,
            direct(&input),
            "fast (left) and direct disagree on:\n{text}"
        );
    }
    P::answer(&outcome)
}

/// The judge's constraint that `text` breaks. Both solutions must still answer it, and alike.
pub fn broken_constraint<P: Problem<Outcome: Debug>>(text: &str) -> String {
    answer::<P>(text);
    check_constraints::<P>(&P::parse(text).expect("an input")).expect_err("a broken constraint")
}
