//! Builds a copy of a file, by the first of its language's plans that works.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::Result;
use gridkit::tr;

use super::built::Program;
use super::compile::{COMPILER_LIMITS, NO_INPUT, compile};
use super::submission::{SourceFile, Submission};
use super::{kept, traces};
use crate::catalogue::{Function, Site};
use crate::files::{self, write_with_parents};
use crate::form::Form;
use crate::interrupt;
use crate::language::{BuildContext, NoPlan, Plan};
use crate::run::{Ending, Limits, Run};
use crate::warning::Warning;

/// Why there is no program.
pub(crate) enum Unbuilt {
    /// What the compiler said.
    Diagnostics(String),
    Lacks(NoPlan),
}

/// What the original judge expects of a file.
#[derive(Clone, Copy)]
pub(crate) struct Conditions<'a> {
    pub(crate) site: Site,
    pub(crate) function: Option<&'a Function>,
    /// Whether an earlier build of the same file may serve.
    pub(crate) uses_cache: bool,
}

pub(crate) fn build(
    submission: &Submission,
    conditions: Conditions<'_>,
    limits: Limits,
) -> Result<Result<Program, Unbuilt>> {
    // From here on, Ctrl-C leaves time to remove the folder.
    interrupt::lifeline()?;
    let scratch = files::private_folder_in(&std::path::absolute(std::env::temp_dir())?)?;
    let program = Program {
        file: submission.file().cloned(),
        standard: None,
        limits,
        site: conditions.site,
        form: if conditions.site == Site::Exam {
            Form::ExamCase
        } else {
            Form::Plain
        },
        warnings: Vec::new(),
        gets_input_file: false,
        refused_files: Vec::new(),
        batched: None,
        traced: None,
        sampled: None,
        sanitized: None,
        copy: String::new(),
        command: Vec::new(),
        run_variables: Vec::new(),
        scratch,
    };
    let file = match submission {
        Submission::File(file) => file,
        Submission::Command(command) => {
            return Ok(Ok(Program {
                command: command.clone(),
                ..program
            }));
        }
    };
    let folder = program.scratch.path().to_owned();
    let context = BuildContext {
        folder: &folder,
        site: conditions.site,
        tool: &file.tool,
        source: &file.source,
        function: file.signature.as_ref().and(conditions.function),
        memory_bytes: limits.memory_bytes,
        stack_bytes: limits.stack_bytes.unwrap_or(limits.memory_bytes),
    };
    Ok(
        first_that_builds(file, &context, conditions.uses_cache)?.map(|(plan, printed)| {
            let warnings = (file.language.warnings)(&context, &printed);
            let Plan {
                standard,
                mut files,
                run: command,
                run_variables,
                batched,
                traced,
                sampled,
                sanitized,
                ..
            } = plan;
            // Only an ordinary run tells which imports it reached.
            let suits_a_batch = file.language.conduct.suits_a_batch(&file.source)
                && !warnings.iter().any(Warning::is_pending);
            Program {
                standard,
                warnings,
                run_variables,
                batched: batched.filter(|_| suits_a_batch),
                traced,
                sampled,
                sanitized,
                copy: files.swap_remove(0).0,
                command,
                ..program
            }
        }),
    )
}

/// The plan, and what its build printed.
fn first_that_builds(
    file: &SourceFile,
    context: &BuildContext<'_>,
    uses_cache: bool,
) -> Result<Result<(Plan, String), Unbuilt>> {
    let mut plans = match (file.language.plans)(context) {
        Ok(plans) => plans,
        Err(lack) => return Ok(Err(Unbuilt::Lacks(lack))),
    };
    write_with_parents(&context.folder.join(NO_INPUT), "")?;
    let mut failures = Vec::new();
    let mut build = || try_plans(&plans, context.folder, &mut failures);
    let built = match kept::key(&plans, context).filter(|_| uses_cache) {
        Some(key) => kept::built_once(&key, context.folder, build)?,
        None => build()?,
    };
    if let Some((index, printed)) = built.as_ref().and_then(|note| note.split_once(' ')) {
        return Ok(Ok((plans.swap_remove(index.parse()?), printed.to_owned())));
    }
    if let Some(Run { ending, stderr, .. }) = failures
        .last()
        .filter(|it| !matches!(it.ending, Ending::Failure(_)))
    {
        return Ok(Err(Unbuilt::Diagnostics(tr!(
            "{stderr}\nThe compiler {ending}.",
            "{stderr}\n컴파일러가 {ending}."
        ))));
    }
    let failures = plans
        .into_iter()
        .zip(failures.into_iter().map(|run| run.stdout + &run.stderr));
    // The standard that gets furthest is the one that the file was written for.
    let furthest = failures.min_by_key(|(plan, said)| Reverse(progress(plan, said)));
    let (plan, mut said) = furthest.expect("a language has a plan");
    if let Some(check) = &plan.check_alone {
        let alone = compile(
            std::slice::from_ref(check),
            &[],
            context.folder,
            COMPILER_LIMITS,
        )?;
        if alone.ending != Ending::Success {
            said = alone.stderr;
        } else if said.contains("GRIDKIT_CALL") {
            return Ok(Err(Unbuilt::Lacks(NoPlan::Function)));
        }
    }
    Ok(Err(Unbuilt::Diagnostics(traces::in_learners_terms(
        &said,
        file,
        context.folder,
        &plan.files[0].0,
    ))))
}

/// The index of the first that builds, a space, and what it printed.
fn try_plans(plans: &[Plan], folder: &Path, failures: &mut Vec<Run>) -> Result<Option<String>> {
    for (index, plan) in plans.iter().enumerate() {
        for (name, text) in &plan.files {
            write_with_parents(&folder.join(name), text)?;
        }
        let mut commands = plan.build.clone();
        if let Some(precompiled) = &plan.precompiled {
            commands[0].extend(kept::precompiled_flags(precompiled, folder)?);
        }
        let run = compile(&commands, &plan.build_variables, folder, COMPILER_LIMITS)?;
        if run.ending == Ending::Success {
            return Ok(Some(format!("{index} {}", run.stdout)));
        }
        if !matches!(failures.push_mut(run).ending, Ending::Failure(_)) {
            break;
        }
    }
    Ok(None)
}

/// The line of the first error in the copy.
fn progress(plan: &Plan, said: &str) -> usize {
    let is_unknown_standard = said
        .lines()
        .next()
        .is_some_and(|first| first.contains("-std="));
    let place = format!("{}:", plan.files[0].0);
    let errors = said
        .lines()
        .filter(|it| !it.contains("note:") && !it.contains(" from "));
    let mut lines =
        errors.filter_map(|it| it.split_once(&place)?.1.split(':').next()?.parse().ok());
    if is_unknown_standard {
        0
    } else {
        lines.next().unwrap_or(usize::MAX)
    }
}
