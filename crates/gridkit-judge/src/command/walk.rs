//! The source files in a folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ignore::WalkBuilder;

use super::left_out::{LeftOut, Reason};
use crate::{files, language};

const DEPENDENCY_FOLDERS: &str = "venv .venv node_modules bower_components site-packages dist-packages \
    __pypackages__ vendor third_party vcpkg_installed CMakeFiles";
/// A folder that holds one of these is an environment or a build, whatever it is called.
const DEPENDENCY_MARKS: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "CMakeCache.txt"];
const OTHER_LANGUAGES: &str = "clj cs d dart erl ex fs go groovy hs jl kts lua m ml nim pas php pl pyw r rb \
    scala sh swift ts vb zig";
/// An ignored folder with so many entries is taken to hold a source file.
const MOST_IGNORED_ENTRIES: usize = 1000;

/// Those in a language that is known, by name. Any other is added to `left_out`.
pub(super) fn source_files(root: &Path, left_out: &mut LeftOut) -> Result<Vec<PathBuf>> {
    let is_in_git = std::path::absolute(root)?
        .ancestors()
        .any(|folder| folder.join(".git").exists());
    // In a repository, the ignore files above its root do not count.
    let walk = WalkBuilder::new(root)
        .require_git(is_in_git)
        .filter_entry(|entry| !holds_dependencies(entry.path()))
        .build();
    let visible: HashSet<_> = walk.flatten().map(ignore::DirEntry::into_path).collect();
    let (mut found, mut waiting) = (Vec::new(), files::list(root)?);
    while let Some(path) = waiting.pop() {
        let shown = path.strip_prefix(".").unwrap_or(&path).to_owned();
        match reason_to_leave(&path, visible.contains(&path)) {
            Some(reason) => left_out.add(reason, shown),
            None if !visible.contains(&path) => {}
            None if path.is_dir() => match files::list(&path) {
                Ok(inside) => waiting.extend(inside),
                Err(_) => left_out.add(Reason::Unreadable, shown),
            },
            None => found.extend(language::by_extension(&path).map(|_| shown)),
        }
    }
    found.sort();
    Ok(found)
}

/// Only for what is, or may hold, a source file.
fn reason_to_leave(path: &Path, is_visible: bool) -> Option<Reason> {
    if path.is_dir() {
        if holds_dependencies(path) {
            Some(Reason::Dependencies)
        } else if path.is_symlink() {
            Some(Reason::LinkedFolder)
        } else {
            (!is_visible && may_hold_sources(path)).then_some(Reason::Ignored)
        }
    } else if !is_source(path) {
        None
    } else if !is_visible {
        Some(Reason::Ignored)
    } else if !path.is_file() {
        Some(Reason::Unreadable)
    } else if language::is_notebook(path) {
        Some(Reason::Notebook)
    } else {
        language::by_extension(path)
            .is_none()
            .then_some(Reason::UnknownLanguage)
    }
}

fn holds_dependencies(path: &Path) -> bool {
    let is_named_so = DEPENDENCY_FOLDERS
        .split_whitespace()
        .any(|name| path.ends_with(name));
    path.is_dir() && (is_named_so || DEPENDENCY_MARKS.iter().any(|mark| path.join(mark).exists()))
}

fn may_hold_sources(folder: &Path) -> bool {
    let mut entries = WalkBuilder::new(folder)
        .standard_filters(false)
        .filter_entry(|entry| !holds_dependencies(entry.path()))
        .build()
        .flatten()
        .enumerate();
    !folder.ends_with(".git")
        && entries.any(|(count, entry)| count >= MOST_IGNORED_ENTRIES || is_source(entry.path()))
}

fn is_source(path: &Path) -> bool {
    OTHER_LANGUAGES
        .split_whitespace()
        .any(|extension| files::has_extension(path, extension))
        || language::is_notebook(path)
        || language::by_extension(path).is_some()
}
