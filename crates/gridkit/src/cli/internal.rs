//! The hidden subcommands through which `cargo xtask` reaches a solver without importing it.

use std::hint::black_box;
use std::io::Write;

use itertools::Itertools;
use serde::Serialize;

use super::args::{File, Request};
use super::commands::{generator, hold_to_constraints};
use super::protocol::{Case, Hint, Parts, Race};
use super::source::Source;
use super::{Failure, Problem, Rng, lighter};

pub(super) fn serve<P: Problem>(request: &Request, out: &mut dyn Write) -> Result<(), Failure> {
    let stdin = || Source::read(&File::default());
    match request {
        Request::Parts => reply(out, &parts::<P>()),
        Request::Case => reply(out, &case::<P>(&stdin()?)?),
        Request::Lighter => reply(out, &lighter::lighter::<P>(&legal::<P>(&stdin()?)?)),
        Request::Mistakes => {
            let input = legal::<P>(&stdin()?)?;
            reply(out, &P::MISTAKES.iter().map(|it| (it.answer)(&input).to_string()).collect_vec())
        }
        Request::Mistaken { name } => {
            let mistake = P::MISTAKES.iter().find(|mistake| mistake.name == name);
            let mistake = mistake.ok_or_else(|| format!("there is no mistake `{name}`"))?;
            Ok(writeln!(out, "{}", (mistake.answer)(&legal::<P>(&stdin()?)?))?)
        }
        Request::Workload { name, size } => {
            let input = workload::<P>(name, *size, 0)?;
            Ok(out.write_all((generator::<P>()?.write)(&input).as_bytes())?)
        }
        Request::Race { name, size } => reply(out, &race::<P>(name, *size)?),
    }
}

fn reply(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Failure> {
    Ok(serde_json::to_writer(out, value)?)
}

fn parts<P: Problem>() -> Parts {
    let mistakes = P::MISTAKES.iter().map(|it| Hint { name: it.name.into(), hint: it.hint.into() });
    Parts {
        direct: P::DIRECT.is_some(),
        generator: P::GENERATOR.is_some(),
        shrinker: P::GENERATOR.is_some() && P::SHRINKER.is_some(),
        replay: P::REPLAY.is_some(),
        mistakes: mistakes.collect(),
        workloads: P::WORKLOADS.iter().map(|it| (it.name.into(), it.measures.to_vec())).collect(),
    }
}

fn legal<P: Problem>(source: &Source) -> Result<P::Input, Failure> {
    let input = source.parse::<P>()?;
    hold_to_constraints::<P>(&input).map(|()| input)
}

fn case<P: Problem>(source: &Source) -> Result<Case, Failure> {
    let input = legal::<P>(source)?;
    let text = P::GENERATOR.map_or_else(|| source.text().into_owned(), |it| (it.write)(&input));
    let outcome = P::solve(&input);
    if P::DIRECT.is_some_and(|direct| direct(&input) != outcome) {
        return Err(format!("the fast and the direct solution disagree on:\n{text}").into());
    }
    let side = P::SHRINKER.and_then(|shrinker| (shrinker.weight)(&input).first().copied());
    Ok(Case { input: text, answer: format!("{}\n", P::answer(&outcome)), side })
}

fn workload<P: Problem>(name: &str, size: usize, seed: u64) -> Result<P::Input, String> {
    let workload = P::WORKLOADS.iter().find(|workload| workload.name == name);
    let workload = workload.ok_or_else(|| format!("there is no workload `{name}`"))?;
    Ok((workload.make)(&mut Rng::new(seed), size))
}

fn race<P: Problem>(name: &str, size: usize) -> Result<Race, Failure> {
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
    let Race { ours, rival } = Race::run(|| solve_all(P::solve), || solve_all(direct));
    Ok(Race { ours: ours / count as f64, rival: rival / count as f64 })
}
