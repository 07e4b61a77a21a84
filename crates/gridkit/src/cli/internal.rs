//! The hidden subcommands through which the judge reaches a solver without importing it.

use std::hint::black_box;
use std::io::Write;

use anstream::adapter::strip_str;
use itertools::Itertools;
use serde::Serialize;

use super::args::{File, Request};
use super::commands::{generator, hold_to_constraints};
use super::protocol::{Case, KnownMistake, Parts, Reading, Timings};
use super::source::Source;
use super::{Failure, Problem, Rng, check_constraints, lighter};

pub(super) fn serve<P: Problem>(request: &Request, out: &mut dyn Write) -> Result<(), Failure> {
    let stdin = || Source::read::<P>(&File::default());
    match request {
        Request::Parts => reply(out, &parts::<P>()),
        Request::Case { name } => reply(out, &reading::<P>(&stdin()?.named(name))?),
        Request::Generated { seed } => {
            let generator = generator::<P>()?;
            let text = (generator.write)(&generator.generate(*seed, None, None)?);
            reply(out, &reading::<P>(&Source::of_text(format!("gen --seed {seed}"), text))?)
        }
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
        Request::Speedup { name, size } => reply(out, &speedup::<P>(name, *size)?),
    }
}

fn reply(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Failure> {
    Ok(serde_json::to_writer(out, value)?)
}

fn parts<P: Problem>() -> Parts {
    let mistakes =
        P::MISTAKES.iter().map(|it| KnownMistake { name: it.name.into(), hint: it.hint.into() });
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

fn reading<P: Problem>(source: &Source) -> Result<Reading, Failure> {
    let input = match source.parse::<P>() {
        Ok(input) => input,
        Err(Failure::Refused(why)) => return Ok(Reading::Unreadable(strip_str(&why).to_string())),
        Err(other) => return Err(other),
    };
    let outcome = P::solve(&input);
    let case = Case {
        input: P::GENERATOR.map_or_else(|| source.text().into_owned(), |it| (it.write)(&input)),
        answer: format!("{}\n", P::answer(&outcome)),
        side: P::SHRINKER.and_then(|shrinker| (shrinker.weight)(&input).first().copied()),
        steps: P::REPLAY.map(|start| start(&input, &outcome).last_step()),
    };
    if let Err(broken) = check_constraints::<P>(&input) {
        return Ok(Reading::Beyond(case, broken));
    }
    if P::DIRECT.is_some_and(|direct| direct(&input) != outcome) {
        let Case { input, .. } = case;
        return Err(format!("the fast and the direct solution disagree on:\n{input}").into());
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
