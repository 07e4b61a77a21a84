//! The generated cases, made ahead of their turn.

use std::sync::OnceLock;
use std::thread;

use anyhow::{Context, Result};
use gridkit::protocol::Case;
use itertools::Itertools;

use super::case_name::CaseName;
use super::recipes::Recipes;
use crate::reference::Reference;

/// More are made one by one, since they might not fit in memory together.
const MOST_AHEAD: usize = 420;

pub(super) struct Generated {
    pub(super) recipes: Recipes,
    pub(super) jobs: usize,
    /// `None` if they have to be made one by one.
    ahead: OnceLock<Option<Vec<Case>>>,
}

impl Generated {
    pub(super) fn new(recipes: Recipes, jobs: usize) -> Self {
        Self {
            recipes,
            jobs,
            ahead: OnceLock::new(),
        }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.ahead.get().is_some()
    }

    /// With its name.
    pub(super) fn get(&self, reference: &Reference, offset: usize) -> Result<(CaseName, Case)> {
        let recipe = self.recipes.get(offset);
        let case = match self.ahead(reference) {
            Some(ahead) => ahead[offset].clone(),
            None => reference
                .generated_case(&recipe)
                .with_context(|| recipe.to_string())?,
        };
        Ok((CaseName::generated(&recipe), case))
    }

    /// Waits until they are made. After a fault, making them one by one names the seed.
    pub(super) fn ahead(&self, reference: &Reference) -> Option<&[Case]> {
        let make = || {
            let count =
                Some(self.recipes.len()).filter(|count| (1..=MOST_AHEAD).contains(count))?;
            let jobs = self.jobs.min(count);
            // The largest come last, so the jobs take turns.
            let share = |job| {
                (job..count)
                    .step_by(jobs)
                    .map(|offset| self.recipes.get(offset))
                    .collect_vec()
            };
            let mut shares: Vec<_> = thread::scope(|scope| {
                let make_share = |job| scope.spawn(move || reference.generated_cases(&share(job)));
                let started = (0..jobs).map(make_share).collect_vec();
                let made = started
                    .into_iter()
                    .map(|job| job.join().expect("no panic in a job").ok());
                made.map(|cases| cases.map(Vec::into_iter))
                    .collect::<Option<_>>()
            })?;
            (0..count)
                .map(|offset| shares[offset % jobs].next())
                .collect()
        };
        self.ahead.get_or_init(make).as_deref()
    }
}
