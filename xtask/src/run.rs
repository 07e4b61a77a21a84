//! Runs a program within limits.
//!
//! Each run has a [`supervisor`] process of its own. It outlives a killed xtask long enough to kill
//! the program, and it is small: on Linux a child's peak memory starts from that of its parent.

mod os;
pub(crate) mod supervisor;
mod tree;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fmt};

use anyhow::{Context, Result, ensure};
use gridkit::cli::decode;
use serde::{Deserialize, Serialize};

use crate::interrupt;

pub(crate) const MB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// Of processor time, which a busy machine does not use up.
    pub(crate) seconds: f64,
    pub(crate) memory_bytes: u64,
    pub(crate) stdout_bytes: u64,
    /// By the clock, after which the run is [`Ending::Abandoned`].
    pub(crate) patience_seconds: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Success,
    /// With its exit code or signal, in words.
    Failure(String),
    OutOfTime,
    /// It sleeps or waits, and would never use up its processor time.
    Idle,
    OutOfMemory,
    TooMuchOutput,
    Abandoned,
}

/// Completes "The program ...".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Success => write!(f, "ended normally"),
            Self::Failure(status) => write!(f, "ended with {status}"),
            Self::OutOfTime => write!(f, "ran past the time limit"),
            Self::Idle => write!(f, "slept or waited past the time limit"),
            Self::OutOfMemory => write!(f, "went past the memory limit"),
            Self::TooMuchOutput => write!(f, "printed past the output limit"),
            Self::Abandoned => write!(f, "was stopped"),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) seconds: f64,
    pub(crate) peak_bytes: u64,
    /// Its start and its end, if it is long.
    pub(crate) stderr: String,
    #[serde(skip)]
    pub(crate) stdout: String,
}

/// Runs `command` in `folder`, with the file `stdin` as its input.
pub(crate) fn limited(
    command: &[OsString],
    folder: &Path,
    stdin: &Path,
    limits: Limits,
) -> Result<Run> {
    // Asked once: after cargo has replaced the file, Linux no longer gives its path.
    static XTASK: LazyLock<PathBuf> = LazyLock::new(|| env::current_exe().unwrap_or_default());
    let mut supervisor = Command::new(&*XTASK);
    supervisor
        .arg("supervise")
        .arg(serde_json::to_string(&limits)?)
        .arg(std::path::absolute(stdin)?);
    supervisor.arg("--").args(command).current_dir(folder).stdin(interrupt::lifeline()?);
    os::detach(&mut supervisor);
    let stdout = stdout_or_error(supervisor.output().context("cannot start a supervisor")?)?;

    let mut parts = stdout.splitn(2, |&byte| byte == b'\n');
    let run = serde_json::from_slice(parts.next().unwrap_or_default())?;
    Ok(Run { stdout: decode(parts.next().unwrap_or_default()).into_owned(), ..run })
}

/// The standard output of one of our own programs, or its standard error as the error.
pub(crate) fn stdout_or_error(Output { status, stdout, stderr }: Output) -> Result<Vec<u8>> {
    interrupt::check()?;
    ensure!(status.success(), "{}", decode(&stderr).trim().trim_start_matches("error: "));
    Ok(stdout)
}

/// For flags that take a time.
pub(crate) fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.ok_or("expected a number of seconds from 0 to 86400")
}
