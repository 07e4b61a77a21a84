//! What learners get wrong.

use crate::{Input, Solver, direct};

gridkit::mistakes! {
    Solver, Slip, answer:
    CountsCells "counts the cells on the way, not the steps between them",
    NeverTurnsBack "steps only down and to the right",
    ZeroForNoWay "prints 0, not -1, when there is no way",
}

fn answer(input: &Input, slip: Slip) -> i64 {
    let straight = 2 * (input.side() as i64 - 1);
    match (direct::solve(input).steps().map(i64::from), slip) {
        (Some(steps), Slip::CountsCells) => steps + 1,
        (Some(steps), Slip::NeverTurnsBack) if steps > straight => -1,
        (None, Slip::ZeroForNoWay) => 0,
        (steps, _) => steps.unwrap_or(-1),
    }
}
