//! Runs a compiled program with switches many times under one supervisor. `experiment/trials.rs` describes the
//! request and the reply, and `language/gnu/switches.c` what the program is told.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::language::{INPUT_FILE, RETURN_FILE, STDIN_FILE};

const MOST_OUTPUT: u64 = 1 << 14;
const STDOUT_FILE: &str = "dev/stdout";
const EFFORT_FILE: &str = "dev/effort";

pub(super) fn run(program: &Path) -> Result<()> {
    let request = fs::read_to_string(STDIN_FILE)?;
    let mut lines = request.lines();
    let heading = lines.next().and_then(|it| it.split(' ').collect_tuple());
    let (seconds, is_function, gets_input_file) = heading.context("heading")?;
    let deadline = Instant::now() + Duration::from_secs_f64(seconds.parse()?);
    let (mut cases, mut switches, mut written) = (Vec::new(), "", None);
    writeln!(io::stdout(), "@start")?;
    for line in lines.take_while(|_| Instant::now() < deadline) {
        match line.split_once(' ').context("request")? {
            ("case", input) => cases.push(input.replace('\t', "\n")),
            ("edit", positions) => switches = positions,
            (_, run) => {
                let (case, seconds, steps, _) = run.split(' ').collect_tuple().context("run")?;
                if written.replace(case) != Some(case) {
                    let input = &cases[case.parse::<usize>()?];
                    fs::write(STDIN_FILE, input)?;
                    if gets_input_file == "1" {
                        fs::write(INPUT_FILE, input)?;
                    }
                }
                let (start, setting) = (Instant::now(), format!("{steps} {switches}"));
                let limit = Duration::from_secs_f64(seconds.parse()?);
                let ends_well = u8::from(ends_well(program, setting.trim(), limit)?);
                let seconds = start.elapsed().as_secs_f64();
                let effort = take(EFFORT_FILE).filter(|it| it.contains(' '));
                let answer = take(if is_function == "1" {
                    RETURN_FILE
                } else {
                    STDOUT_FILE
                });
                let answer = answer.unwrap_or_default().replace('\t', " ");
                let answer = answer
                    .trim_start_matches("integer")
                    .replace(['\r', '\n'], "\t");
                let effort = effort.as_deref().unwrap_or("0 ");
                writeln!(io::stdout(), "@ran {ends_well} {seconds} {effort} {answer}")?;
            }
        }
    }
    Ok(writeln!(io::stdout(), "@end")?)
}

fn ends_well(program: &Path, setting: &str, limit: Duration) -> Result<bool> {
    let start = Instant::now();
    let mut child = Command::new(program)
        .env("GRIDKIT_RUN", setting)
        .stdin(File::open(STDIN_FILE)?)
        .stdout(File::create(STDOUT_FILE)?)
        .stderr(Stdio::null())
        .spawn()?;
    while start.elapsed() < limit {
        if let Some(status) = child.try_wait()? {
            return Ok(status.success());
        }
        thread::sleep(start.elapsed() / 8);
    }
    child.kill().and_then(|()| child.wait())?;
    Ok(false)
}

/// The start of a file, which is then deleted.
fn take(path: &str) -> Option<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(MOST_OUTPUT).read_to_end(&mut bytes));
    read.and_then(|_| fs::remove_file(path)).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
