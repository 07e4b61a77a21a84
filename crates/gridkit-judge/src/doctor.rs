//! `gridkit doctor`: which languages can be judged on this machine.

use std::thread;

use anyhow::Result;
use gridkit::cli::padded;
use gridkit::lang::either;
use gridkit::tr;

use crate::language::{self, LANGUAGES, Language};
use crate::terminal::{BAD, GOOD, say_styled};

pub fn run() -> Result<()> {
    let findings = LANGUAGES.map(|language| (language, thread::spawn(|| found(language))));
    for (
        Language {
            name, toolchain, ..
        },
        finding,
    ) in findings
    {
        match finding.join().expect("no panic in a search") {
            Some(found) => say_styled(
                GOOD,
                &padded(either("ok", "있음"), 9),
                format_args!("{name:12}{found}"),
            )?,
            None => say_styled(
                BAD,
                &padded(either("missing", "없음"), 9),
                format_args!("{name:12}{}", toolchain.advice()),
            )?,
        }
    }
    Ok(())
}

/// The tool's version, and its path.
fn found(Language { toolchain, .. }: &Language) -> Option<String> {
    let tool = (toolchain.find)()?;
    let printed = language::printed(&tool, &[toolchain.version_flag])?;
    let version = printed
        .stdout
        .lines()
        .chain(printed.stderr.lines())
        .next()?;
    Some(tr!(
        "{}, at {}",
        "{}, 위치: {}",
        version.trim_start_matches("info: "),
        tool.display()
    ))
}
