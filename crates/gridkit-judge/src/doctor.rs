//! `gridkit doctor`: which languages can be judged on this machine.

use std::thread;

use anyhow::Result;
use gridkit::cli::padded;
use gridkit::lang::either;
use gridkit::tr;

use crate::language::{self, LANGUAGES, Language};
use crate::program::probe;
use crate::terminal::{BAD, GOOD, say_styled};

enum Finding {
    Works(String),
    Old(String),
    Broken(String),
    Missing,
}

pub fn run() -> Result<()> {
    let examined = LANGUAGES.map(|language| (language, thread::spawn(|| examine(language))));
    for (
        Language {
            name, toolchain, ..
        },
        finding,
    ) in examined
    {
        let (style, word, text) = match finding.join().expect("no panic in a search")? {
            Finding::Works(text) => (GOOD, either("ok", "있음"), text),
            Finding::Old(text) => (BAD, either("old", "구버전"), text),
            Finding::Broken(text) => (BAD, either("broken", "오류"), text),
            Finding::Missing => (BAD, either("missing", "없음"), toolchain.advice()),
        };
        say_styled(style, &padded(word, 9), format_args!("{name:12}{text}"))?;
    }
    Ok(())
}

/// Builds and runs a tiny program.
fn examine(language: &'static Language) -> Result<Finding> {
    let toolchain = &language.toolchain;
    let Some(tool) = (toolchain.find)() else {
        return Ok(Finding::Missing);
    };
    if let Some(fault) = probe::fault(language, &tool)? {
        return Ok(Finding::Broken(format!(
            "{}: {fault}\n    {}",
            tool.display(),
            toolchain.advice()
        )));
    }
    let printed = language::printed(&tool, &[toolchain.version_flag]);
    let said = printed
        .map(|printed| printed.stdout + &printed.stderr)
        .unwrap_or_default();
    let version = said
        .lines()
        .next()
        .unwrap_or(language.name)
        .trim_start_matches("info: ");
    let found = tr!("{version}, at {}" "{version}, 위치: {}", tool.display());
    Ok(match (toolchain.shortfall)(version) {
        Some(shortfall) => Finding::Old(format!("{found}\n    {shortfall}")),
        None => Finding::Works(found),
    })
}
