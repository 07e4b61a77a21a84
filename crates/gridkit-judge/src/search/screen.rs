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
//! A driver takes a case by making `FOLDER/dev/taken`, runs it on `FOLDER/dev/stdin`, and prints
//! `FOLDER 1 SECONDS` if it ended well with those words. It leaves the whole answer in the folder's
//! answer file, where it is compared as any other is. Otherwise it prints 0 for the 1 and makes the
//! stop file, after which no driver takes another case.

use std::cmp::Reverse;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use gridkit::protocol::Case;
use itertools::Itertools;

use super::parallel;
use crate::case_size;
use crate::files::write_with_parents;
use crate::language::{RETURN_FILE, STDIN_FILE, Variant};
use crate::program::Program;
use crate::run::{Ending, Limits};
use crate::trial::same_tokens;

/// For fewer cases, starting a driver saves nothing.
pub(super) const LEAST_CASES: usize = 8;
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

/// What came of each case, up to the first that did not pass. Those at `left_out` are not run.
pub(super) fn screen(
    program: &Program,
    jobs: usize,
    driver: &Variant,
    cases: &[&Case],
    left_out: &[usize],
) -> Result<Vec<Screened>> {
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
    for (index, case) in cases
        .iter()
        .enumerate()
        .filter(|(index, _)| !left_out.contains(index))
    {
        write_with_parents(
            &folder.path().join(index.to_string()).join(STDIN_FILE),
            &case.input,
        )?;
        writeln!(
            list,
            "{home}/{index} {kind}{}",
            case.answer.split_ascii_whitespace().join(" ")
        )?;
    }

    let memory_bytes = (limits.memory_bytes as f64 * MEMORY_SHARE) as u64;
    let limits = Limits {
        seconds: limits.seconds * LIMITS_A_BATCH,
        memory_bytes,
        ..limits
    };
    let outputs = parallel::until(
        jobs,
        jobs,
        |_| program.run_variant(driver, &list, "", limits),
        |_| false,
    )?;
    let mut screened = vec![Screened::Open; cases.len()];
    // A file that one case has left may have helped another.
    let is_sound = outputs
        .iter()
        .all(|output| output.run.ending != Ending::OutOfMemory && output.new_files.is_empty());
    let is_right = |index: usize| {
        let written = fs::read_to_string(folder.path().join(index.to_string()).join(answer_file));
        written.is_ok_and(|written| {
            same_tokens(
                written.strip_prefix(kind.trim_end()).unwrap_or_default(),
                &cases[index].answer,
            )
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
    Ok(screened)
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

/// Reopens the slowest case that passed, if its time could matter: size is only a guess at time.
pub(super) fn reopen_slowest(screened: &mut [Screened], limits: Limits) {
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
    if let Some(slowest) = slowest.filter(|it| seconds(it) > NOTABLE_SHARE * limits.seconds) {
        *slowest = Screened::Open;
    }
}
