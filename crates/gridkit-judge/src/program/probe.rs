//! Whether a toolchain can build and run even a tiny program.

use std::path::Path;

use anyhow::Result;
use gridkit::tr;

use super::build::{Conditions, Unbuilt, build};
use super::submission::{SourceFile, Submission};
use crate::catalogue::Site;
use crate::language::{Language, Source};
use crate::run::{Ending, Limits, MB};

/// What goes wrong, if anything.
pub(crate) fn fault(language: &'static Language, tool: &Path) -> Result<Option<String>> {
    let path = format!("probe.{}", language.extensions[0]).into();
    let source = Source { path, text: language.probe.into(), syntax: language.syntax };
    let file = SourceFile { language, tool: tool.to_owned(), source, signature: None };
    // A build that worked before says nothing of today's compiler.
    let conditions = Conditions { site: Site::Other, function: None, uses_cache: false };
    let limits = Limits { memory_bytes: 512 * MB, stack_bytes: Some(8 * MB), ..Limits::generous(30.0) };
    let said = match build(&Submission::File(file), conditions, limits)? {
        Ok(program) => {
            let run = program.run("", limits)?.run;
            if run.ending == Ending::Success && run.stdout.trim() == "42" {
                return Ok(None);
            }
            tr!("it builds a tiny program that does not work" "아주 작은 프로그램도 제대로 실행되지 않습니다") + &first_lines(&run.stderr)
        }
        Err(unbuilt) => {
            let said = if let Unbuilt::Diagnostics(said) = unbuilt { said } else { String::new() };
            tr!("it cannot build even a tiny program" "아주 작은 프로그램도 빌드하지 못합니다") + &first_lines(&said)
        }
    };
    Ok(Some(said))
}

fn first_lines(said: &str) -> String {
    said.trim().lines().take(4).map(|line| format!("\n    {line}")).collect()
}
