//! Causes that lie outside the solution's idea: in how it reads, prints, ends or was saved.

use crate::language::{INPUT_FILE, NoPlan};
use crate::program::{Program, Returned, SourceFile};
use crate::run::{Ending, Exit};
use crate::search::{OtherOutput, Tried};
use crate::trial::{Trial, Verdict, same_tokens};

const DATA_EXTENSIONS: [&str; 5] = [".txt", ".in", ".inp", ".out", ".dat"];

pub(crate) const NOT_REPEATABLE: &str = "It is not repeatable: on the same input, another run went \
    differently. The usual causes are a variable that is never given a value, an index outside an \
    array, the order of a set or a hash map, random numbers and threads.";

pub(crate) fn of_failure(program: &Program, trial: &Trial) -> impl Iterator<Item = String> {
    [returned(program, trial), other_file(program, trial), exit_status(trial)].into_iter().flatten()
}

pub(crate) fn lack(lack: &NoPlan, signature: Option<&str>) -> String {
    match (lack, signature) {
        (NoPlan::Function, Some(signature)) => {
            format!(
                "The judge looks for `{signature}` at the top level of the file, and finds none that it can call."
            )
        }
        _ => "The judge starts the program at its `main`, and the file has none.".into(),
    }
}

/// Bytes that are not UTF-8 do no harm in a comment.
pub(crate) fn encoding(SourceFile { source, .. }: &SourceFile) -> Option<String> {
    let spoilt =
        source.tokens().into_iter().find(|it| it.text.contains(char::REPLACEMENT_CHARACTER))?;
    let line = source.line_of(spoilt);
    Some(format!(
        "Line {line} has text that is not UTF-8, such as Hangul in CP949. Save the file as UTF-8."
    ))
}

pub(crate) fn other_output(kind: OtherOutput, trial: &Trial) -> String {
    let what = match trial.output.answer().starts_with('\u{feff}') {
        true => "starts with a byte order mark, which cannot be seen. Write it as plain UTF-8",
        false => {
            "has more in it, such as a left-over print, a prompt or a `#1`. Print only the answer"
        }
    };
    match kind {
        OtherOutput::AroundRightAnswers(1) => {
            format!("The answer is right, but the output {what}.")
        }
        OtherOutput::AroundRightAnswers(cases) => {
            format!("The answer is right on all {cases} cases, but the output {what}.")
        }
        OtherOutput::AndAnotherFault => {
            format!("Besides an answer, the output {what}. This case fails even without that.")
        }
    }
}

fn returned(program: &Program, trial: &Trial) -> Option<String> {
    match trial.output.returned.as_ref()? {
        Returned::Other { type_name, .. } => Some(format!(
            "It returns a value of the type `{type_name}`, and the judge wants an integer."
        )),
        Returned::NoSuchFunction => Some(lack(&NoPlan::Function, program.signature())),
        Returned::Nothing if trial.output.run.ending == Ending::Success => Some(
            "The program ended before its function returned. Return the answer, and do not exit."
                .into(),
        ),
        Returned::Integer(_) | Returned::Float(_) | Returned::Nothing => None,
    }
}

fn other_file(program: &Program, Trial { output, .. }: &Trial) -> Option<String> {
    let on_line = |name: &str| {
        let named = program.strings(|it| it.ends_with(name));
        named.first().map_or(String::new(), |(line, _)| format!(" (line {line})"))
    };
    let is_silent = output.returned.is_none() && output.answer().trim().is_empty();
    if let Some(name) = output.new_files.first().filter(|_| is_silent) {
        let line = on_line(name);
        return Some(format!("It writes to `{name}`{line}. The judge reads only standard output."));
    }
    let names =
        program.strings(|it| DATA_EXTENSIONS.iter().any(|extension| it.ends_with(extension)));
    let is_there = |name: &str| program.gets_input_file && name.ends_with(INPUT_FILE);
    let was_missed = |name: &str| {
        let last_part = name.rsplit(['/', '\\']).next().unwrap_or(name);
        output.run.stderr.contains(last_part)
            || !program.gets_input_file && program.ignored_stdin(output)
    };
    let (line, name) = names.into_iter().find(|(_, name)| !is_there(name) && was_missed(name))?;
    Some(format!(
        "It opens `{name}` (line {line}). The judge has no files, and gives the input on standard input."
    ))
}

fn exit_status(Trial { case, output, .. }: &Trial) -> Option<String> {
    let Ending::Failure(Exit { status, is_crash, .. }) = &output.run.ending else { return None };
    same_tokens(&case.answer, output.answer()).then(|| match status {
        Some(status) if !is_crash && output.run.stderr.is_empty() => format!(
            "The output is right, but the exit status is {status}, and a judge takes only 0. \
             In C and C++, write `int main` and `return 0`."
        ),
        _ => "The output is right, but the program fails after printing it.".into(),
    })
}

/// Whether a time-out looks like an endless loop, or like a slow method.
pub(crate) fn time_out(Trial { case, output, verdict }: &Trial, tried: &[Tried]) -> Option<String> {
    const TINY_SIDE: usize = 5;
    let side = case
        .side
        .filter(|_| *verdict == Verdict::TimeLimit && output.run.ending != Ending::Idle)?;
    if side <= TINY_SIDE {
        return Some(format!(
            "It does not end even on this tiny input, of side {side}. Look for a loop that never ends."
        ));
    }
    let passed = tried.iter().filter(|it| it.verdict == Verdict::Accepted).count();
    (passed > 0).then(|| {
        format!(
            "It ends on {passed} smaller cases, and no input that it runs out of time on was found below side {side}. \
             So it is probably only too slow on large ones."
        )
    })
}
