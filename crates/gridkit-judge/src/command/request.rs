//! Which of the words that were typed are a problem, and which are paths.

use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result};
use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;

use crate::catalogue::{Entry, find, find_by_whole_name, named_in};
use crate::files;
use crate::language::Language;
use crate::terminal::remark;

/// A title that was typed without quotes is several words.
const MOST_TITLE_WORDS: usize = 8;

pub(super) struct Request<'a> {
    pub(super) entries: &'a [Entry],
    pub(super) problem: Option<&'a Entry>,
    /// At least one, and they exist.
    pub(super) paths: &'a [PathBuf],
    pub(super) language: Option<&'static Language>,
}

impl<'a> Request<'a> {
    pub(super) fn parse(
        entries: &'a [Entry],
        words: &'a [PathBuf],
        language: Option<&'static Language>,
    ) -> Result<Self> {
        let mut splits = (1..=words.len().min(MOST_TITLE_WORDS))
            .rev()
            .map(|count| words.split_at(count));
        let (problem, paths) = splits
            .find_map(|(name, paths)| Some((Some(problem_named(entries, name, paths)?), paths)))
            .unwrap_or((None, words));
        let first = paths.first().context(either(
            "name the FILE or the FOLDER to judge, or give `-- COMMAND`",
            "채점할 파일(FILE)이나 폴더, 또는 `-- COMMAND` 형태의 명령을 적어 주세요",
        ))?;
        let is_mistyped_problem = problem.is_none()
            && !first.exists()
            && first.extension().is_none()
            && first.iter().count() == 1;
        if is_mistyped_problem {
            find(entries, &first.to_string_lossy())?;
        }
        for path in paths {
            path.metadata().with_context(|| files::cannot_read(path))?;
        }
        if problem.is_some() && words[0].is_dir() && paths.iter().all(|path| path.is_dir()) {
            remark(
                tr!("`{0}` is taken for the problem. To judge the folder too, write `./{0}`"
                "첫 단어(`{0}`)를 문제 이름으로 읽었습니다. 같은 이름의 폴더도 채점하려면 `./{0}` 형태로 적으세요", words[0].display()),
            );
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
}

/// The problem that the words of `name` mean, if they stand before these `paths`.
fn problem_named<'a>(
    entries: &'a [Entry],
    name: &[PathBuf],
    paths: &[PathBuf],
) -> Option<&'a Entry> {
    let typed = name.iter().map(|word| word.display()).join(" ");
    // A file or a folder is not taken for a part of a title.
    let entry = match name.iter().any(|word| word.exists()) {
        true => find_by_whole_name(entries, &typed)?,
        false => find(entries, &typed).ok()?,
    };
    let is_path = match name {
        [folder] if folder.is_dir() => {
            let is_written_as_path = folder.to_string_lossy().contains(is_separator);
            paths.is_empty()
                || is_written_as_path && paths.iter().all(|path| path.is_dir())
                || paths
                    .iter()
                    .any(|path| tells_another(entries, entry, path).is_some())
        }
        [.., last] => last.exists() || name.iter().any(|word| word.is_file()),
        [] => true,
    };
    (!is_path).then_some(entry)
}

/// The problem that the last part of `path` tells, unless it tells `problem`.
pub(super) fn tells_another<'a>(
    entries: &'a [Entry],
    problem: &Entry,
    path: &Path,
) -> Option<&'a Entry> {
    let told = named_in(entries, &path.file_name()?.to_string_lossy());
    told.first()
        .copied()
        .filter(|_| told.iter().all(|entry| entry.name != problem.name))
}
