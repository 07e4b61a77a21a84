//! On Codetree a program cannot make a file. Some count on that, and print only if their file does not open.

use anyhow::Result;
use gridkit::protocol::Case;
use gridkit::tr;

use super::CaseRunner;
use crate::catalogue::Site;
use crate::language::opened_files;
use crate::trial::Verdict;
use crate::warning::Kind;

/// Tries `case` with the files that the program makes, and without. A program that cannot do without them
/// keeps them, so that its answers can be judged.
pub(super) fn refuse_as_the_original_does(runner: &mut CaseRunner, case: &Case) -> Result<()> {
    let opened = match &runner.program.file {
        Some(file) if runner.program.site == Site::Codetree => opened_files(&file.source),
        _ => Vec::new(),
    };
    if opened.is_empty() {
        return Ok(());
    }
    let allowed = runner.try_case(case.clone())?;
    let made = allowed.output.new_files;
    let Some((line, name)) = opened
        .into_iter()
        .find(|(_, path)| made.iter().any(|name| path.ends_with(name)))
    else {
        return Ok(());
    };
    runner.program.refused_files = made;
    let refused = runner.try_case(case.clone())?;
    let still_answers =
        refused.verdict == Verdict::WrongAnswer && !refused.output.answer().trim().is_empty();
    if refused.verdict == Verdict::Accepted || still_answers && allowed.verdict != Verdict::Accepted
    {
        return Ok(());
    }
    runner.program.refused_files.clear();
    if allowed.verdict == Verdict::Accepted {
        let message = tr!("It fails unless it can write {name}, and on Codetree no file can be made."
            "{name} 파일에 출력할 수 있어야 돌아가는데, 코드트리에서는 파일을 만들 수 없습니다.");
        let remedy = tr!("remove the code that writes {name}, from line {line}"
            "{name} 파일에 출력하는 코드({line}번 줄부터)를 지우세요");
        let warning = Kind::OutputFile.at(line, message).certain(remedy);
        runner.program.warnings.push(warning);
    }
    Ok(())
}
