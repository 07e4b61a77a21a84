//! The original judge has no files, so `input.txt` is given only to a program that needs it.

use anyhow::Result;
use gridkit::protocol::Case;
use gridkit::tr;

use super::CaseRunner;
use crate::language::INPUT_FILE;
use crate::trial::Verdict;
use crate::warning::Kind;

/// Tries `case` without the file and with it. Leaves it on, with a warning, if that is the cure.
pub(super) fn offer_if_needed(runner: &mut CaseRunner, case: &Case) -> Result<()> {
    let Some(&(line, _)) = runner
        .program
        .strings(|it| it.ends_with(INPUT_FILE))
        .first()
    else {
        return Ok(());
    };
    let without = runner.try_case(case.clone())?;
    let missed_it = runner.program.ignored_stdin(&without.output)
        || without.output.run.stderr.contains(INPUT_FILE);
    if without.verdict == Verdict::Accepted || !missed_it {
        return Ok(());
    }
    runner.program.gets_input_file = true;
    let with = runner.try_case(case.clone())?;
    // The same error means that it looks in another folder, or fails before it gets that far.
    let [before, after] = [&without, &with].map(|trial| &trial.output.run.stderr);
    let is_no_help = with.verdict == Verdict::RuntimeError && !after.is_empty() && after == before;
    runner.program.gets_input_file = !is_no_help;
    if runner.program.gets_input_file {
        let message = tr!(
            "It needs {INPUT_FILE}, which the original judge does not have. Read standard input.",
            "{INPUT_FILE} 파일이 있어야 돌아가는데, 실제 채점 환경에는 없습니다. 표준 입력에서 읽으세요."
        );
        runner
            .program
            .warnings
            .push(Kind::InputFile.at(line, message));
    }
    Ok(())
}
