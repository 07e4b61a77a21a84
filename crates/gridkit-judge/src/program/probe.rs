//! Whether a toolchain can build and run even a tiny program.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use gridkit::tr;

use super::build::{Conditions, Unbuilt, build};
use super::submission::{SourceFile, Submission};
use super::traces;
use crate::catalogue::Site;
use crate::language::{Language, Source};
use crate::run::{Ending, Limits, MB};

/// What goes wrong, if anything.
pub(crate) fn fault(language: &'static Language, tool: &Path) -> Result<Option<String>> {
    let path = format!("probe.{}", language.extensions[0]).into();
    let source = Source::new(path, language.probe.as_bytes(), language.grammar);
    let file = SourceFile {
        language,
        tool: tool.to_owned(),
        source,
        signature: None,
    };
    // A build that worked before says nothing of today's compiler.
    let conditions = Conditions {
        site: Site::Other,
        function: None,
        uses_cache: false,
    };
    let limits = Limits {
        memory_bytes: 512 * MB,
        stack_bytes: Some(8 * MB),
        ..Limits::generous(30.0)
    };
    let said = match build(&Submission::File(file), conditions, limits)? {
        Ok(program) => {
            let run = program.run("", limits)?.run;
            if run.ending == Ending::Success && run.stdout.trim() == "42" {
                return Ok(None);
            }
            tr!("it builds a tiny program that does not work" "간단한 테스트 프로그램도 제대로 실행되지 않습니다")
                + &first_lines(&run.stderr)
        }
        Err(unbuilt) => {
            let said = if let Unbuilt::Diagnostics(said) = unbuilt {
                said
            } else {
                String::new()
            };
            tr!("it cannot build even a tiny program" "간단한 테스트 프로그램도 빌드하지 못합니다")
                + &first_lines(&said)
        }
    };
    Ok(Some(said))
}

fn first_lines(said: &str) -> String {
    said.trim()
        .lines()
        .take(4)
        .map(|line| format!("\n    {line}"))
        .collect()
}

/// Fails if what was `said` of `file` is the fault of its toolchain.
pub(crate) fn refuse_broken_toolchain(file: &SourceFile, said: &str) -> Result<()> {
    ensure!(
        !said.contains("No space left on device"),
        tr!("the disk that holds {} is full" "{} 폴더가 있는 디스크가 가득 찼습니다", std::env::temp_dir().display())
    );
    // A missing header of the toolchain's own is a fatal error on a line of the learner's.
    if traces::crash_line(said, file).is_some() && !said.contains("fatal error") {
        return Ok(());
    }
    if let Some(fault) = fault(file.language, &file.tool)? {
        bail!(
            tr!("{} does not work: {fault}\nThis says nothing of your solution. `gridkit doctor` checks each language."
            "{}: {fault}\n내 풀이와는 상관이 없습니다. `gridkit doctor` 명령으로 언어별 설치 상태를 확인하세요.", file.tool.display())
        );
    }
    Ok(())
}
