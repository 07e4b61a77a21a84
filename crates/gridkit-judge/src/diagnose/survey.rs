//! What the program answers on cases beyond the one that it first failed on.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::Result;
use gridkit::protocol::Case;

use crate::search::CaseRunner;
use crate::trial::{Trial, Verdict};

/// Runs no case twice.
pub(crate) struct Survey<'a> {
    pub(super) runner: &'a CaseRunner,
    known: Mutex<HashMap<String, Answered>>,
}

#[derive(Clone)]
pub(super) struct Answered {
    pub(super) case: Case,
    pub(super) verdict: Verdict,
    pub(super) answer: String,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(runner: &'a CaseRunner) -> Self {
        Self {
            runner,
            known: Mutex::default(),
        }
    }

    /// `None` if the `deadline` passes first.
    pub(super) fn ask(&self, case: Case, deadline: Instant) -> Result<Option<Answered>> {
        let known = || self.known.lock().expect("no panic while locked");
        if let Some(answered) = known().get(&case.input) {
            return Ok(Some(answered.clone()));
        }
        let answered = self
            .runner
            .try_before(Some(deadline), case)?
            .as_ref()
            .map(Answered::of);
        Ok(answered.inspect(|it| drop(known().insert(it.case.input.clone(), it.clone()))))
    }
}

impl Answered {
    pub(super) fn of(
        Trial {
            case,
            output,
            verdict,
        }: &Trial,
    ) -> Self {
        // An answer stands at one end or the other.
        const KEPT: usize = 4096;
        let whole = output.answer();
        let (start, end) = (
            whole.floor_char_boundary(KEPT),
            whole.floor_char_boundary(whole.len().saturating_sub(KEPT)),
        );
        let answer = if start < end {
            format!("{} {}", &whole[..start], &whole[end..])
        } else {
            whole.into()
        };
        Self {
            case: case.clone(),
            verdict: *verdict,
            answer,
        }
    }
}
