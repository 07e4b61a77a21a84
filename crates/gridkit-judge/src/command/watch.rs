//! Notices saves by looking at the files, which works alike on every drive and with every editor.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::request::Request;
use super::selection::{Selection, Solution};
use crate::interrupt;

const PAUSE: Duration = Duration::from_millis(150);

type Stamp = (SystemTime, u64);

#[derive(Default)]
pub(super) struct Watcher {
    judged: HashMap<PathBuf, Stamp>,
}

impl Watcher {
    /// Waits for solutions that are new or changed, and no longer being written.
    pub(super) fn next_saves<'a>(&mut self, request: &Request<'a>) -> Result<Vec<Solution<'a>>> {
        loop {
            // Some editors save by replacing the file, which is then missing for a moment.
            let solutions = Selection::of(request).map_or_else(|_| Vec::new(), |it| it.solutions);
            let before: Vec<_> = solutions.iter().map(|it| stamp(&it.path)).collect();
            thread::sleep(PAUSE);
            interrupt::check()?;
            let settled = solutions
                .into_iter()
                .zip(before)
                .filter_map(|(solution, before)| {
                    let now = stamp(&solution.path).filter(|&now| before == Some(now))?;
                    (self.judged.insert(solution.path.clone(), now) != Some(now))
                        .then_some(solution)
                });
            let saved: Vec<_> = settled.collect();
            if !saved.is_empty() {
                return Ok(saved);
            }
        }
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
