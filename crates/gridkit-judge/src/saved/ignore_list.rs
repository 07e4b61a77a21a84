//! The `.gitignore` of the folder of failing cases. It lists only the files that the judge wrote, since
//! `git clean -X` deletes what is ignored.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::files::write_new;

const FILE: &str = ".gitignore";
const START: &str = "# The files that gridkit saved.\n/.gitignore\n";
/// What format 1 held. It covered the learner's own files too.
const EVERYTHING: &str = "*";

/// Lists `path`, which lies in `root`. An ignore file of the learner's own is left as it is.
pub(super) fn add(root: &Path, path: &Path) -> io::Result<()> {
    let list = root.join(FILE);
    write_new(&list, START.as_bytes())?;
    let is_ours =
        fs::read_to_string(&list).is_ok_and(|text| text.lines().next() == START.lines().next());
    if is_ours {
        fs::File::options()
            .append(true)
            .open(list)?
            .write_all(line(root, path).as_bytes())?;
    }
    Ok(())
}

/// Narrows a list of format 1 to the files that are `ours`.
pub(super) fn migrate(root: &Path, ours: impl FnOnce() -> Vec<PathBuf>) -> io::Result<()> {
    let list = root.join(FILE);
    if fs::read_to_string(&list).is_ok_and(|text| text.trim() == EVERYTHING) {
        let lines = ours().iter().map(|path| line(root, path)).join("");
        fs::write(list, format!("{START}{lines}"))?;
    }
    Ok(())
}

fn line(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    format!("/{}\n", parts.map(|part| part.display()).join("/"))
}
