//! Runs a program within limits.
//!
//! Each run has a [`supervisor`] process of its own. It outlives a killed judge long enough to kill
//! the program, and it is small: on Linux a child's peak memory starts from that of its parent.

pub mod batch;
mod ending;
mod environment;
#[cfg_attr(unix, path = "run/unix.rs")]
#[cfg_attr(windows, path = "run/windows.rs")]
mod os;
pub mod supervisor;
mod switched;
mod tree;

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use gridkit::cli::decode;
use gridkit::lang::either;
use serde::{Deserialize, Serialize};

use crate::interrupt;
pub use ending::{Ending, Exit};
pub(crate) use environment::Environment;

pub const MB: u64 = 1 << 20;

/// Asked once: after cargo has replaced the file, Linux no longer gives its path.
pub static THIS_PROGRAM: LazyLock<PathBuf> =
    LazyLock::new(|| env::current_exe().unwrap_or_default());

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Of processor time, which a busy machine does not use up.
    pub seconds: f64,
    pub memory_bytes: u64,
    /// Without it, the system's usual size applies.
    pub stack_bytes: Option<u64>,
    pub stdout_bytes: u64,
    /// How much is kept from each end of standard error.
    pub stderr_ends: usize,
    /// By the clock, after which the run is [`Ending::Abandoned`].
    pub patience_seconds: Option<f64>,
}

impl Limits {
    /// For a compiler or one of our own programs, which are only kept from running away.
    pub const fn generous(seconds: f64) -> Self {
        Self {
            seconds,
            memory_bytes: 4096 * MB,
            stack_bytes: None,
            stdout_bytes: 64 * MB,
            stderr_ends: 4096,
            patience_seconds: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub seconds: f64,
    pub peak_bytes: u64,
    /// It was killed, so its figures are only how far it had got.
    pub was_stopped: bool,
    pub has_read_stdin: bool,
    /// Its start and its end, if it is long.
    pub stderr: String,
    #[serde(skip)]
    pub stdout: String,
}

/// Runs `command` in `folder`, with the file `stdin` as its input.
pub(crate) fn limited(
    command: &[OsString],
    environment: &Environment,
    folder: &Path,
    stdin: &Path,
    limits: Limits,
) -> Result<Run> {
    let mut supervisor = Command::new(&*THIS_PROGRAM);
    supervisor
        .args(["supervise", either("--lang=en", "--lang=ko")])
        .arg(serde_json::to_string(&limits)?)
        .arg(std::path::absolute(stdin)?);
    supervisor
        .arg("--")
        .args(command)
        .current_dir(folder)
        .stdin(interrupt::lifeline()?);
    environment.apply(&mut supervisor);
    os::detach(&mut supervisor);
    let stdout = stdout_or_error(supervisor.output().context(either(
        "cannot start a supervisor",
        "감시 프로세스를 시작할 수 없습니다",
    ))?)?;

    let mut parts = stdout.splitn(2, |&byte| byte == b'\n');
    let run = serde_json::from_slice(parts.next().unwrap_or_default())?;
    // Not read as a saved file would be: to a judge, a byte order mark is output like any other.
    Ok(Run {
        stdout: String::from_utf8_lossy(parts.next().unwrap_or_default()).into(),
        ..run
    })
}

/// Runs one of our own programs on the file `stdin`.
pub fn ours(program: &Path, stdin: &Path, seconds: f64) -> Result<Run> {
    limited(
        &[program.into()],
        &Environment::of_command(),
        Path::new("."),
        stdin,
        Limits::generous(seconds),
    )
}

/// Whether a long task succeeded, and its standard output.
/// An interruption stops it, and all that it started.
pub fn until_interrupted(command: &mut Command) -> Result<(bool, Vec<u8>)> {
    interrupt::lifeline()?;
    os::detach(command);
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut pipe = child.stdout.take().expect("a pipe");
    let reader = thread::spawn(move || -> io::Result<Vec<u8>> {
        let mut stdout = Vec::new();
        pipe.read_to_end(&mut stdout).map(|_| stdout)
    });
    while child.try_wait()?.is_none() {
        if interrupt::happened() {
            os::stop_detached(&mut child);
        }
        thread::sleep(Duration::from_millis(5));
    }
    interrupt::check()?;
    Ok((
        child.wait()?.success(),
        reader.join().expect("no panic in reading")?,
    ))
}

/// The standard output of one of our own programs, or its standard error as the error.
pub(crate) fn stdout_or_error(
    Output {
        status,
        stdout,
        stderr,
    }: Output,
) -> Result<Vec<u8>> {
    interrupt::check()?;
    ensure!(
        status.success(),
        "{}",
        decode(&stderr)
            .trim()
            .trim_start_matches(either("error: ", "오류: "))
    );
    Ok(stdout)
}

/// For flags that take a time.
pub fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.ok_or(either(
        "expected a number of seconds from 0 to 86400",
        "0~86400초 사이의 값이 필요합니다",
    ))
}
