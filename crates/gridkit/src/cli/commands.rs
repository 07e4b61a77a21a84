//! The commands that people type.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use super::args::{Explain, File, Gen};
use super::browser::open_page;
use super::failure::Failure;
use super::input_text::{InputText, refuse_without_exam_form};
use crate::lang::either;
use crate::problem::definition::printed;
use crate::problem::erased::{AnyInput, AnyProblem};
use crate::problem::exam;
use crate::problem::replay::explain::{self, Medium, NotShown, Showing};
use crate::protocol::Recipe;
use crate::tr;

pub(super) fn solve(
    problem: &dyn AnyProblem,
    file: &File,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let text = InputText::read(problem, file)?;
    if !file.exam {
        let input = text.parse(problem)?;
        // The text may be hundreds of megabytes, and solving has no use for it.
        drop(text);
        return Ok(out.write_all(printed(input.solve().answer()).as_bytes())?);
    }
    let mut answers = Vec::new();
    text.each_case(problem, true, &mut |input| {
        answers.push(input.solve().answer());
        Ok(())
    })?;
    Ok(out.write_all(exam::output(&answers).as_bytes())?)
}

pub(super) fn check(
    problem: &dyn AnyProblem,
    file: &File,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if !problem.outline().has_constraints {
        return Err(Failure::missing(
            problem.outline().name,
            "constraints",
            "check",
        ));
    }
    let mut number = 0;
    InputText::read(problem, file)?.each_case(problem, file.exam, &mut |input| {
        number += 1;
        hold_to_constraints(&*input).map_err(|failure| match failure {
            Failure::Refused(why) if file.exam => {
                tr!("case {number}: {why}" "{number}번 케이스: {why}").into()
            }
            failure => failure,
        })
    })?;
    let words = either(
        "ok: within the judge's constraints",
        "문제의 제한을 지키는 입력입니다",
    );
    Ok(writeln!(out, "{words}")?)
}

pub(super) fn generate(
    problem: &dyn AnyProblem,
    options: &Gen,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if options.exam {
        refuse_without_exam_form(problem)?;
    }
    let first_seed = options.seed.unwrap_or_else(|| {
        if options.kind.is_some() {
            0
        } else {
            new_seed()
        }
    });
    for offset in 0..if options.exam { options.cases } else { 1 } {
        let recipe = Recipe {
            seed: first_seed.wrapping_add(offset.into()),
            size: options.size,
            kind: options.kind.clone(),
        };
        let input = problem
            .generate(&recipe)
            .ok_or_else(|| no_generator(problem))??;
        if options.exam && offset == 0 {
            writeln!(out, "{}", options.cases)?;
        }
        out.write_all(input.as_bytes())?;
    }
    if options.seed.is_none() {
        out.flush()?;
        let note = tr!("The seed is {first_seed}. `--seed {first_seed}` gives this input again."
            "시드는 {first_seed}입니다. `--seed {first_seed}` 옵션을 주면 같은 입력이 다시 나옵니다.");
        writeln!(io::stderr(), "{note}")?;
    }
    Ok(())
}

/// Short enough to type.
fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

pub(super) fn explain(
    problem: &dyn AnyProblem,
    options: &Explain,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let outline = problem.outline();
    let not_shown = |why| Failure::not_shown(outline, why);
    if !outline.has_replay {
        return Err(not_shown(NotShown::NoReplay));
    }
    let text = InputText::read(problem, &options.file)?;
    // A page gets passed on, and a whole path would tell of the user's folders.
    let name = Path::new(&text.name)
        .file_name()
        .unwrap_or_default()
        .display()
        .to_string();
    let (mut count, mut chosen) = (0, None);
    text.each_case(problem, options.file.exam, &mut |input| {
        count += 1;
        if count == options.case {
            chosen = Some(input);
        }
        Ok(())
    })?;
    let input = chosen.ok_or_else(|| tr!("there is no case {}; T is {count}" "{}번 케이스는 없습니다 (T = {count})", options.case))?;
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
        let mut page = Vec::new();
        explain::show(outline, &*input.solve(), &showing, &mut page).map_err(not_shown)?;
        return Ok(open_page(problem.outline().name, &page, out)?);
    }
    explain::show(outline, &*input.solve(), &showing, out).map_err(not_shown)
}

pub(super) fn no_generator(problem: &dyn AnyProblem) -> Failure {
    Failure::missing(problem.outline().name, "generator", "generate")
}

pub(super) fn hold_to_constraints(input: &dyn AnyInput) -> Result<(), Failure> {
    input.check().map_err(|broken| {
        tr!(
            "outside the judge's constraints: {broken}",
            "문제의 제한을 벗어납니다: {broken}"
        )
        .into()
    })
}
