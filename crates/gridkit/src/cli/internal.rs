//! The hidden subcommands through which the judge reaches a solver without importing it.

use std::hint::black_box;
use std::io::{self, Write};

use anstream::adapter::strip_str;
use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::args::{File, Request};
use super::commands::{generator, hold_to_constraints};
use super::explain::{self, Format, Showing, with_replay};
use super::protocol::{Case, Comparison, KnownMistake, Parts, Reading, Recipe, Timings};
use super::replay::comparison;
use super::source::Source;
use super::{Failure, Problem, Rng, check_constraints, lighter, recipes};
use crate::lang::either;
use crate::tr;

/// Small inputs exercise few rules each, and so tell the rules apart.
const SMALL_SIZES: usize = 4;

pub(super) fn serve<P: Problem>(request: &Request, out: &mut dyn Write) -> Result<(), Failure> {
    let stdin = || Source::read::<P>(&File::default());
    match request {
        Request::Parts => reply(out, &parts::<P>()),
        Request::Case { name } => reply(out, &reading::<P>(&stdin()?.named(name))?),
        Request::Small { seed } => {
            let sizes = generator::<P>()?.smallest_sizes(SMALL_SIZES);
            let size = Some(sizes[*seed as usize % sizes.len()]);
            reply(out, &reading::<P>(&generated::<P>(&Recipe { size, ..Recipe::of_seed(*seed) })?)?)
        }
        Request::Cases => {
            let read = |(name, text)| reading::<P>(&Source::of_text(name, text));
            reply(out, &asked::<Vec<_>>()?.into_iter().map(read).try_collect::<_, Vec<_>, _>()?)
        }
        Request::Generated => {
            let read = |recipe| reading::<P>(&generated::<P>(&recipe)?);
            reply(out, &asked::<Vec<_>>()?.into_iter().map(read).try_collect::<_, Vec<_>, _>()?)
        }
        Request::Lighter => reply(out, &lighter::lighter::<P>(&legal::<P>(&stdin()?)?)),
        Request::Mistakes => {
            let (text, lists): (String, Vec<Vec<usize>>) = asked()?;
            let input = parse::<P>(text)?;
            let answers: Vec<_> =
                lists.iter().map(|list| mistaken::<P>(&input, list)).try_collect()?;
            reply(out, &answers)
        }
        Request::Mistaken { names } => {
            let index = |name| P::MISTAKES.iter().position(|mistake| mistake.name == name);
            let list: Option<Vec<_>> = names.iter().map(index).collect();
            Ok(writeln!(
                out,
                "{}",
                mistaken::<P>(&legal::<P>(&stdin()?)?, &list.unwrap_or_default())?
            )?)
        }
        Request::Rules => {
            let rules = |text| with_replay::<P, _>(&parse::<P>(text)?, |replay, _| replay.rules());
            reply(
                out,
                &asked::<Vec<String>>()?.into_iter().map(rules).try_collect::<_, Vec<_>, _>()?,
            )
        }
        Request::Steps => reply(
            out,
            &with_replay::<P, _>(&stdin()?.parse::<P>()?, |replay, _| comparison::steps(replay))?,
        ),
        Request::Reasons => {
            let (text, at): (String, Comparison) = asked()?;
            reply(
                out,
                &with_replay::<P, _>(&parse::<P>(text)?, |replay, _| {
                    comparison::reasons(replay, &at)
                })?,
            )
        }
        Request::Page { name } => {
            let (text, comparison): (String, Option<Comparison>) = asked()?;
            let comparison = comparison.as_ref();
            let showing =
                Showing { format: Format::Html, step: None, name, colour: false, comparison };
            explain::show::<P>(&parse::<P>(text)?, &showing, out)
        }
        Request::Workload { name, size } => {
            let input = workload::<P>(name, *size, 0)?;
            Ok(out.write_all((generator::<P>()?.write)(&input).as_bytes())?)
        }
        Request::Speedup { name, size } => reply(out, &speedup::<P>(name, *size)?),
    }
}

fn generated<P: Problem>(recipe: &Recipe) -> Result<Source, Failure> {
    let generator = generator::<P>()?;
    let text = (generator.write)(&recipes::make::<P>(&generator, recipe)?);
    Ok(Source::of_text(recipe.to_string(), text))
}

fn asked<T: DeserializeOwned>() -> Result<T, Failure> {
    serde_json::from_reader(io::stdin().lock()).map_err(|error| error.to_string().into())
}

fn parse<P: Problem>(text: String) -> Result<P::Input, Failure> {
    Source::of_text("the request".into(), text).parse::<P>()
}

/// What a solution answers that has the known mistakes with these indices.
fn mistaken<P: Problem>(input: &P::Input, indices: &[usize]) -> Result<String, String> {
    let answer = match *indices {
        [one] => P::MISTAKES.get(one).map(|mistake| (mistake.answer)(input)),
        [one, other] => P::MISTAKE_PAIR.map(|answer| answer(input, [one, other])),
        _ => None,
    };
    Ok(answer.ok_or("there is no such mistake")?.to_string())
}

fn reply(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Failure> {
    Ok(serde_json::to_writer(out, value)?)
}

fn parts<P: Problem>() -> Parts {
    let mistakes = P::MISTAKES.iter().enumerate().map(|(index, it)| {
        let korean = P::KOREAN_HINTS.get(index).unwrap_or(&it.hint);
        KnownMistake { name: it.name.into(), hint: either(it.hint, korean).into() }
    });
    Parts {
        direct: P::DIRECT.is_some(),
        generator: P::GENERATOR.is_some(),
        always_judged: recipes::always_judged::<P>(),
        shrinker: P::GENERATOR.is_some() && P::SHRINKER.is_some(),
        replay: P::REPLAY.is_some(),
        mistakes: mistakes.collect(),
        mistake_pairs: P::MISTAKE_PAIR.is_some(),
        workloads: P::WORKLOADS.iter().map(|it| (it.name.into(), it.measures.to_vec())).collect(),
    }
}

fn legal<P: Problem>(source: &Source) -> Result<P::Input, Failure> {
    let input = source.parse::<P>()?;
    hold_to_constraints::<P>(&input).map(|()| input)
}

fn reading<P: Problem>(source: &Source) -> Result<Reading, Failure> {
    
    let input = match source.parse::<P>() {
        Ok(input) => input,
        Err(Failure::Refused(why)) => return Ok(Reading::Unreadable(strip_str(&why).to_string())),
        Err(other) => return Err(other),
    };
    let outcome = P::solve(&input);
    let replay = P::REPLAY.map(|start| start(&input, &outcome));
    let case = Case {
        input: P::GENERATOR.map_or_else(|| source.text().into_owned(), |it| (it.write)(&input)),
        answer: format!("{}\n", P::answer(&outcome)),
        side: P::SHRINKER.and_then(|shrinker| (shrinker.weight)(&input).first().copied()),
        steps: replay.as_ref().map(|it| it.last_step()),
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

fn workload<P: Problem>(name: &str, size: usize, seed: u64) -> Result<P::Input, String> {
    let workload = P::WORKLOADS.iter().find(|workload| workload.name == name);
    let workload = workload.ok_or_else(|| format!("there is no workload `{name}`"))?;
    Ok((workload.make)(&mut Rng::new(seed), size))
}

fn speedup<P: Problem>(name: &str, size: usize) -> Result<Timings, Failure> {
    // The processor would learn the branches of one small input by heart, so several take turns.
    let count = if size <= 100 { 32 } else { 1 };
    let direct = P::DIRECT.ok_or_else(|| Failure::missing(P::NAME, "direct solution", "DIRECT"))?;
    let inputs: Vec<_> = (0..count).map(|seed| workload::<P>(name, size, seed)).try_collect()?;
    if inputs.iter().any(|input| P::solve(input) != direct(input)) {
        return Err(format!("the fast and the direct solution disagree on `{name}`").into());
    }
    let solve_all = |solve: super::Solve<P>| {
        inputs.iter().for_each(|input| drop(black_box(solve(black_box(input)))));
    };
    let Timings { ours, rival } = Timings::measure(|| solve_all(P::solve), || solve_all(direct));
    Ok(Timings { ours: ours / count as f64, rival: rival / count as f64 })
}
