//! Keeps a failing case as `case-N.in`, `.out` and `.html`. No file is ever replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridkit::cli::protocol::Case;

use super::court::Court;
use crate::terminal::note;

#[derive(Default)]
pub(super) struct Files {
    pub(super) input: Option<PathBuf>,
    pub(super) page: Option<PathBuf>,
}

/// The verdict stands even where nothing can be saved, so that is only a note.
pub(super) fn save(court: &Court, folder: &Path, case: &Case) -> Files {
    let mut files = Files::default();
    if let Err(why) = save_into(&mut files, court, folder, case) {
        note(format_args!("note: {why:#}"));
    }
    files
}

fn save_into(files: &mut Files, court: &Court, folder: &Path, case: &Case) -> Result<()> {
    let cannot_save = || format!("cannot save the case in {}", folder.display());
    fs::create_dir_all(folder).with_context(cannot_save)?;
    let names = (1..).map(|number| format!("case-{number}"));
    let contents = [("in", case.input.as_bytes()), ("out", case.answer.as_bytes())];
    let name = place(folder, names, &contents).with_context(cannot_save)?;
    let input = format!("{name}.in");
    files.input = Some(folder.join(&input));

    anyhow::ensure!(court.parts.replay, "this problem has no replay, so there is no page");
    let page = court.solver.page(folder, &input).context("there is no page")?;
    let names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name}-{number}")));
    let name = place(folder, names, &[("html", &page)]).with_context(cannot_save)?;
    files.page = Some(folder.join(name + ".html"));
    Ok(())
}

/// Writes `contents`, by extension, under the first of `names` whose files are new or the same.
fn place(
    folder: &Path,
    names: impl Iterator<Item = String>,
    contents: &[(&str, &[u8])],
) -> io::Result<String> {
    'names: for name in names {
        let files = contents
            .iter()
            .map(|&(extension, bytes)| (folder.join(format!("{name}.{extension}")), bytes));
        let missing: Vec<_> =
            files.filter(|(path, bytes)| !fs::read(path).is_ok_and(|old| old == *bytes)).collect();
        if missing.iter().any(|(path, _)| path.symlink_metadata().is_ok()) {
            continue;
        }
        for (path, bytes) in missing {
            match File::create_new(path) {
                // Another judge took the name just now.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue 'names,
                created => created?.write_all(bytes)?,
            }
        }
        return Ok(name);
    }
    unreachable!("the names never end")
}
