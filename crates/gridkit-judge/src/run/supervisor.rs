//! The process that watches one run. It prints the [`Run`] as a line of JSON, and then the
//! program's standard output.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gridkit::cli::decode;
use gridkit::tr;
use wait4::{ResUse, Wait4};

use super::os::{self, Family};
use super::tree::{Tree, Usage};
use super::{Ending, Limits, MB, Run};
use crate::files;

const TICK: Duration = Duration::from_millis(10);
/// Debug prints are no fault, so standard error has far more room than an answer needs.
pub(crate) const STDERR_BYTES: u64 = 256 * MB;
/// Stands for the middle of a long standard error.
pub(crate) const GAP: &str = "\n[...]\n";
/// A program is idle once it has had less than this share of a core, after its whole time limit.
const LEAST_SHARE: f64 = 1.0 / 30.0;

#[derive(clap::Args)]
pub struct Options {
    limits: String,
    stdin: PathBuf,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

enum Event {
    Exited(io::Result<ResUse>),
    Stop(Ending),
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let limits: Limits = serde_json::from_str(&options.limits)?;
    // From a file, input never blocks, and `/dev/stdin` can be opened.
    let stdin = File::open(&options.stdin);
    let mut stdin = stdin.with_context(|| files::cannot_read(&options.stdin))?;
    let started = Instant::now();
    let (family, mut child) = spawn(&options.command, stdin.try_clone()?, limits)?;
    let mut tree = Tree::new(family, child.id());

    let (events, inbox) = mpsc::channel();
    let stdout = drain(
        child.stdout.take().expect("a pipe"),
        limits.stdout_bytes,
        usize::MAX,
        &events,
    );
    let stderr = drain(
        child.stderr.take().expect("a pipe"),
        STDERR_BYTES,
        limits.stderr_ends,
        &events,
    );
    announce(&events, move || Event::Exited(child.wait4()));
    announce(&events, || {
        let _ = io::stdin().read(&mut [0]);
        Event::Stop(Ending::Abandoned)
    });

    let mut stopped = None;
    let exit = loop {
        let reason = match inbox.recv_timeout(TICK) {
            Ok(Event::Exited(exit)) => break exit?,
            Ok(Event::Stop(reason)) => Some(reason),
            Err(_) => breach(limits, tree.sample(), started.elapsed().as_secs_f64()),
        };
        if reason.is_some() {
            stopped = stopped.or(reason);
            tree.kill();
        }
    };
    let elapsed = started.elapsed().as_secs_f64();
    tree.kill_strays();

    // A process that could not be killed may hold a pipe open for ever.
    let [stdout, stderr] =
        [stdout, stderr].map(|it| it.recv_timeout(Duration::from_secs(5)).unwrap_or_default());
    let flooded = inbox.try_iter().find_map(|event| match event {
        Event::Stop(reason) => Some(reason),
        Event::Exited(_) => None,
    });
    let usage = tree.peak().max(Usage::of(&exit));
    let was_stopped = stopped.is_some();
    let ending = stopped
        .or(flooded)
        .or_else(|| excess(limits, usage, elapsed))
        .unwrap_or_else(|| {
            if exit.status.success() {
                Ending::Success
            } else {
                Ending::Failure(os::exit(exit.status))
            }
        });
    let (seconds, peak_bytes) = (usage.seconds.min(elapsed), usage.bytes);
    let stderr = decode(&stderr).into_owned();
    // The program had a copy of this handle, and so moved its position.
    let has_read_stdin = stdin.stream_position().is_ok_and(|position| position > 0);
    let report = Run {
        ending,
        seconds,
        peak_bytes,
        was_stopped,
        has_read_stdin,
        stderr,
        stdout: String::new(),
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    io::stdout().write_all(&stdout)?;
    Ok(ExitCode::SUCCESS)
}

fn spawn(command: &[OsString], stdin: File, limits: Limits) -> Result<(Family, Child)> {
    let mut program = Command::new(&command[0]);
    program
        .args(&command[1..])
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    Family::start(&mut program, limits.stack_bytes).with_context(|| {
        tr!(
            "cannot run `{}`",
            "`{}`: 실행할 수 없습니다",
            command[0].display()
        )
    })
}

/// Why a running program has to be stopped, if it does.
fn breach(limits: Limits, usage: Usage, elapsed: f64) -> Option<Ending> {
    let is_idle = elapsed > limits.seconds + 1.0 + usage.seconds / LEAST_SHARE;
    let is_late = limits
        .patience_seconds
        .is_some_and(|patience| elapsed > patience);
    excess(limits, usage, elapsed)
        .or(is_idle.then_some(Ending::Idle))
        .or(is_late.then_some(Ending::Abandoned))
}

fn excess(limits: Limits, usage: Usage, elapsed: f64) -> Option<Ending> {
    if usage.bytes > limits.memory_bytes {
        return Some(Ending::OutOfMemory);
    }
    // A runtime's helper threads can add up to more than the clock shows, and are not its fault.
    (usage.seconds.min(elapsed) > limits.seconds).then_some(Ending::OutOfTime)
}

fn announce(events: &Sender<Event>, wait: impl FnOnce() -> Event + Send + 'static) {
    let events = events.clone();
    thread::spawn(move || events.send(wait()));
}

/// Reads `pipe` until it closes or passes `limit`, and keeps `ends` bytes from each end.
fn drain(
    pipe: impl Read + Send + 'static,
    limit: u64,
    ends: usize,
    events: &Sender<Event>,
) -> Receiver<Vec<u8>> {
    let (events, (done, result)) = (events.clone(), mpsc::channel());
    thread::spawn(move || {
        let mut pipe = pipe.take(limit + 1);
        let (mut head, mut tail, mut chunk) = (Vec::new(), Vec::new(), vec![0; 1 << 16]);
        let _ = pipe.by_ref().take(ends as u64).read_to_end(&mut head);
        while let Ok(len @ 1..) = pipe.read(&mut chunk) {
            tail.extend_from_slice(&chunk[..len]);
            tail.drain(..tail.len().saturating_sub(ends));
        }
        if pipe.limit() == 0 {
            let _ = events.send(Event::Stop(Ending::TooMuchOutput));
        }
        let is_whole = (head.len() + tail.len()) as u64 == limit + 1 - pipe.limit();
        let gap: &[u8] = if is_whole { b"" } else { GAP.as_bytes() };
        done.send([&head, gap, &tail].concat())
    });
    result
}
