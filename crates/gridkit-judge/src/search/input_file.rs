//! The original judge has no files, so `input.txt` is given only to a program that needs it.

use anyhow::Result;
use gridkit::protocol::Case;
use gridkit::tr;

use super::CaseRunner;
use crate::catalogue::Site;
use crate::language::INPUT_FILE;
use crate::trial::Verdict;
use crate::warning::{Kind, Warning};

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
    if without.verdict == Verdict::Accepted {
        return Ok(());
    }
    runner.program.gets_input_file = true;
    let with = runner.try_case(case.clone())?;
    // The same error means that it looks in another folder, or fails before it gets that far.
    let [before, after] = [&without, &with].map(|trial| &trial.output.run.stderr);
    let is_no_help = with.verdict == Verdict::RuntimeError && !after.is_empty() && after == before;
    runner.program.gets_input_file = with.verdict == Verdict::Accepted || missed_it && !is_no_help;
    if let Some(file) = runner
        .program
        .file
        .as_ref()
        .filter(|_| runner.program.gets_input_file)
    {
        let warning = warning(
            file.source.text.lines().nth(line - 1).unwrap_or_default(),
            line,
            runner.program.site,
        );
        runner.program.warnings.push(warning);
    }
    Ok(())
}

/// For the `line` that names the file, and its `text`.
fn warning(text: &str, line: usize, site: Site) -> Warning {
    if site == Site::Other {
        return Kind::InputFile.at(line, tr!("It needs {INPUT_FILE}, which the original judge may not have. Read standard input."
            "{INPUT_FILE} 파일이 있어야 돌아가는데, 실제 채점 환경에는 없을 수 있습니다. 표준 입력에서 읽으세요."));
    }
    let message = tr!("It needs {INPUT_FILE}, which the original judge does not have. Read standard input."
        "{INPUT_FILE} 파일이 있어야 돌아가는데, 실제 채점 환경에는 없습니다. 표준 입력에서 읽으세요.");
    let packed = text.trim().trim_end_matches(';').replace(' ', "");
    let only_redirects = !packed.contains(';')
        && ["sys.stdin=", "freopen(", "std::freopen(", "System.setIn("]
            .iter()
            .any(|start| packed.starts_with(start));
    Kind::InputFile.at(line, message).certain(if only_redirects {
        tr!("delete line {line}" "{line}번 줄을 지우세요")
    } else {
        tr!("read standard input, not {INPUT_FILE}, on line {line}" "{line}번 줄에서 {INPUT_FILE} 대신 표준 입력을 읽으세요")
    })
}
