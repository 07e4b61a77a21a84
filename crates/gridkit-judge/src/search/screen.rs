//! Passes most cases for little more than one start of the program. It can only ever pass a case:
//! whatever it does not pass is run in an ordinary process, and so are the largest.
//!
//! Each job starts the language's batch driver, whose input is a list:
//!
//! ```text
//! SECONDS STOP_FILE ANSWER_FILE       the clock time that a case may take; dev/stdout or dev/return
//! FOLDER WORDS                        for each case, the answer's words with a space between them
//! ```
//!
//! A driver takes a case by making the file `FOLDER/dev/taken`, runs it on `FOLDER/dev/stdin`, and prints
//! `FOLDER 1 SECONDS` if it ended well with those words. It leaves the whole answer in the folder's
//! answer file, where it is compared as any other is. Otherwise it prints 0 for the 1 and makes the
//! stop file, after which no driver takes another case.

use std::cmp::Reverse;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use gridkit::protocol::Case;
use itertools::Itertools;

use super::parallel;
use crate::case_size;
use crate::files::write_with_parents;
use crate::language::{RETURN_FILE, STDIN_FILE, Variant};
use crate::program::{Output, Program};
use crate::run::{Ending, Limits};
use crate::trial::same_tokens;

/// For fewer cases, starting a driver saves nothing.
pub(super) const LEAST_CASES: usize = 8;
/// Most failures show within so many cases, and must not wait for a long run.
const FIRST_CASES: usize = 8;
/// A case passes only if it takes less than this share of the time limit.
const TIME_SHARE: f64 = 0.25;
/// And if the whole batch stays below this share of the memory limit, short of any warning.
const MEMORY_SHARE: f64 = 0.75;
/// A driver is stopped after this many time limits, and what it has passed stands.
const LIMITS_A_BATCH: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Screened {
    Passed {
        seconds: f64,
    },
    /// It was left out, or did not pass.
    Open,
    /// It was still running when its time was up.
    Late,
}

/// Cases that are left out of a batch, since they need an ordinary run.
#[derive(Clone, Copy)]
pub(crate) struct Aside<'a> {
    pub(crate) indices: &'a [usize],
    /// May be called with some of them while the batch runs, so that no core waits for them at the end.
    pub(crate) run: &'a (dyn Fn(usize) -> Result<()> + Sync),
}

impl Aside<'_> {
    pub(crate) const NONE: Self = Self {
        indices: &[],
        run: &|_| Ok(()),
    };
}

/// What came of each case, up to the first that did not pass.
pub(super) fn screen(
    program: &Program,
    jobs: usize,
    driver: &Variant,
    cases: &[&Case],
    aside: Aside<'_>,
) -> Result<Vec<Screened>> {
    let left_out = aside.indices;
    let limits = program.limits;
    let folder = program.new_folder()?;
    let home = format!(
        "../{}",
        folder.path().file_name().unwrap_or_default().display()
    );
    let (answer_file, kind) = match program.signature() {
        Some(_) => (RETURN_FILE, "integer "),
        None => ("dev/stdout", ""),
    };
    // A timer of 0 is no timer.
    let seconds = (limits.seconds * TIME_SHARE).max(0.001);
    let mut list = format!("{seconds} {home}/stop {answer_file}\n");
    let listed = (0..cases.len())
        .filter(|index| !left_out.contains(index))
        .collect_vec();
    let folder_of = |index: usize| folder.path().join(index.to_string());
    for &index in &listed {
        let answer = program.form.output(&cases[index].answer);
        writeln!(
            list,
            "{home}/{index} {kind}{}",
            answer.split_ascii_whitespace().join(" ")
        )?;
    }
    let write = |at: usize| {
        write_with_parents(
            &folder_of(listed[at]).join(STDIN_FILE),
            &program.form.input(&cases[listed[at]].input),
        )
    };
    parallel::until(jobs, listed.len(), write, |()| false)?;

    let memory_bytes = (limits.memory_bytes as f64 * MEMORY_SHARE) as u64;
    let limits = Limits {
        seconds: limits.seconds * LIMITS_A_BATCH,
        memory_bytes,
        ..limits
    };
    let is_taken = |at: usize| {
        folder_of(listed[at.min(listed.len() - 1)])
            .join("dev/taken")
            .exists()
    };
    let is_stopped = || folder.path().join("stop").exists();
    let outputs = share_out(jobs, aside, &is_taken, &is_stopped, &|| {
        program.run_driver(driver, &list, limits)
    })?;
    let mut screened = vec![Screened::Open; cases.len()];
    // A file that one case has left may have helped another.
    let is_sound = outputs
        .iter()
        .all(|output| output.run.ending != Ending::OutOfMemory && output.new_files.is_empty());
    let is_right = |index: usize| {
        let written = fs::read_to_string(folder_of(index).join(answer_file));
        written.is_ok_and(|written| {
            let printed = written.strip_prefix(kind.trim_end()).unwrap_or_default();
            program
                .form
                .answer_in(printed)
                .is_some_and(|it| same_tokens(&it, &cases[index].answer))
        })
    };
    for line in outputs
        .iter()
        .filter(|_| is_sound)
        .flat_map(|it| it.run.stdout.lines())
    {
        if let Some((index, result)) = reply(line, seconds).filter(|it| it.0 < cases.len()) {
            let is_false = matches!(result, Screened::Passed { .. }) && !is_right(index);
            screened[index] = if is_false { Screened::Open } else { result };
        }
    }
    let is_miss = |&index: &usize| {
        !matches!(screened[index], Screened::Passed { .. }) && !left_out.contains(&index)
    };
    let end = (0..cases.len())
        .find(is_miss)
        .map_or(cases.len(), |index| index + 1);
    screened.truncate(end);
    // One thread would take as long for this as a compiled program does for all its cases.
    parallel::until(
        jobs,
        listed.len(),
        |at| Ok(fs::remove_dir_all(folder_of(listed[at])).is_ok()),
        |_| false,
    )?;
    Ok(screened)
}

/// The first job starts a driver at once. Once the first cases have passed, the others run what is `aside`, and
/// then a driver each. `is_taken` is about a place in the list, or its last.
fn share_out(
    jobs: usize,
    aside: Aside<'_>,
    is_taken: &(dyn Fn(usize) -> bool + Sync),
    is_stopped: &(dyn Fn() -> bool + Sync),
    run_driver: &(dyn Fn() -> Result<Output> + Sync),
) -> Result<Vec<Output>> {
    let (next_aside, has_first_ended) = (AtomicUsize::new(0), AtomicBool::new(false));
    let run_aside = || {
        let next = || {
            aside
                .indices
                .get(next_aside.fetch_add(1, Ordering::SeqCst))
                .filter(|_| !is_stopped())
        };
        std::iter::from_fn(next).try_for_each(|&index| (aside.run)(index))
    };
    let job = |number: usize| {
        if number == 0 {
            let output = run_driver();
            has_first_ended.store(true, Ordering::SeqCst);
            return run_aside().and(output.map(Some));
        }
        while !(aside.indices.is_empty()
            || is_taken(FIRST_CASES)
            || has_first_ended.load(Ordering::SeqCst))
        {
            thread::sleep(Duration::from_millis(1));
        }
        run_aside()?;
        (!is_stopped() && !is_taken(usize::MAX))
            .then(run_driver)
            .transpose()
    };
    Ok(parallel::until(jobs, jobs, job, |_| false)?
        .into_iter()
        .flatten()
        .collect())
}

fn reply(line: &str, limit: f64) -> Option<(usize, Screened)> {
    let (folder, passed, seconds) = line.split(' ').collect_tuple()?;
    let index = Path::new(folder).file_name()?.to_str()?.parse().ok()?;
    match (passed, seconds.parse().ok()?) {
        (_, seconds) if seconds >= limit => Some((index, Screened::Late)),
        ("1", seconds) => Some((index, Screened::Passed { seconds })),
        _ => None,
    }
}

/// The cases whose time and memory are to be reported, and so need an ordinary process.
pub(super) fn largest(cases: &[&Case]) -> Vec<usize> {
    let by_size = (0..cases.len())
        .sorted_by_key(|&at| Reverse((case_size::work(cases[at]), cases[at].input.len())));
    by_size.take(2).collect()
}

/// Reopens the slowest case that passed, if its time could matter: size is only a guess at time. An ordinary run has
/// taken `known_seconds`.
pub(super) fn reopen_slowest(screened: &mut [Screened], limits: Limits, known_seconds: f64) {
    const NOTABLE_SHARE: f64 = 0.05;
    let seconds = |it: &Screened| {
        if let Screened::Passed { seconds } = it {
            *seconds
        } else {
            0.0
        }
    };
    let slowest = screened
        .iter_mut()
        .max_by(|a, b| seconds(a).total_cmp(&seconds(b)));
    if let Some(slowest) =
        slowest.filter(|it| seconds(it) > known_seconds.max(NOTABLE_SHARE * limits.seconds))
    {
        *slowest = Screened::Open;
    }
}
