//! From the words that were typed to the files to judge, each with its problem and its language.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridkit::lang::either;
use gridkit::tr;
use ignore::WalkBuilder;
use itertools::Itertools;

use crate::catalogue::{Entry, candidates, find, has_problem_number, named_by_path};
use crate::files;
use crate::language::{self, Language};

pub(super) struct Request<'a> {
    entries: &'a [Entry],
    problem: Option<&'a Entry>,
    paths: &'a [PathBuf],
    language: Option<&'static Language>,
}

pub(super) struct Solution<'a> {
    pub(super) path: PathBuf,
    pub(super) entry: &'a Entry,
    pub(super) language: &'static Language,
}

pub(super) struct Selection<'a> {
    /// At least one.
    pub(super) solutions: Vec<Solution<'a>>,
    /// How many source files are for other problems.
    pub(super) skipped: usize,
}

impl<'a> Request<'a> {
    pub(super) fn parse(
        entries: &'a [Entry],
        words: &'a [PathBuf],
        language: Option<&'static Language>,
    ) -> Result<Self> {
        // A title that was typed without quotes is several words.
        let problem_in = |count: usize| {
            let (name, paths) = words.split_at(count);
            let are_all_folders = words.iter().all(|word| word.is_dir());
            let is_name = !are_all_folders
                && name.iter().all(|word| !word.is_file())
                && (count == 1 || !name[count - 1].exists());
            let entry = find(entries, &name.iter().map(|word| word.display()).join(" "));
            entry
                .ok()
                .filter(|_| is_name)
                .map(|entry| (Some(entry), paths))
        };
        let (problem, paths) = (1..=words.len().min(8))
            .rev()
            .find_map(problem_in)
            .unwrap_or((None, words));
        let first = paths.first().context(either(
            "name the FILE or the FOLDER to judge, or give `-- COMMAND`",
            "채점할 파일(FILE)이나 폴더, 또는 `-- COMMAND` 형태의 명령을 적어 주세요",
        ))?;
        if problem.is_none()
            && !first.exists()
            && first.extension().is_none()
            && first.iter().count() == 1
        {
            find(entries, &first.to_string_lossy())?;
        }
        for path in paths {
            path.metadata().with_context(|| files::cannot_read(path))?;
        }
        Ok(Self {
            entries,
            problem,
            paths,
            language,
        })
    }

    pub(super) fn is_one_file(&self) -> bool {
        matches!(self.paths, [path] if !path.is_dir())
    }

    pub(super) fn select(&self) -> Result<Selection<'a>> {
        if self.is_one_file() {
            return Ok(Selection {
                solutions: vec![self.the_one_file(&self.paths[0])?],
                skipped: 0,
            });
        }
        let (mut solutions, mut files) = (Vec::new(), 0);
        for root in self.paths {
            let found = self.source_files(root)?;
            files += found.len();
            solutions.extend(self.of_our_problems(root, found));
        }
        ensure!(
            files > 0,
            tr!(
                "there is no source file in {}",
                "소스 파일이 없습니다: {}",
                self.paths.iter().map(|it| it.display()).join(", ")
            )
        );
        if solutions.is_empty() {
            let known = candidates(self.problem.map_or(self.entries, std::slice::from_ref));
            bail!(tr!(
                "no file's or folder's name tells one of these problems; name one first, as in `judge PROBLEM FILE`:{known}",
                "이름으로 문제를 알 수 있는 파일이나 폴더가 없습니다. `judge PROBLEM FILE`처럼 다음 문제 중 하나를 앞에 적어 주세요:{known}"
            ));
        }
        Ok(Selection {
            skipped: files - solutions.len(),
            solutions,
        })
    }

    fn the_one_file(&self, path: &Path) -> Result<Solution<'a>> {
        let language = self.language.map_or_else(|| language::of_file(path), Ok)?;
        let named = self
            .problem
            .map_or_else(|| named_by_path(self.entries, path), |entry| vec![entry]);
        let [entry] = named[..] else {
            let known = if named.is_empty() {
                candidates(self.entries)
            } else {
                candidates(named)
            };
            bail!(tr!(
                "cannot tell which problem {0} solves; name one of these first, as in `judge PROBLEM {0}`:{known}",
                "{0}: 어느 문제의 풀이인지 알 수 없습니다. `judge PROBLEM {0}`처럼 다음 문제 중 하나를 앞에 적어 주세요:{known}",
                path.display()
            ));
        };
        Ok(Solution {
            path: path.to_owned(),
            entry,
            language,
        })
    }

    /// Without what is hidden, or ignored by git. `--language` applies to the files that it takes.
    fn source_files(&self, root: &Path) -> Result<Vec<(PathBuf, &'static Language)>> {
        let entries: Vec<_> = WalkBuilder::new(root)
            .parents(false)
            .sort_by_file_path(Ord::cmp)
            .build()
            .try_collect()?;
        let files = entries
            .into_iter()
            .map(|entry| entry.into_path())
            .filter(|path| path.is_file());
        let with_language = |path: PathBuf| {
            let chosen = self.language.filter(|it| it.takes(&path));
            let language = chosen
                .or(language::of_file(&path).ok())
                .or(self.language.filter(|_| path == root))?;
            Some((
                path.strip_prefix(".").map_or(path.clone(), Path::to_owned),
                language,
            ))
        };
        Ok(files.filter_map(with_language).collect())
    }

    fn of_our_problems(
        &self,
        root: &Path,
        files: Vec<(PathBuf, &'static Language)>,
    ) -> Vec<Solution<'a>> {
        let told = |path: &Path| {
            named_by_path(self.entries, path)
                .into_iter()
                .exactly_one()
                .ok()
        };
        let is_asked_for = |entry: &Entry| {
            self.problem
                .is_none_or(|problem| problem.name == entry.name)
        };
        // Where no name tells the problem that was asked for, files are taken to be solutions of it.
        let is_told = files
            .iter()
            .any(|(path, _)| told(path).is_some_and(is_asked_for));
        let above = root.parent().unwrap_or(root);
        let solution = |(path, language): (PathBuf, _)| {
            let has_number =
                has_problem_number(&path.strip_prefix(above).unwrap_or(&path).to_string_lossy());
            let entry = told(&path).or(self.problem.filter(|_| !is_told && !has_number))?;
            is_asked_for(entry).then_some(Solution {
                path,
                entry,
                language,
            })
        };
        files.into_iter().filter_map(solution).collect()
    }
}
