//! The commands that people type.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};

use super::args::{Explain, File, Gen};
use super::explain::{self, Showing};
use super::source::Source;
use super::{Failure, Generator, Problem, check_constraints};

pub(super) fn solve<P: Problem>(file: &File, out: &mut dyn Write) -> Result<(), Failure> {
    let input = Source::read::<P>(file)?.parse::<P>()?;
    Ok(writeln!(out, "{}", P::answer(&P::solve(&input)))?)
}

pub(super) fn check<P: Problem>(file: &File, out: &mut dyn Write) -> Result<(), Failure> {
    P::CHECK.ok_or_else(|| Failure::missing(P::NAME, "constraints", "CHECK"))?;
    hold_to_constraints::<P>(&Source::read::<P>(file)?.parse::<P>()?)?;
    Ok(writeln!(out, "ok: within the judge's constraints")?)
}

pub(super) fn generate<P: Problem>(options: &Gen, out: &mut dyn Write) -> Result<(), Failure> {
    let generator = generator::<P>()?;
    let input = generator.generate(options.seed, options.size, options.kind.as_deref())?;
    Ok(out.write_all((generator.write)(&input).as_bytes())?)
}

pub(super) fn explain<P: Problem>(options: &Explain, out: &mut dyn Write) -> Result<(), Failure> {
    P::REPLAY.ok_or_else(explain::missing::<P>)?;
    let source = Source::read::<P>(&options.file)?;
    let (input, name) = (source.parse::<P>()?, source.name.clone());
    // The text may be hundreds of megabytes, and a replay has no use for it.
    drop(source);
    let colour = AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
    let showing = Showing {
        format: options.format,
        step: options.step,
        name: &name,
        colour,
        comparison: None,
    };
    explain::show::<P>(&input, &showing, out)
}

pub(super) fn generator<P: Problem>() -> Result<Generator<P::Input>, Failure> {
    P::GENERATOR.ok_or_else(|| Failure::missing(P::NAME, "generator", "GENERATOR"))
}

pub(super) fn hold_to_constraints<P: Problem>(input: &P::Input) -> Result<(), Failure> {
    check_constraints::<P>(input)
        .map_err(|broken| format!("outside the judge's constraints: {broken}").into())
}
