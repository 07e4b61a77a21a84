//! The folder of failing cases, as `case-N.in`, `.out`, `.html` and `.log`. No file is ever replaced.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridkit::lang::either;
use gridkit::protocol::Case;
use gridkit::tr;
use itertools::Itertools;

use crate::catalogue::{Catalogue, Entry, Fixture};
use crate::files;
use crate::terminal::remark;

/// Far more than any input within a judge's constraints.
pub(crate) const MAX_CASE_MB: u64 = 16;

pub(crate) struct SaveFolder {
    path: PathBuf,
    /// Git is told to ignore our own folder, but not one that the learner chose.
    ignored_root: Option<PathBuf>,
}

#[derive(Default)]
pub(crate) struct SavedFiles {
    pub(crate) input: Option<PathBuf>,
    pub(crate) page: Option<PathBuf>,
    pub(crate) output: Option<PathBuf>,
}

impl SaveFolder {
    pub(crate) fn new(catalogue: &dyn Catalogue, entry: &Entry, chosen: Option<&Path>) -> Self {
        let root = chosen.map_or_else(|| catalogue.counterexamples(), Path::to_owned);
        Self {
            path: root.join(&entry.name),
            ignored_root: chosen.is_none().then_some(root),
        }
    }

    /// With a note for each file that is passed over.
    pub(crate) fn cases(&self) -> Result<Vec<Fixture>> {
        let has = |path: &Path, extension| path.extension().is_some_and(|it| it == extension);
        let (inputs, others): (Vec<_>, Vec<_>) = files::list(&self.path)?
            .into_iter()
            .partition(|it| has(it, "in"));
        let is_ours = |path: &Path| {
            has(path, "html")
                || has(path, "log")
                || has(path, "out") && inputs.contains(&path.with_extension("in"))
        };
        let ignored = others
            .iter()
            .filter(|path| !is_ours(path))
            .filter_map(|path| path.file_name());
        let ignored = ignored.map(|name| name.display()).join(", ");
        if !ignored.is_empty() {
            remark(tr!(
                "ignoring {ignored} in {}: the name of a case ends in .in",
                "{} 폴더의 다음 파일은 이름이 .in 확장자로 끝나지 않아 무시합니다: {ignored}",
                self.path.display()
            ));
        }
        let read = |path: &PathBuf| {
            Fixture::read(path, MAX_CASE_MB)
                .inspect_err(|why| {
                    remark(tr!(
                        "skipping a case: {why:#}",
                        "케이스를 건너뜁니다: {why:#}"
                    ))
                })
                .ok()
        };
        Ok(inputs.iter().filter_map(read).collect())
    }

    /// The verdict stands even where nothing can be saved, so that is only a note.
    pub(crate) fn save(
        &self,
        case: &Case,
        output: Option<&str>,
        page: impl Fn(&str) -> Result<String>,
    ) -> SavedFiles {
        let mut files = SavedFiles::default();
        if let Err(why) = self.save_into(&mut files, case, output, page) {
            remark(format_args!("{why:#}"));
        }
        files
    }

    fn save_into(
        &self,
        files: &mut SavedFiles,
        case: &Case,
        output: Option<&str>,
        page: impl Fn(&str) -> Result<String>,
    ) -> Result<()> {
        let cannot_save = || {
            tr!(
                "cannot save the case in {}",
                "{} 폴더에 반례를 저장할 수 없습니다",
                self.path.display()
            )
        };
        fs::create_dir_all(&self.path).with_context(cannot_save)?;
        if let Some(root) = &self.ignored_root {
            write_new(&root.join(".gitignore"), b"*\n").with_context(cannot_save)?;
        }
        let names = (1..).map(|number| format!("case-{number}"));
        let contents = [
            ("in", case.input.as_bytes()),
            ("out", case.answer.as_bytes()),
        ];
        let name = self.place(names, &contents).with_context(cannot_save)?;
        let input = format!("{name}.in");
        files.input = Some(self.path.join(&input));

        let beside = |extension: &str, bytes: &[u8]| -> Result<PathBuf> {
            let names = [name.clone()]
                .into_iter()
                .chain((2..).map(|number| format!("{name}-{number}")));
            let name = self
                .place(names, &[(extension, bytes)])
                .with_context(cannot_save)?;
            Ok(self.path.join(format!("{name}.{extension}")))
        };
        files.output = output
            .map(|text| beside("log", text.as_bytes()))
            .transpose()?;
        files.page = Some(beside(
            "html",
            page(&input)
                .context(either("there is no page", "리플레이 페이지가 없습니다"))?
                .as_bytes(),
        )?);
        Ok(())
    }

    /// Writes `contents`, by extension, under the first of `names` whose files are new or the same.
    fn place(
        &self,
        names: impl Iterator<Item = String>,
        contents: &[(&str, &[u8])],
    ) -> io::Result<String> {
        let holds = |path: &Path, bytes: &[u8]| {
            fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() == bytes.len() as u64)
                && fs::read(path).is_ok_and(|old| old == bytes)
        };
        'names: for name in names {
            let files = contents
                .iter()
                .map(|&(extension, bytes)| (self.path.join(format!("{name}.{extension}")), bytes));
            let missing = files
                .filter(|(path, bytes)| !holds(path, bytes))
                .collect_vec();
            if missing
                .iter()
                .any(|(path, _)| path.symlink_metadata().is_ok())
            {
                continue;
            }
            for (path, bytes) in missing {
                // Another judge may have taken the name just now.
                if !write_new(&path, bytes)? {
                    continue 'names;
                }
            }
            return Ok(name);
        }
        unreachable!("the names never end")
    }
}

/// Writes the whole file or none of it. Returns false if there is one already.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    // Created as any other file is: a temporary file would be for its owner's eyes only.
    let mut file =
        tempfile::Builder::new().make_in(path.with_file_name(""), |it| fs::File::create_new(it))?;
    file.write_all(bytes)?;
    match file.persist_noclobber(path) {
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        persisted => Ok(persisted.map(|_| true)?),
    }
}
