//! Runs a compiled program on many cases under one supervisor. `search/screen.rs` describes the list
//! of cases and the reply.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::supervisor::STDERR_BYTES;
use crate::language::{RETURN_FILE, STDIN_FILE};

const MOST_OUTPUT: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    program: PathBuf,
    /// It holds edits, and the list says which to turn on.
    #[arg(long)]
    switched: bool,
}

pub fn run(Options { program, switched }: &Options) -> Result<ExitCode> {
    if *switched {
        return super::switched::run(program).map(|()| ExitCode::SUCCESS);
    }
    let list = fs::read_to_string(STDIN_FILE)?;
    let mut lines = list.lines();
    let heading = lines.next().and_then(|it| it.split(' ').collect_tuple());
    let (seconds, stop_file, answer_file) = heading.context("heading")?;
    let limit = Duration::from_secs_f64(seconds.parse()?);
    for (folder, expected) in lines.filter_map(|line| line.split_once(' ')) {
        if Path::new(stop_file).exists() || File::create_new(format!("{folder}/dev/taken")).is_err()
        {
            continue;
        }
        let start = Instant::now();
        let mut answer = printed(program, Path::new(folder), limit)?;
        if answer_file == RETURN_FILE {
            answer = answer.and(fs::read_to_string(Path::new(folder).join(RETURN_FILE)).ok());
        }
        let answer = answer.filter(|answer| answer.split_ascii_whitespace().join(" ") == expected);
        if let Some(answer) = answer.as_ref().filter(|_| answer_file != RETURN_FILE) {
            fs::write(Path::new(folder).join(answer_file), answer)?;
        }
        let passed = answer.is_some();
        writeln!(
            io::stdout(),
            "{folder} {} {}",
            u8::from(passed),
            start.elapsed().as_secs_f64()
        )?;
        if !passed {
            fs::write(stop_file, "")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// `None` unless it ends well and in time. If it does not end, the supervisor kills it after us.
fn printed(program: &Path, folder: &Path, limit: Duration) -> Result<Option<String>> {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .stdin(File::open(folder.join(STDIN_FILE))?);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let (done, result) = mpsc::channel();
    let mut stderr = child.stderr.take().expect("a pipe").take(STDERR_BYTES);
    let remarks = thread::spawn(move || io::copy(&mut stderr, &mut io::sink()));
    thread::spawn(move || {
        let stdout = io::read_to_string(child.stdout.take().expect("a pipe").take(MOST_OUTPUT));
        let is_whole = |text: &String| (text.len() as u64) < MOST_OUTPUT;
        let ends_well = |_: &String| {
            child.wait().is_ok_and(|status| status.success())
                && matches!(remarks.join(), Ok(Ok(bytes)) if bytes < STDERR_BYTES)
        };
        done.send(stdout.ok().filter(is_whole).filter(ends_well))
    });
    Ok(result.recv_timeout(limit).ok().flatten())
}
