//! From all the evidence to a few stretches of the learner's file to read.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use gridkit::tr;
use itertools::Itertools;
use serde::Serialize;

use super::answer_lines::called_from;
use super::follow::{Place, WrongScore};
use crate::fix::{Lead, Spectrum};
use crate::language::{Node, Role, Syntax};

pub(super) const MOST_SUSPECTS: usize = 3;
const MOST_LINES: usize = 30;
/// Weaker evidence than this is mostly chance.
const LEAST_WEIGHT: f64 = 0.25;
/// Evidence so many lines apart is about the same code.
const NEAR: usize = 4;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Suspect {
    pub(crate) first_line: usize,
    pub(crate) last_line: usize,
    pub(crate) function: Option<String>,
    pub(crate) why: String,
}

#[derive(Default)]
pub(crate) struct Evidence<'a> {
    pub(crate) crash_line: Option<usize>,
    pub(crate) place: Option<&'a Place>,
    pub(crate) score: Option<&'a WrongScore>,
    /// Those that make the answer, if the grid is right to the end.
    pub(crate) answer_lines: &'a [usize],
    /// Of small edits. What they are stays hidden.
    pub(crate) leads: &'a [Lead],
    pub(crate) spectrum: Option<&'a Spectrum>,
}

struct Sign {
    line: usize,
    weight: f64,
    why: String,
}

/// The best first.
pub(crate) fn find(syntax: &Syntax, evidence: &Evidence<'_>) -> Vec<Suspect> {
    let signs = signs(syntax, evidence)
        .into_iter()
        .sorted_by(|a, b| b.weight.total_cmp(&a.weight))
        .collect_vec();
    let mut homes = HashMap::new();
    let mut home_of = |line: usize| {
        homes
            .entry(line)
            .or_insert_with(|| home(syntax, line))
            .clone()
    };
    let mut chosen: Vec<(Suspect, RangeInclusive<usize>, f64)> = Vec::new();
    for Sign { line, weight, why } in signs.into_iter().filter(|it| it.weight >= LEAST_WEIGHT) {
        let (function, bounds) = home_of(line);
        let is_near = |it: &Suspect| {
            (it.first_line.saturating_sub(NEAR)..=it.last_line + NEAR).contains(&line)
                && it.last_line.max(line) - it.first_line.min(line) < MOST_LINES / 3
        };
        if let Some((near, ..)) = chosen
            .iter_mut()
            .find(|(it, own, _)| *own == bounds && is_near(it))
        {
            (near.first_line, near.last_line) =
                (near.first_line.min(line), near.last_line.max(line));
        } else if chosen.len() < MOST_SUSPECTS {
            chosen.push((
                Suspect {
                    first_line: line,
                    last_line: line,
                    function,
                    why,
                },
                bounds,
                weight,
            ));
        }
    }
    widen(&mut chosen);
    chosen.into_iter().map(|(suspect, ..)| suspect).collect()
}

/// Shares out the lines that are left, more of them to the likelier, without leaving a function.
fn widen(chosen: &mut [(Suspect, RangeInclusive<usize>, f64)]) {
    let len = |it: &Suspect| it.last_line - it.first_line + 1;
    while chosen.iter().map(|(it, ..)| len(it)).sum::<usize>() < MOST_LINES {
        let is_free = |line: usize| {
            chosen
                .iter()
                .all(|(it, ..)| !(it.first_line..=it.last_line).contains(&line))
        };
        let growths = chosen
            .iter()
            .enumerate()
            .filter_map(|(at, (it, bounds, weight))| {
                let mut sides = [it.first_line - 1, it.last_line + 1];
                sides.rotate_left(1 - len(it) % 2);
                let line = sides
                    .into_iter()
                    .find(|line| bounds.contains(line) && is_free(*line))?;
                Some((
                    len(it) as f64 / weight.sqrt() * (1.0 + 0.3 * at as f64),
                    at,
                    line,
                ))
            });
        let Some((_, at, line)) = growths.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let suspect = &mut chosen[at].0;
        (suspect.first_line, suspect.last_line) =
            (suspect.first_line.min(line), suspect.last_line.max(line));
    }
}

/// The function around `line` and its lines, or else the lines between the functions before and after it.
pub(crate) fn home(syntax: &Syntax, line: usize) -> (Option<String>, RangeInclusive<usize>) {
    let functions = syntax.nodes().filter(|it| it.is(Role::Function));
    let lines = |it: Node<'_>| it.line()..=it.last_line();
    if let Some(function) = functions
        .clone()
        .filter(|&it| lines(it).contains(&line))
        .last()
    {
        return (function.function_name().map(Into::into), lines(function));
    }
    let first = functions
        .clone()
        .map(|it| it.last_line() + 1)
        .filter(|&it| it <= line)
        .max();
    let last = functions
        .map(|it| it.line() - 1)
        .filter(|&it| it >= line)
        .min();
    (
        None,
        first.unwrap_or(1)..=last.unwrap_or(syntax.text.lines().count()),
    )
}

fn signs(syntax: &Syntax, evidence: &Evidence<'_>) -> Vec<Sign> {
    let Evidence {
        crash_line,
        place,
        score,
        answer_lines,
        leads,
        spectrum,
    } = *evidence;
    let mut signs = Vec::from_iter(crash_line.map(|line| Sign {
        line,
        weight: 1.5,
        why: tr!("it crashes on line {line}" "{line}번 줄에서 비정상 종료합니다"),
    }));
    if let Some((place, line)) = place.and_then(|it| Some((it, it.last_change?))) {
        let why = match place.line {
            Some(_) => {
                tr!("line {line} writes the first wrong value" "{line}번 줄에서 처음으로 틀린 값이 들어갑니다")
            }
            None => {
                tr!("line {line} is the last to change the grid before it is wrong" "격자가 틀리기 직전에 마지막으로 값을 바꾼 곳이 {line}번 줄입니다")
            }
        };
        signs.push(Sign {
            line,
            weight: 1.0,
            why,
        });
    }
    let scoring = score.map(|&WrongScore { line, .. }| {
        (
            line,
            1.0,
            tr!("the score goes wrong before the grid does" "격자보다 점수가 먼저 틀립니다"),
        )
    });
    let answering = answer_lines.iter().map(|&line| {
        (
            line,
            0.45,
            tr!("the grid is right in every step" "격자는 모든 단계에서 맞습니다"),
        )
    });
    for (line, weight, finding) in scoring.into_iter().chain(answering) {
        let why = tr!("{finding}, and line {line} makes the answer" "{finding}. {line}번 줄에서 답을 계산합니다");
        signs.push(Sign { line, weight, why });
        let why = tr!("{finding}, and line {line} takes the answer from here" "{finding}. {line}번 줄에서 이 함수의 결과로 답을 계산합니다");
        signs.extend(called_from(syntax, line).into_iter().map(|line| Sign {
            line,
            weight,
            why: why.clone(),
        }));
    }
    // The bug may be older than the first wrong grid, but is likelier to run just then.
    let in_phase = |line: usize| {
        if place.is_none_or(|it| it.lines_run.is_empty() || it.lines_run.contains(&line)) {
            1.0
        } else {
            0.7
        }
    };
    let cheapest = leads.iter().map(|it| it.cost).fold(f64::INFINITY, f64::min);
    for lead @ Lead {
        mended, failing, ..
    } in leads
    {
        let share = *mended as f64 / *failing as f64;
        let certainty = 1.0 - 0.5_f64.powi(*mended as i32) * 0.8;
        let weight = if share == 1.0 { 3.0 } else { 1.6 * share }
            * certainty
            * (-0.12 * (lead.cost - cheapest)).exp();
        let why = tr!("a small change here mends {mended} of {failing} failing cases" "이곳을 조금 바꾸면 틀린 케이스 {failing}개 중 {mended}개를 맞힙니다");
        signs.extend(lead.lines.iter().map(|&line| Sign {
            line,
            weight: weight * in_phase(line),
            why: why.clone(),
        }));
    }
    for (&line, counts) in spectrum.iter().flat_map(|it| &it.lines) {
        let ([failing, passing], [failed, passed]) =
            (spectrum.map_or([0; 2], |it| it.cases), *counts);
        if failed == failing && passing >= 5 {
            let rarity = 1.0 - passed as f64 / passing as f64;
            let why = tr!("line {line} runs in all {failing} failing cases that were traced, and in {passed} of {passing} passing ones"
                "{line}번 줄은 살펴본 틀린 케이스 {failing}개에서 모두 실행되고, 맞은 케이스에서는 {passing}개 중 {passed}개에서만 실행됩니다");
            signs.push(Sign {
                line,
                weight: rarity.powi(2) * (1.0 - 0.5_f64.powi(failed as i32)) * in_phase(line),
                why,
            });
        }
    }
    signs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::by_extension;

    /// `short` has lines 1 to 4, and `long` lines 5 to 65.
    fn found(evidence: &Evidence<'_>) -> Vec<(usize, usize, Option<String>)> {
        let text = format!(
            "def short():\n{}def long():\n{}long()\n",
            "  a = 1\n".repeat(3),
            "  b = 1\n".repeat(60)
        );
        let syntax = Syntax::of(by_extension("a.py".as_ref()).unwrap().grammar, &text).unwrap();
        find(&syntax, evidence)
            .into_iter()
            .map(|it| (it.first_line, it.last_line, it.function))
            .collect()
    }

    fn lead(line: usize, mended: usize) -> Lead {
        Lead {
            lines: vec![line],
            mended,
            failing: 20,
            passing: 20,
            cost: 4.0,
        }
    }

    #[test]
    fn the_best_comes_first_and_none_leaves_its_function() {
        let leads = [lead(40, 10), lead(3, 20), lead(42, 8)];
        assert_eq!(
            found(&Evidence {
                leads: &leads,
                ..Evidence::default()
            }),
            [(1, 4, Some("short".into())), (28, 53, Some("long".into()))]
        );
    }

    #[test]
    fn what_may_be_chance_names_nothing() {
        let spectrum = Spectrum {
            cases: [4, 20],
            lines: [(3, [4, 19]), (9, [1, 0])].into(),
        };
        assert_eq!(
            found(&Evidence {
                leads: &[lead(40, 1)],
                spectrum: Some(&spectrum),
                ..Evidence::default()
            }),
            []
        );
    }
}
