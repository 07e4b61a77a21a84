//! The cases to try, in order.

use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use gridkit::cli::decode;
use gridkit::lang::either;
use gridkit::protocol::{Case, Parts, Reading, Recipe};
use gridkit::tr;
use itertools::Itertools;

use super::generated::Generated;
use super::recipes::{self, Recipes};
use crate::catalogue::Fixture;
use crate::files;
use crate::reference::{Reference, our_fault};
use crate::saved::{MAX_CASE_MB, SaveFolder};
use crate::settings::{Settings, USUAL_COUNT};
use crate::terminal::remark;
use crate::trial::same_tokens;

/// Read once, however many files are judged on it.
static STDIN: LazyLock<io::Result<Vec<u8>>> = LazyLock::new(|| {
    let mut bytes = Vec::new();
    io::stdin()
        .take((MAX_CASE_MB << 20) + 1)
        .read_to_end(&mut bytes)
        .map(|_| bytes)
});

#[derive(Clone)]
pub(crate) struct NamedCase {
    pub(crate) name: String,
    pub(crate) case: Case,
    /// It is among the saved ones, so it has failed before.
    pub(crate) is_saved: bool,
}

/// Saved cases and then fixtures, each small first, and then generated cases.
pub(crate) struct CaseList {
    pub(crate) reference: Reference,
    pub(crate) parts: Parts,
    pub(crate) stored: Vec<NamedCase>,
    /// Whether every answer has as many words, so that one more is no part of an answer.
    pub(super) has_fixed_length: bool,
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
            has_fixed_length: fixtures
                .iter()
                .flat_map(|fixture| &fixture.answer)
                .map(|answer| answer.split_whitespace().count())
                .all_equal(),
            generated,
        };
        if !list.parts.direct {
            remark(either(
                "this problem has no direct solution, so nothing confirms the expected answers",
                "이 문제에는 직접 풀이가 없어서 정답을 교차 확인하지 못합니다",
            ));
        }
        if let Some(given) = &settings.input {
            list.stored.push(list.given(given, fixtures, saved)?);
            return Ok(list);
        }
        let stored = [
            list.load(&saved.cases()?, true)?,
            list.load(fixtures, false)?,
        ]
        .concat();
        list.stored = stored
            .into_iter()
            .unique_by(|it| it.case.input.clone())
            .collect();
        if list.parts.generator.is_none() {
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
            has_fixed_length: self.has_fixed_length,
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

    /// A file that is no fair case is an error: whoever put it there expects it to be tried.
    fn load(&self, files: &[Fixture], is_saved: bool) -> Result<Vec<NamedCase>> {
        let mut loaded = Vec::new();
        let inputs = files
            .iter()
            .map(|it| (it.file.clone(), it.input.clone()))
            .collect_vec();
        let readings = if files.is_empty() {
            Vec::new()
        } else {
            self.reference.read_all(inputs)?
        };
        for (
            Fixture {
                name, file, answer, ..
            },
            reading,
        ) in files.iter().zip(readings)
        {
            let case = match reading {
                Reading::Legal(case) => case,
                Reading::Beyond(_, broken) => bail!(tr!(
 "{file} is outside the judge's constraints: {broken}. Mend it, or move it away and run it with --input"
 "{file}: 문제의 제한을 벗어납니다: {broken}. 파일을 고치거나, 다른 곳으로 옮긴 뒤 --input 옵션으로 실행하세요")),
                Reading::Unreadable(why) => bail!(
                    tr!("{file} is no input of this problem: {why}" "{file}: 이 문제의 입력이 아닙니다: {why}")
                ),
            };
            if answer
                .as_ref()
                .is_some_and(|written| !same_tokens(written, &case.answer))
            {
                let mismatch = tr!(
                    "the .out of {file} is not its answer, which is {}",
                    "{file}: .out 파일의 내용이 정답과 다릅니다. 정답: {}",
                    case.answer.trim()
                );
                ensure!(is_saved, "{}: {mismatch}", our_fault());
                remark(mismatch);
            }
            let name = format!("{} {name}", if is_saved { "saved" } else { "fixture" });
            loaded.push(NamedCase {
                name,
                case,
                is_saved,
            });
        }
        loaded.sort_by_key(|it| it.case.input.len());
        Ok(loaded)
    }

    /// What `--input` names.
    fn given(
        &self,
        given: &Path,
        fixtures: &[Fixture],
        saved: &SaveFolder<'_>,
    ) -> Result<NamedCase> {
        let typed = given.display().to_string();
        let (name, bytes) = if typed == "-" {
            let bytes = STDIN.as_ref().context(either(
                "cannot read standard input",
                "표준 입력을 읽을 수 없습니다",
            ))?;
            ensure!(
                bytes.len() as u64 <= MAX_CASE_MB << 20,
                tr!(
                    "standard input has more than {MAX_CASE_MB} MB",
                    "표준 입력이 {MAX_CASE_MB} MB보다 큽니다"
                )
            );
            (tr!("standard input", "표준 입력"), bytes.clone())
        } else if given.exists() {
            (typed, files::read_at_most(given, MAX_CASE_MB)?)
        } else {
            let saved = saved.cases()?;
            let found = saved
                .iter()
                .chain(fixtures)
                .find(|it| it.name == typed.trim_end_matches(".in"));
            let names = || fixtures.iter().map(|it| &it.name).join(", ");
            let found = found.with_context(|| {
                tr!(
                    "there is no file `{typed}`, and the fixtures are {}",
                    "`{typed}` 파일이 없습니다. 기본 케이스의 이름: {}",
                    names()
                )
            })?;
            (found.file.clone(), found.input.clone().into_bytes())
        };
        let case = match self.reference.read(&name, &decode(&bytes))? {
            Reading::Legal(case) => case,
            Reading::Beyond(case, broken) => {
                remark(tr!(
                    "a right solution may fail here, outside the judge's constraints: {broken}",
                    "문제의 제한을 벗어난 입력이라 맞는 풀이도 틀릴 수 있습니다: {broken}"
                ));
                case
            }
            Reading::Unreadable(why) => bail!(why),
        };
        Ok(NamedCase {
            name,
            case,
            is_saved: false,
        })
    }
}
