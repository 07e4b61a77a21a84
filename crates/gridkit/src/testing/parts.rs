//! What a check says of a part that the problem lacks.

use crate::problem::definition::Problem;

/// `name` is what `cargo xtask add` calls the part.
#[track_caller]
pub(super) fn needed<P: Problem, T>(part: Option<T>, name: &str) -> T {
    let problem = P::NAME;
    part.unwrap_or_else(|| {
        panic!("this test needs the part `{name}`: run `cargo xtask add {problem} {name}`")
    })
}
