//! The lines in which a program that is too slow spends its time.

use std::cmp::Reverse;

use anyhow::Result;
use gridkit::protocol::Case;
use gridkit::tr;
use itertools::Itertools;

use super::suspects::{MOST_SUSPECTS, Suspect, home};
use crate::language::{Role, Syntax};
use crate::program::Program;
use crate::run::Limits;

const SAMPLED_SECONDS: f64 = 1.0;
/// With fewer, the shares are mostly chance.
const LEAST_SAMPLES: usize = 30;
const LEAST_PERCENT: usize = 10;
/// A runtime can be looked at only at some points, such as the end of a loop. So a loop up to this long is named whole.
const MOST_LOOP_LINES: usize = 15;

/// The slowest first. There are none in a language that cannot be sampled.
pub(crate) fn find(program: &Program, case: &Case) -> Result<Vec<Suspect>> {
    let syntax = || program.file.as_ref()?.source.syntax();
    let Some((variant, syntax)) = program
        .sampled
        .as_ref()
        .and_then(|it| Some((it, syntax()?)))
    else {
        return Ok(Vec::new());
    };
    let patience = 10.0 * SAMPLED_SECONDS;
    if !program.prepare(variant, patience)? {
        return Ok(Vec::new());
    }
    let limits = Limits {
        seconds: patience,
        patience_seconds: Some(patience),
        ..program.limits
    };
    let output = program.run_variant(variant, &case.input, &SAMPLED_SECONDS.to_string(), limits)?;
    let samples = output.trace.unwrap_or_default();
    Ok(slowest(
        syntax,
        &samples.lines().flat_map(str::parse).collect_vec(),
    ))
}

fn slowest(syntax: &Syntax, samples: &[usize]) -> Vec<Suspect> {
    let by_line = samples.iter().counts().into_iter();
    let by_stretch = by_line.map(|(&line, count)| (stretch(syntax, line), count));
    let shares = (by_stretch.into_grouping_map().sum().into_iter())
        .map(|(lines, count)| (lines, 100 * count / samples.len()))
        .filter(|&(_, percent)| percent >= LEAST_PERCENT && samples.len() >= LEAST_SAMPLES)
        .sorted_by_key(|&(lines, percent)| (Reverse(percent), lines));
    let suspect = |((first_line, last_line), percent)| Suspect {
        first_line,
        last_line,
        function: home(syntax, first_line).0,
        why: tr!("about {percent}% of the time goes here" "실행 시간의 약 {percent}%를 여기서 씁니다"),
    };
    shares.take(MOST_SUSPECTS).map(suspect).collect()
}

/// The outermost short loop around `line` in its function, or else that line.
fn stretch(syntax: &Syntax, line: usize) -> (usize, usize) {
    let around = syntax
        .nodes()
        .filter(|it| (it.line()..=it.last_line()).contains(&line));
    let innermost = around
        .filter(|it| it.is_loop() || it.is(Role::Function))
        .last();
    let loops = (innermost.into_iter().flat_map(|it| it.upwards()))
        .take_while(|it| !it.is(Role::Function))
        .filter(|it| it.is_loop() && it.last_line() - it.line() < MOST_LOOP_LINES);
    loops
        .last()
        .map_or((line, line), |it| (it.line(), it.last_line()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::by_extension;

    fn named(counts: &[(usize, usize)]) -> Vec<(usize, usize, String)> {
        let text = format!(
            "def f(a):\n  for r in a:\n    for c in r:\n      g(c)\n  a.sort()\nwhile True:\n{}",
            "  f(b)\n".repeat(20)
        );
        let syntax = Syntax::of(by_extension("a.py".as_ref()).unwrap().grammar, &text).unwrap();
        let samples = counts
            .iter()
            .flat_map(|&(line, count)| vec![line; count])
            .collect_vec();
        let found = slowest(&syntax, &samples).into_iter();
        found
            .map(|it| (it.first_line, it.last_line, it.why[6..9].into()))
            .collect()
    }

    #[test]
    fn a_short_loop_is_named_whole_and_a_line_of_a_long_one_alone() {
        assert_eq!(
            named(&[(3, 20), (4, 15), (5, 5), (9, 60)]),
            [(9, 9, "60%".into()), (2, 4, "35%".into())]
        );
    }

    #[test]
    fn a_few_samples_name_nothing() {
        assert_eq!(named(&[(4, 5)]), []);
    }
}
