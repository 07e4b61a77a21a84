//! A difference is no evidence if it also shows on inputs that the program gets right.

use itertools::Itertools;

use super::recording::Observed;

/// A difference that some right answers have too must show on so many failing inputs.
const LEAST_FAILING: usize = 4;

/// Whether the inputs on which the program `differs` are those that it fails on. `None` if it gets none right.
pub(super) fn goes_with_failure(
    all: &[Observed<'_>],
    differs: impl Fn(&Observed<'_>) -> bool,
) -> Option<bool> {
    let [accepted, rejected] = [true, false].map(|is_accepted| {
        let alike = all.iter().filter(|it| it.is_accepted == is_accepted);
        alike.map(&differs).collect_vec()
    });
    match accepted.iter().filter(|&&differs| differs).count() {
        _ if accepted.is_empty() => None,
        0 => Some(true),
        // A wrong board can still give the right answer, now and then.
        count => Some(
            2 * count <= accepted.len()
                && rejected.len() >= LEAST_FAILING
                && !rejected.contains(&false),
        ),
    }
}
