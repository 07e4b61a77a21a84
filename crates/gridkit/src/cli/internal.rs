//! The hidden subcommands through which the judge reaches a solver without importing it.

use std::io::Write;

use anstream::adapter::strip_str;
use itertools::Itertools;

use super::args::File;
use super::commands::{generator, hold_to_constraints};
use super::failure::Failure;
use super::input_text::InputText;
use super::wire::Reply;
use crate::bench::speedup;
use crate::lang::either;
use crate::problem::definition::{Problem, check_constraints, printed};
use crate::problem::generation::{lighter, recipes};
use crate::problem::origin::{Origin, Place};
use crate::problem::replay::comparison;
use crate::problem::replay::explain::{self, Medium, Showing, with_replay};
use crate::protocol::{Case, Findings, Hint, Maker, Parts, Reading, Recipe, Request};
use crate::tr;

pub(super) fn answer_request<P: Problem>(request: Request) -> Result<Reply, Failure> {
    Ok(match request {
        Request::Parts => Reply::Parts(parts::<P>()),
        Request::Read(texts) => {
            let read = |(name, text)| reading::<P>(&InputText::new(name, text));
            Reply::Readings(texts.into_iter().map(read).try_collect()?)
        }
        Request::Generate(recipes) => {
            Reply::Readings(recipes.iter().map(generated::<P>).try_collect()?)
        }
        Request::Lighten { input, how } => {
            Reply::Texts(lighter::lighter::<P>(&legal::<P>(input)?, how))
        }
        Request::Mistaken { input, lists } => {
            let input = parse::<P>(input)?;
            Reply::Texts(
                lists
                    .iter()
                    .map(|list| mistaken::<P>(&input, list))
                    .try_collect()?,
            )
        }
        Request::Clues(inputs) => {
            let of_one = |input| parse::<P>(input).map(|input| fired::<P>(&input));
            Reply::Clues(inputs.into_iter().map(of_one).try_collect()?)
        }
        Request::Steps { input, most_cells } => {
            let steps = with_replay::<P, _>(&parse::<P>(input)?, |replay, _| {
                comparison::steps(replay, most_cells)
            });
            Reply::Steps(steps.map_err(Failure::not_shown::<P>)?)
        }
        Request::Reasons {
            input,
            comparison,
            most,
        } => {
            let reasons = with_replay::<P, _>(&parse::<P>(input)?, |replay, _| {
                comparison::reasons(replay, &comparison, most)
            });
            Reply::Reasons(reasons.map_err(Failure::not_shown::<P>)?)
        }
        Request::Maker { input, place } => Reply::Maker(maker::<P>(&parse::<P>(input)?, place)),
        Request::CutShort { input, rounds } => {
            Reply::Reading(cut_short::<P>(&parse::<P>(input)?, rounds)?)
        }
        Request::Page {
            input,
            name,
            findings,
        } => Reply::Text(page::<P>(&parse::<P>(input)?, &name, &findings)?),
        Request::Workload { name, size } => Reply::Text((generator::<P>()?.write)(
            &speedup::workload::<P>(&name, size, 0)?,
        )),
        Request::Speedup { name, size } => {
            let direct =
                P::DIRECT.ok_or_else(|| Failure::missing(P::NAME, "direct solution", "rules"))?;
            Reply::Timings(speedup::measure::<P>(direct, &name, size)?)
        }
    })
}

/// Acts as a solution that has the known mistakes with these `names`.
pub(super) fn act_mistaken<P: Problem>(
    names: &[String],
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let known = P::MISTAKES.map_or(&[][..], |mistakes| mistakes.known);
    let index = |name: &String| known.iter().position(|mistake| mistake.name == name);
    let indices = names
        .iter()
        .map(|name| index(name).unwrap_or(known.len()))
        .collect_vec();
    let input = InputText::read::<P>(&File::default())?.parse::<P>()?;
    hold_to_constraints::<P>(&input)?;
    Ok(writeln!(out, "{}", mistaken::<P>(&input, &indices)?)?)
}

fn parts<P: Problem>() -> Parts {
    let hints = P::MISTAKES
        .into_iter()
        .flat_map(|mistakes| mistakes.known)
        .map(|mistake| {
            let [english, korean] = mistake.hint;
            Hint {
                name: mistake.name.into(),
                hint: either(english, korean).into(),
            }
        });
    let workloads = P::WORKLOADS
        .iter()
        .map(|workload| (workload.name.into(), workload.measures.to_vec()));
    Parts {
        direct: P::DIRECT.is_some(),
        generator: P::GENERATOR.as_ref().map(recipes::offer::<P>),
        shrinker: P::GENERATOR.is_some() && P::SHRINKER.is_some(),
        replay: P::REPLAY.is_some(),
        clues: P::CLUES.is_some(),
        mistakes: hints.collect(),
        workloads: workloads.collect(),
    }
}

fn parse<P: Problem>(text: String) -> Result<P::Input, Failure> {
    InputText::new("the request".into(), text).parse::<P>()
}

fn legal<P: Problem>(text: String) -> Result<P::Input, Failure> {
    let input = parse::<P>(text)?;
    hold_to_constraints::<P>(&input).map(|()| input)
}

fn generated<P: Problem>(recipe: &Recipe) -> Result<Reading, Failure> {
    let generator = generator::<P>()?;
    let text = (generator.write)(&recipes::make::<P>(&generator, recipe)?);
    reading::<P>(&InputText::new(recipe.to_string(), text))
}

fn reading<P: Problem>(text: &InputText) -> Result<Reading, Failure> {
    let input = match text.parse::<P>() {
        Ok(input) => input,
        Err(Failure::Refused(why)) => return Ok(Reading::Unreadable(strip_str(&why).to_string())),
        Err(other) => return Err(other),
    };
    let outcome = P::solve(&input);
    let case = Case {
        input: P::GENERATOR.map_or_else(
            || text.decoded().into_owned(),
            |generator| (generator.write)(&input),
        ),
        answer: printed(&P::answer(&outcome)),
        side: P::SHRINKER.and_then(|shrinker| (shrinker.weight)(&input).first().copied()),
        steps: P::REPLAY.map(|start| start(&input, &outcome).last_step()),
    };
    if let Err(broken) = check_constraints::<P>(&input) {
        return Ok(Reading::Beyond(case, broken));
    }
    if P::DIRECT.is_some_and(|direct| direct(&input) != outcome) {
        let Case { input, .. } = case;
        return Err(tr!(
            "the fast and the direct solution disagree on:\n{input}",
            "빠른 풀이와 직접 풀이의 답이 다른 입력:\n{input}"
        )
        .into());
    }
    Ok(Reading::Legal(case))
}

/// What a solution answers that has the known mistakes with these indices.
fn mistaken<P: Problem>(input: &P::Input, indices: &[usize]) -> Result<String, Failure> {
    let mistakes =
        P::MISTAKES.filter(|mistakes| indices.iter().all(|&index| index < mistakes.known.len()));
    let mistakes = mistakes.ok_or("there is no such mistake".to_owned())?;
    Ok(P::answer(&(mistakes.outcome)(input, indices)).to_string())
}

fn maker<P: Problem>(input: &P::Input, place: Place) -> Maker {
    match P::ORIGIN {
        Some(Origin::Printed(round)) => round(input, place).map_or(Maker::Unknown, Maker::Round),
        Some(Origin::AtTheEnd(_)) => Maker::AllRounds,
        None => Maker::Unknown,
    }
}

fn cut_short<P: Problem>(input: &P::Input, rounds: usize) -> Result<Reading, Failure> {
    let Some(Origin::AtTheEnd(cut)) = P::ORIGIN else {
        return Err("this game cannot be cut short".to_owned().into());
    };
    let text = (generator::<P>()?.write)(&cut(input, rounds));
    reading::<P>(&InputText::new("the shorter game".into(), text))
}

fn fired<P: Problem>(input: &P::Input) -> Vec<String> {
    let results = P::CLUES.into_iter().flat_map(|clues| clues(input));
    results
        .filter(|clue| clue.fires)
        .map(|clue| clue.words)
        .collect()
}

fn page<P: Problem>(input: &P::Input, name: &str, findings: &Findings) -> Result<String, Failure> {
    let showing = Showing {
        medium: Medium::Html,
        step: None,
        from: None,
        phase: None,
        name,
        colour: false,
        findings: Some(findings),
    };
    let mut page = Vec::new();
    explain::show::<P>(input, &showing, &mut page).map_err(Failure::not_shown::<P>)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}
