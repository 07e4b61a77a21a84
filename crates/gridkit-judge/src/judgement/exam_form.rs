//! Whether a file is written for the exam's form.

use anyhow::Result;
use gridkit::cli::exam;
use gridkit::protocol::Case;

use crate::form::Form;
use crate::language::{INPUT_FILE, Source};
use crate::run::Ending;
use crate::search::CaseRunner;
use crate::trial::Verdict;

/// For a `runner` in the plain form. The file may well have a bug, so no right answer is asked of it.
pub(super) fn is_recognised(runner: &mut CaseRunner, case: &Case) -> Result<bool> {
    let program = &mut runner.program;
    let may_print_labels = program
        .file
        .as_ref()
        .is_some_and(|file| has_hash_sign(&file.source));
    if !may_print_labels || program.signature().is_some() {
        return Ok(false);
    }
    program.gets_input_file = !program.strings(|it| it.ends_with(INPUT_FILE)).is_empty();
    let is_so = behaves_so(runner, case);
    runner.program.gets_input_file = false;
    is_so
}

fn behaves_so(runner: &CaseRunner, case: &Case) -> Result<bool> {
    let run = |input: &str| {
        runner
            .program
            .run(input, runner.program.limits)
            .map(|it| it.run)
    };
    // With T = 0, the loop over the cases does nothing, whatever is wrong in it.
    let with_none = run("0\n")?;
    if with_none.ending != Ending::Success || !with_none.stdout.trim().is_empty() {
        return Ok(false);
    }
    let with_one = run(&exam::input(&[&case.input]))?;
    let has_label = Form::ExamCase.answer_in(&with_one.stdout).is_some()
        || with_one.stdout.trim_start().starts_with("#0");
    let may_fail_before_printing = with_one.ending != Ending::Success;
    let reads_plain_input = || -> Result<bool> {
        let trial = runner.try_case(case.clone())?;
        let has_bare_answer =
            trial.verdict == Verdict::WrongAnswer && !trial.output.answer().contains('#');
        Ok(trial.verdict == Verdict::Accepted || has_bare_answer)
    };
    Ok(has_label || may_fail_before_printing && !reads_plain_input()?)
}

/// Outside its comments and its directives.
fn has_hash_sign(source: &Source) -> bool {
    let starts_a_line = |at: usize| {
        source.text[..at]
            .trim_end_matches([' ', '\t'])
            .ends_with('\n')
            || at == 0
    };
    let is_directive = |text: &str, at| text == "#" && starts_a_line(at);
    source
        .tokens()
        .iter()
        .any(|token| token.text.contains('#') && !is_directive(token.text, token.at))
}
