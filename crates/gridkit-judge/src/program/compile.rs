//! Runs a compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::run::{self, Ending, Environment, Limits, Run};

pub(super) const COMPILER_LIMITS: Limits = Limits::generous(120.0);
pub(super) const NO_INPUT: &str = "no-input";

/// The last of `commands`, or the first that fails.
pub(super) fn compile(
    commands: &[Vec<OsString>],
    variables: &[(&str, PathBuf)],
    folder: &Path,
    limits: Limits,
) -> Result<Run> {
    // So that a compiler which is killed leaves its temporary files with ours.
    let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".".into()));
    let variables = temporary.iter().chain(variables);
    let environment = variables.fold(Environment::of_tool(), |all, (name, value)| {
        all.with(name, value)
    });
    let mut last = None;
    for command in commands {
        let run = run::limited(
            command,
            &environment,
            folder,
            &folder.join(NO_INPUT),
            limits,
        )?;
        if last.insert(run).ending != Ending::Success {
            break;
        }
    }
    Ok(last.expect("a plan has a command"))
}
