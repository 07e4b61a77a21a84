//! The cases to try, in order.

use anyhow::{Result, ensure};
use gridkit::lang::either;
use gridkit::protocol::{Case, Parts, Recipe};
use gridkit::tr;
use itertools::Itertools;

use super::generated::Generated;
use super::recipes::{self, Recipes};
use super::stored::{self, NamedCase, Stored};
use crate::catalogue::Fixture;
use crate::reference::Reference;
use crate::saved::SaveFolder;
use crate::settings::{Settings, USUAL_COUNT};
use crate::terminal::remark;

/// Saved cases and then fixtures, each small first, and then generated cases.
pub(crate) struct CaseList {
    pub(crate) reference: Reference,
    pub(crate) parts: Parts,
    pub(crate) stored: Vec<NamedCase>,
    /// The files that have several cases, each of which is among the `stored` too.
    pub(super) stored_sequences: Vec<Stored>,
    /// Whether every answer has as many words, so that one more is no part of an answer.
    pub(super) has_fixed_length: bool,
    /// It has only what `--input` names.
    pub(super) is_given: bool,
    generated: Generated,
}

impl CaseList {
    pub(crate) fn new(
        reference: Reference,
        fixtures: &[Fixture],
        saved: &SaveFolder<'_>,
        settings: &Settings,
    ) -> Result<Self> {
        let parts = reference.parts()?;
        let offer = parts
            .generator
            .as_ref()
            .filter(|_| settings.input.is_none());
        let recipes = Recipes::new(offer, settings.seed, settings.count as usize);
        let generated = Generated::new(recipes, settings.jobs());
        let mut list = Self {
            reference,
            parts,
            stored: Vec::new(),
            stored_sequences: Vec::new(),
            has_fixed_length: fixtures
                .iter()
                .flat_map(|fixture| &fixture.answer)
                .map(|answer| answer.split_whitespace().count())
                .all_equal(),
            is_given: settings.input.is_some(),
            generated,
        };
        if !list.parts.direct {
            remark(either(
                "this problem has no direct solution, so nothing confirms the expected answers",
                "이 문제에는 검증용 풀이가 따로 없어서 정답을 교차 검증하지 못합니다",
            ));
        }
        let mut files = match &settings.input {
            Some(given) => vec![stored::given(
                &list.reference,
                given,
                fixtures,
                saved,
                settings.exam,
            )?],
            None => {
                let mut files = stored::load(&list.reference, &saved.cases()?, true)?;
                files.extend(stored::load(&list.reference, fixtures, false)?);
                files
            }
        };
        let each_alone = files.iter().flat_map(Stored::each_alone);
        list.stored = each_alone.unique_by(|it| it.case.input.clone()).collect();
        files.retain(|file| file.cases.len() > 1);
        list.stored_sequences = files;
        if list.parts.generator.is_none() && settings.input.is_none() {
            remark(either(
                "this problem has no generator, so only stored cases are tried",
                "이 문제에는 입력 생성기가 없어서 저장된 케이스만 확인합니다",
            ));
        }
        ensure!(
            list.len() > 0,
            tr!("there are no cases to try", "확인할 케이스가 없습니다")
        );
        Ok(list)
    }

    pub(crate) fn first_seed(&self) -> u64 {
        self.generated.recipes.seed(0)
    }

    /// With the usual number of seeds, if this list has fewer.
    pub(crate) fn in_full(&self) -> Option<Self> {
        let recipes = Recipes::new(
            self.parts.generator.as_ref(),
            self.first_seed(),
            USUAL_COUNT as usize,
        );
        (recipes.len() > self.generated.recipes.len())
            .then(|| self.with(self.stored.clone(), recipes))
    }

    /// Only seeded cases.
    pub(crate) fn fresh(&self, first_seed: u64, count: usize) -> Self {
        self.with(Vec::new(), Recipes::seeded(first_seed, count))
    }

    fn with(&self, stored: Vec<NamedCase>, recipes: Recipes) -> Self {
        Self {
            reference: self.reference.clone(),
            parts: self.parts.clone(),
            stored,
            stored_sequences: Vec::new(),
            has_fixed_length: self.has_fixed_length,
            is_given: false,
            generated: Generated::new(recipes, self.generated.jobs),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.stored.len() + self.generated.recipes.len()
    }

    /// Makes the generated cases now, and not when the first is asked for.
    pub(crate) fn make_ahead(&self) {
        self.generated.ahead(&self.reference);
    }

    /// Like [`len`](Self::len), but only the stored cases while one is left from `next` on, and the others
    /// would have to be waited for.
    pub(crate) fn ready_len(&self, next: usize) -> usize {
        if next < self.stored.len() && !self.generated.is_ready() {
            self.stored.len()
        } else {
            self.len()
        }
    }

    pub(super) fn is_extreme(&self, index: usize) -> bool {
        let offset = index.checked_sub(self.stored.len());
        offset.is_some_and(|offset| self.generated.recipes.is_extreme(offset))
    }

    pub(crate) fn get(&self, index: usize) -> Result<NamedCase> {
        let Some(offset) = index.checked_sub(self.stored.len()) else {
            return Ok(self.stored[index].clone());
        };
        let (name, case) = self.generated.get(&self.reference, offset)?;
        Ok(NamedCase {
            name,
            case,
            is_saved: false,
        })
    }

    /// The stored cases, and then at most so many small generated ones.
    pub(crate) fn small(&self, most: usize) -> Result<Vec<Case>> {
        let seeds = (0..most.min(self.generated.recipes.len()))
            .map(|offset| self.generated.recipes.seed(offset));
        let generated = self.small_generated(seeds)?;
        Ok(self
            .stored
            .iter()
            .map(|it| it.case.clone())
            .chain(generated)
            .collect())
    }

    /// None if the problem has no generator.
    pub(crate) fn small_generated(&self, seeds: impl Iterator<Item = u64>) -> Result<Vec<Case>> {
        let recipes = seeds
            .filter_map(|seed| self.small_recipe(seed))
            .collect_vec();
        if recipes.is_empty() {
            Ok(Vec::new())
        } else {
            self.reference.generated_cases(&recipes)
        }
    }

    fn small_recipe(&self, seed: u64) -> Option<Recipe> {
        self.parts
            .generator
            .as_ref()
            .map(|offer| recipes::small(offer, seed))
    }

    /// Moves the stored case with this input to the front.
    pub(crate) fn start_with(&mut self, input: &str) {
        self.stored.sort_by_key(|it| it.case.input != input);
    }
}
