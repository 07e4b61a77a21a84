//! The commands that people type.

use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use super::args::{Explain, File, Gen};
use super::failure::Failure;
use super::input_text::InputText;
use crate::problem::definition::{Problem, check_constraints, printed};
use crate::problem::generation::generator::Generator;
use crate::problem::generation::recipes;
use crate::problem::replay::explain::{self, Medium, NotShown, Showing};
use crate::protocol::Recipe;
use crate::tr;

pub(super) fn solve<P: Problem>(file: &File, out: &mut dyn Write) -> Result<(), Failure> {
    let input = InputText::read::<P>(file)?.parse::<P>()?;
    Ok(out.write_all(printed(&P::answer(&P::solve(&input))).as_bytes())?)
}

pub(super) fn check<P: Problem>(file: &File, out: &mut dyn Write) -> Result<(), Failure> {
    P::CHECK.ok_or_else(|| Failure::missing(P::NAME, "constraints", "check"))?;
    hold_to_constraints::<P>(&InputText::read::<P>(file)?.parse::<P>()?)?;
    Ok(writeln!(
        out,
        "{}",
        tr!(
            "ok: within the judge's constraints",
            "ok: 문제의 제한을 지키는 입력입니다"
        )
    )?)
}

pub(super) fn generate<P: Problem>(options: &Gen, out: &mut dyn Write) -> Result<(), Failure> {
    let generator = generator::<P>()?;
    let recipe = Recipe {
        seed: options.seed.unwrap_or(0),
        size: options.size,
        kind: options.kind.clone(),
    };
    let input = recipes::make::<P>(&generator, &recipe)?;
    Ok(out.write_all((generator.write)(&input).as_bytes())?)
}

pub(super) fn explain<P: Problem>(options: &Explain, out: &mut dyn Write) -> Result<(), Failure> {
    P::REPLAY.ok_or_else(|| Failure::not_shown::<P>(NotShown::NoReplay))?;
    let text = InputText::read::<P>(&options.file)?;
    // A page gets passed on, and a whole path would tell of the user's folders.
    let name = Path::new(&text.name)
        .file_name()
        .unwrap_or_default()
        .display()
        .to_string();
    let input = text.parse::<P>()?;
    // The text may be hundreds of megabytes, and a replay has no use for it.
    drop(text);
    let colour = AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
    let medium = if options.open {
        Medium::Html
    } else {
        options.format
    };
    let (step, phase) = (options.step, options.phase.as_deref());
    let showing = Showing {
        medium,
        step,
        from: options.from,
        phase,
        name: &name,
        colour,
        findings: None,
    };
    if options.open {
        return open_page::<P>(&input, &showing, out);
    }
    explain::show::<P>(&input, &showing, out).map_err(Failure::not_shown::<P>)
}

/// The page stays in the temporary folder, since the browser reads it after we have ended.
fn open_page<P: Problem>(
    input: &P::Input,
    showing: &Showing<'_>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let mut page = Vec::new();
    explain::show::<P>(input, showing, &mut page).map_err(Failure::not_shown::<P>)?;
    // A temporary file is for its owner's eyes only.
    let prefix = format!("gridkit-{}-", P::NAME);
    let mut file = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".html")
        .tempfile()?;
    file.write_all(&page)?;
    let path = file
        .into_temp_path()
        .keep()
        .map_err(|refused| refused.error)?;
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
    P::GENERATOR.ok_or_else(|| Failure::missing(P::NAME, "generator", "generate"))
}

pub(super) fn hold_to_constraints<P: Problem>(input: &P::Input) -> Result<(), Failure> {
    check_constraints::<P>(input).map_err(|broken| {
        tr!(
            "outside the judge's constraints: {broken}",
            "문제의 제한을 벗어납니다: {broken}"
        )
        .into()
    })
}
