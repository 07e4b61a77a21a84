//! The hidden subcommands through which the judge reaches a solver without importing it.

use std::io::Write;

use anstream::adapter::strip_str;
use itertools::Itertools;

use super::args::File;
use super::commands::{hold_to_constraints, no_generator};
use super::failure::Failure;
use super::input_text::{InputText, exam_cases};
use super::wire::Reply;
use crate::lang::either;
use crate::problem::definition::printed;
use crate::problem::erased::{AnyInput, AnyProblem};
use crate::problem::replay::comparison;
use crate::problem::replay::definition::Replay;
use crate::problem::replay::explain::{self, Medium, NotShown, Showing};
use crate::protocol::{Case, Findings, Hint, Parts, Reading, Recipe, Request};
use crate::tr;

pub(super) fn answer_request(problem: &dyn AnyProblem, request: Request) -> Result<Reply, Failure> {
    let parse = |text| InputText::new("the request".into(), text).parse(problem);
    let replaying = |text, work: &dyn Fn(&mut dyn Replay) -> Reply| {
        let reply = parse(text)?.solve().replay().map(|mut it| work(&mut *it));
        reply.ok_or_else(|| Failure::not_shown(problem.outline(), NotShown::NoReplay))
    };
    Ok(match request {
        Request::Parts => Reply::Parts(parts(problem)),
        Request::Read(texts) => {
            let read = |(name, text)| reading(problem, &InputText::new(name, text));
            Reply::Readings(texts.into_iter().map(read).try_collect()?)
        }
        Request::Split(text) => Reply::Split(split(problem, &text)),
        Request::Generate(recipes) => Reply::Readings(
            recipes
                .iter()
                .map(|it| generated(problem, it))
                .try_collect()?,
        ),
        Request::Lighten { input, how } => {
            let input = parse(input)?;
            hold_to_constraints(&*input)?;
            Reply::Texts(input.lighter(how))
        }
        Request::Mistaken { input, lists } => {
            let input = parse(input)?;
            Reply::Texts(
                lists
                    .iter()
                    .map(|it| mistaken(problem, &*input, it))
                    .try_collect()?,
            )
        }
        Request::Clues(inputs) => {
            let of_one = |input| parse(input).map(|input| fired(&*input));
            Reply::Clues(inputs.into_iter().map(of_one).try_collect()?)
        }
        Request::Steps { input, most_cells } => replaying(input, &|replay| {
            Reply::Steps(comparison::steps(replay, most_cells))
        })?,
        Request::Reasons {
            input,
            comparison,
            most,
        } => replaying(input, &|replay| {
            Reply::Reasons(comparison::reasons(replay, &comparison, most))
        })?,
        Request::Best(input) => replaying(input, &|replay| Reply::Best(replay.best()))?,
        Request::Maker { input, place } => Reply::Maker(parse(input)?.maker(place)),
        Request::CutShort { input, rounds } => {
            let text = parse(input)?.cut_short(rounds);
            let text = text.ok_or("this game cannot be cut short".to_owned())?;
            Reply::Reading(reading(
                problem,
                &InputText::new("the shorter game".into(), text),
            )?)
        }
        Request::Page {
            input,
            name,
            findings,
        } => Reply::Text(page(problem, &*parse(input)?, &name, &findings)?),
        Request::Workload { name, size } => Reply::Text(
            problem
                .workload(&name, size)
                .ok_or_else(|| no_generator(problem))??,
        ),
        Request::Speedup { name, size } => {
            let no_rules = || Failure::missing(problem.outline().name, "direct solution", "rules");
            Reply::Timings(problem.speedup(&name, size).ok_or_else(no_rules)??)
        }
    })
}

/// Acts as a solution that has the known mistakes with these `names`.
pub(super) fn act_mistaken(
    problem: &dyn AnyProblem,
    names: &[String],
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let known = problem.outline().mistakes;
    let index = |name: &String| known.iter().position(|mistake| mistake.name == name);
    let indices = names
        .iter()
        .map(|name| index(name).unwrap_or(known.len()))
        .collect_vec();
    let input = InputText::read(problem, &File::default())?.parse(problem)?;
    hold_to_constraints(&*input)?;
    Ok(writeln!(out, "{}", mistaken(problem, &*input, &indices)?)?)
}

fn parts(problem: &dyn AnyProblem) -> Parts {
    let outline = problem.outline();
    let hints = outline.mistakes.iter().map(|mistake| {
        let [english, korean] = mistake.hint;
        Hint {
            name: mistake.name.into(),
            hint: either(english, korean).into(),
        }
    });
    Parts {
        direct: outline.has_rules,
        generator: problem.offer(),
        shrinker: outline.has_generator && outline.has_shrinker,
        replay: outline.has_replay,
        clues: outline.has_clues,
        mistakes: hints.collect(),
        workloads: problem.workloads(),
    }
}

fn split(problem: &dyn AnyProblem, text: &str) -> Result<Vec<String>, String> {
    let places = exam_cases(problem, text).map_err(|error| error.to_string())?;
    Ok(places.into_iter().map(|place| text[place].into()).collect())
}

fn generated(problem: &dyn AnyProblem, recipe: &Recipe) -> Result<Reading, Failure> {
    let text = problem
        .generate(recipe)
        .ok_or_else(|| no_generator(problem))??;
    reading(problem, &InputText::new(recipe.to_string(), text))
}

fn reading(problem: &dyn AnyProblem, text: &InputText) -> Result<Reading, Failure> {
    let input = match text.parse(problem) {
        Ok(input) => input,
        Err(Failure::Refused(why)) => return Ok(Reading::Unreadable(strip_str(&why).to_string())),
        Err(other) => return Err(other),
    };
    let solved = input.solve();
    let case = Case {
        input: input
            .written()
            .unwrap_or_else(|| text.decoded().into_owned()),
        answer: printed(solved.answer()),
        side: input.side(),
        steps: solved.replay().map(|it| it.last_step()),
    };
    if let Err(broken) = input.check() {
        return Ok(Reading::Beyond(case, broken));
    }
    if solved.differs_from_the_rules() {
        let Case { input, .. } = case;
        return Err(tr!(
            "the fast and the direct solution disagree on:\n{input}",
            "빠른 풀이와 검증용 풀이의 답이 다른 입력:\n{input}"
        )
        .into());
    }
    Ok(Reading::Legal(case))
}

fn mistaken(
    problem: &dyn AnyProblem,
    input: &dyn AnyInput,
    indices: &[usize],
) -> Result<String, Failure> {
    let are_known = indices
        .iter()
        .all(|&index| index < problem.outline().mistakes.len());
    let answer = are_known.then(|| input.mistaken(indices)).flatten();
    Ok(answer.ok_or("there is no such mistake".to_owned())?)
}

fn fired(input: &dyn AnyInput) -> Vec<String> {
    let fired = input.clues().into_iter().filter(|clue| clue.fires);
    fired.map(|clue| clue.words).collect()
}

fn page(
    problem: &dyn AnyProblem,
    input: &dyn AnyInput,
    name: &str,
    findings: &Findings,
) -> Result<String, Failure> {
    let showing = Showing {
        medium: Medium::Html,
        step: None,
        from: None,
        phase: None,
        name,
        colour: false,
        findings: Some(findings),
    };
    let (outline, mut page) = (problem.outline(), Vec::new());
    explain::show(outline, &*input.solve(), &showing, &mut page)
        .map_err(|why| Failure::not_shown(outline, why))?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}
