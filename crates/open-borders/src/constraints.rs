//! The judge's constraints. One is about the answer, so the game has to be played.

use gridkit::cli::{Format, within};
use gridkit::lang::either;

use crate::input::Input;
use crate::solve::solve;

const MOST_DAYS: usize = 2000;

pub(crate) fn check(input: &Input) -> Result<(), String> {
    input.check()?;
    let what = either("the number of days", "인구 이동이 일어나는 날의 수");
    within(what, solve(input).days as usize, 0..=MOST_DAYS)
}
