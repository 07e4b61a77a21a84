//! The files to judge, each with its problem and its language.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gridkit::tr;
use itertools::Itertools;

use super::left_out::{LeftOut, Reason};
use super::request::{Request, tells_another};
use super::walk;
use crate::catalogue::{Entry, candidates, has_problem_number, named_by_path};
use crate::language::{self, Language};

pub(super) struct Solution<'a> {
    pub(super) path: PathBuf,
    pub(super) entry: &'a Entry,
    pub(super) language: &'static Language,
    /// Otherwise it was found in a folder, and may be any script.
    pub(super) is_named: bool,
}

#[derive(Default)]
pub(super) struct Selection<'a> {
    pub(super) solutions: Vec<Solution<'a>>,
    /// Files that were named, and cannot be judged.
    pub(super) refused: Vec<(PathBuf, anyhow::Error)>,
    pub(super) left_out: LeftOut,
}

impl<'a> Selection<'a> {
    pub(super) fn of(request: &Request<'a>) -> Result<Self> {
        let mut selection = Self::default();
        for path in request.paths {
            if path.is_dir() {
                selection.add_folder(request, path)?;
                continue;
            }
            match named_file(request, path) {
                Ok(solution) => selection.solutions.push(solution),
                Err(why) => selection.refused.push((path.clone(), why)),
            }
        }
        Ok(selection)
    }

    fn add_folder(&mut self, request: &Request<'a>, root: &Path) -> Result<()> {
        let Request {
            entries, problem, ..
        } = *request;
        let told = |path: &Path| named_by_path(entries, path).into_iter().exactly_one().ok();
        let is_asked_for = |entry: &Entry| problem.is_none_or(|problem| problem.name == entry.name);
        let files = walk::source_files(root, &mut self.left_out)?;
        // Where no name tells the problem that was asked for, files are taken to be solutions of it.
        let is_any_told = files
            .iter()
            .any(|path| told(path).is_some_and(is_asked_for));
        for path in files {
            let inside = path.strip_prefix(root).unwrap_or(&path);
            let has_number = has_problem_number(&inside.to_string_lossy());
            match told(&path).or(problem.filter(|_| !is_any_told && !has_number)) {
                Some(entry) if is_asked_for(entry) => {
                    let chosen = request.language.filter(|language| language.takes(&path));
                    let language = chosen.map_or_else(|| language::of_file(&path), Ok)?;
                    self.solutions.push(Solution {
                        path,
                        entry,
                        language,
                        is_named: false,
                    });
                }
                None if !has_number => self.left_out.add(Reason::Untold, path),
                _ => self.left_out.add(Reason::OtherProblem, path),
            }
        }
        Ok(())
    }
}

fn named_file<'a>(request: &Request<'a>, path: &Path) -> Result<Solution<'a>> {
    language::refuse_notebook(path)?;
    // Among several files, `--language` applies to those that it takes, or that no language does.
    let language = match (request.language, language::of_file(path)) {
        (Some(chosen), Ok(own)) if !request.is_one_file() && !chosen.takes(path) => own,
        (Some(chosen), _) => chosen,
        (None, own) => own?,
    };
    let entry = match request.problem {
        Some(problem) => {
            // A pattern such as `*.py` names the files of other problems too.
            if let Some(other) =
                tells_another(request.entries, problem, path).filter(|_| !request.is_one_file())
            {
                bail!(tr!("its name tells {}; to judge it as {}, name it alone"
                    "이름으로 보아 {} 문제의 파일입니다. {} 문제로 채점하려면 이 파일만 적으세요", other.name, problem.name));
            }
            problem
        }
        None => told_problem(request.entries, path)?,
    };
    Ok(Solution {
        path: path.to_owned(),
        entry,
        language,
        is_named: true,
    })
}

fn told_problem<'a>(entries: &'a [Entry], path: &Path) -> Result<&'a Entry> {
    let known = match named_by_path(entries, path)[..] {
        [entry] => return Ok(entry),
        [] => candidates(entries),
        ref several => candidates(several.iter().copied()),
    };
    bail!(tr!(
        "cannot tell which problem {0} solves; name one of these first, as in `judge PROBLEM {0}`:{known}",
        "{0}: 어느 문제의 풀이인지 알 수 없습니다. `judge PROBLEM {0}`처럼 다음 문제 중 하나를 앞에 적어 주세요:{known}",
        path.display()
    ))
}
