//! The commands that people type.

use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use super::args::{Explain, File, Gen};
use super::explain::{self, Format, Showing};
use super::protocol::Recipe;
use super::source::Source;
use super::{Failure, Generator, Problem, check_constraints, recipes};
use crate::tr;

pub(super) fn solve<P: Problem>(file: &File, out: &mut dyn Write) -> Result<(), Failure> {
    let input = Source::read::<P>(file)?.parse::<P>()?;
    Ok(writeln!(out, "{}", P::answer(&P::solve(&input)))?)
}

pub(super) fn check<P: Problem>(file: &File, out: &mut dyn Write) -> Result<(), Failure> {
    P::CHECK.ok_or_else(|| Failure::missing(P::NAME, "constraints", "CHECK"))?;
    hold_to_constraints::<P>(&Source::read::<P>(file)?.parse::<P>()?)?;
    Ok(writeln!(
        out,
        "{}",
        tr!("ok: within the judge's constraints", "ok: 문제의 제한을 지키는 입력입니다")
    )?)
}

pub(super) fn generate<P: Problem>(options: &Gen, out: &mut dyn Write) -> Result<(), Failure> {
    let generator = generator::<P>()?;
    let recipe = Recipe { seed: options.seed, size: options.size, kind: options.kind.clone() };
    let input = recipes::make::<P>(&generator, &recipe)?;
    Ok(out.write_all((generator.write)(&input).as_bytes())?)
}

pub(super) fn explain<P: Problem>(options: &Explain, out: &mut dyn Write) -> Result<(), Failure> {
    P::REPLAY.ok_or_else(explain::missing::<P>)?;
    let source = Source::read::<P>(&options.file)?;
    // A page gets passed on, and a whole path would tell of the user's folders.
    let name = Path::new(&source.name).file_name().unwrap_or_default().display().to_string();
    let input = source.parse::<P>()?;
    // The text may be hundreds of megabytes, and a replay has no use for it.
    drop(source);
    let colour = AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
    let format = if options.open { Format::Html } else { options.format };
    let showing = Showing { format, step: options.step, name: &name, colour, comparison: None };
    let show = if options.open { open_page::<P> } else { explain::show::<P> };
    show(&input, &showing, out)
}

/// The page stays in the temporary folder, since the browser reads it after we have ended.
fn open_page<P: Problem>(
    input: &P::Input,
    showing: &Showing<'_>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let mut page = Vec::new();
    explain::show::<P>(input, showing, &mut page)?;
    // A temporary file is for its owner's eyes only.
    let prefix = format!("gridkit-{}-", P::NAME);
    let mut file = tempfile::Builder::new().prefix(&prefix).suffix(".html").tempfile()?;
    file.write_all(&page)?;
    let path = file.into_temp_path().keep().map_err(|refused| refused.error)?;
    writeln!(out, "{}", path.display())?;
    Ok(open_in_browser(&path)?)
}

/// The error says what to do instead.
pub fn open_in_browser(page: &Path) -> Result<(), String> {
    open::that_detached(page).map_err(|_| {
        tr!(
            "no browser could be started; open {} yourself",
            "브라우저를 실행하지 못했습니다. 이 파일을 직접 열어 주세요: {}",
            page.display()
        )
    })
}

pub(super) fn generator<P: Problem>() -> Result<Generator<P::Input>, Failure> {
    P::GENERATOR.ok_or_else(|| Failure::missing(P::NAME, "generator", "GENERATOR"))
}

pub(super) fn hold_to_constraints<P: Problem>(input: &P::Input) -> Result<(), Failure> {
    check_constraints::<P>(input).map_err(|broken| {
        tr!("outside the judge's constraints: {broken}", "문제의 제한을 벗어납니다: {broken}")
            .into()
    })
}
