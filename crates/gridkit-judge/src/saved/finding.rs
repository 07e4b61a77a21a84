//! Which files in the folder of failing cases are cases of a problem.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gridkit::tr;
use itertools::Itertools;

use crate::catalogue::{Entry, find_by_whole_name, named_in};
use crate::files::{self, has_extension};
use crate::terminal::remark;

/// Stands before the extension of a mended copy.
pub(super) const MENDED: &str = "fixed";

/// Stands before the number of a saved case.
pub(super) const PLAIN_STEM: &str = "case";
/// The same, for one in the exam's form.
pub(crate) const EXAM_STEM: &str = "exam";

/// The `.in` files in the folders that any name of the `problem` is given to.
pub(super) fn inputs(root: &Path, entries: &[Entry], problem: &Entry) -> Result<Vec<PathBuf>> {
    // A folder that the learner works in holds other things than cases.
    let is_shared = root.canonicalize().is_ok_and(|root| {
        Path::new(".")
            .canonicalize()
            .is_ok_and(|here| here.starts_with(root))
    });
    let mut own = Vec::new();
    for path in files::list(root)? {
        match owner(entries, &path) {
            Some(owner) if owner.name == problem.name => own.extend(files_under(&path)),
            None if !is_shared => refuse_strays(&path, &root.join(&problem.name))?,
            _ => {}
        }
    }
    let (inputs, others): (Vec<_>, Vec<_>) =
        own.into_iter().partition(|path| has_extension(path, "in"));
    let belongs = |path: &Path| {
        has_extension(path, "html")
            || has_extension(path, "log")
            || has_extension(&path.with_extension(""), MENDED)
            || has_extension(path, "out") && path.with_extension("in").exists()
    };
    let ignored = others
        .iter()
        .filter(|path| !belongs(path) && !is_shared)
        .map(|path| path.display())
        .join(", ");
    if !ignored.is_empty() {
        remark(
            tr!("ignoring {ignored}: the name of a case ends in .in" "이름이 .in 확장자로 끝나지 않아 무시합니다: {ignored}"),
        );
    }
    Ok(inputs)
}

/// The files that look as the judge saves them: `case-N` with its page.
pub(super) fn saved_by_the_judge(root: &Path) -> Vec<PathBuf> {
    files_under(root)
        .into_iter()
        .filter(|path| is_saved_by_the_judge(path))
        .collect()
}

fn is_saved_by_the_judge(path: &Path) -> bool {
    let stem = files::stem(path);
    let (start, numbers) = stem.split_once('-').unwrap_or_default();
    let numbers = numbers.split('-').collect_vec();
    [PLAIN_STEM, EXAM_STEM].contains(&start)
        && numbers.iter().all(|number| number.parse::<u32>().is_ok())
        && ["in", "out", "html", "log"]
            .iter()
            .any(|extension| has_extension(path, extension))
        && path
            .with_file_name(format!("{start}-{}.html", numbers[0]))
            .exists()
}

fn owner<'a>(entries: &'a [Entry], folder: &Path) -> Option<&'a Entry> {
    let name = folder
        .file_name()
        .filter(|_| folder.is_dir())?
        .to_string_lossy();
    find_by_whole_name(entries, &name)
        .or_else(|| named_in(entries, &name).into_iter().exactly_one().ok())
}

/// What the judge saved may be for a problem that only a clone has.
fn refuse_strays(path: &Path, example: &Path) -> Result<()> {
    if let Some(stray) = files_under(path)
        .iter()
        .find(|file| has_extension(file, "in") && !is_saved_by_the_judge(file))
    {
        bail!(
            tr!("{} is in no problem's folder; move it into one, such as {}"
            "{}: 어느 문제의 폴더에도 들어 있지 않습니다. {} 같은 문제 폴더로 옮기세요", stray.display(), example.display())
        );
    }
    Ok(())
}

/// Or itself, if it is a file. Hidden ones are a system's or an editor's.
fn files_under(path: &Path) -> Vec<PathBuf> {
    let walk = ignore::WalkBuilder::new(path)
        .standard_filters(false)
        .hidden(true)
        .sort_by_file_path(Ord::cmp)
        .build();
    let is_hidden = path
        .file_name()
        .is_some_and(|name| name.to_string_lossy().starts_with('.'));
    walk.flatten()
        .map(ignore::DirEntry::into_path)
        .filter(|path| !is_hidden && !path.is_dir())
        .collect()
}
