//! The folder of failing cases, as `case-N.in`, `.out`, `.html`, `.log` and `.fixed.py` or the like.
//! In the exam's form they are `exam-N`. No file is ever replaced.

mod finding;
mod ignore_list;
mod past_failures;

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;

use crate::catalogue::{Catalogue, Entry, Fixture};
use crate::files::write_new;
use crate::terminal::remark;
use crate::trial::Trial;
pub(crate) use finding::EXAM_STEM;
pub(crate) use past_failures::PastFailures;

/// Far more than any input within a judge's constraints.
pub(crate) const MAX_CASE_MB: u64 = 16;

pub(crate) struct SaveFolder<'a> {
    entries: &'a [Entry],
    entry: &'a Entry,
    /// It has a folder for each problem.
    root: PathBuf,
    path: PathBuf,
    /// Git is told to ignore what is saved, unless the learner chose the folder.
    is_chosen: bool,
}

#[derive(Default)]
pub(crate) struct SavedFiles {
    pub(crate) input: Option<PathBuf>,
    pub(crate) page: Option<PathBuf>,
    pub(crate) output: Option<PathBuf>,
    pub(crate) mended: Option<PathBuf>,
}

/// What is saved beside a case, if there is any.
#[derive(Clone, Copy)]
pub(crate) struct Extras<'a> {
    pub(crate) output: Option<&'a str>,
    /// The mended copy's extension, and its bytes.
    pub(crate) mended: Option<(&'a str, &'a [u8])>,
}

impl<'a> SaveFolder<'a> {
    pub(crate) fn new(
        catalogue: &'a dyn Catalogue,
        entry: &'a Entry,
        chosen: Option<&Path>,
    ) -> Self {
        let root = chosen.map_or_else(|| catalogue.counterexamples(), Path::to_owned);
        if chosen.is_none() {
            // A folder that cannot be written can still be read.
            let _ = ignore_list::migrate(&root, || finding::saved_by_the_judge(&root));
        }
        Self {
            entries: catalogue.entries(),
            entry,
            path: root.join(&entry.name),
            root,
            is_chosen: chosen.is_some(),
        }
    }

    pub(crate) fn cases(&self) -> Result<Vec<Fixture>> {
        let inputs = finding::inputs(&self.root, self.entries, self.entry)?;
        inputs
            .iter()
            .map(|path| Fixture::read(path, MAX_CASE_MB))
            .collect()
    }

    /// The verdict stands even where nothing can be saved, so that is only a note.
    pub(crate) fn save(
        &self,
        trial: &Trial,
        extras: Extras<'_>,
        page: impl Fn(&str) -> Result<String>,
    ) -> SavedFiles {
        let mut files = SavedFiles::default();
        if let Err(why) = self.save_into(&mut files, trial, extras, page) {
            remark(format_args!("{why:#}"));
        }
        files
    }

    fn save_into(
        &self,
        files: &mut SavedFiles,
        trial: &Trial,
        extras: Extras<'_>,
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

        let stem = if trial.output.form.is_exam() {
            EXAM_STEM
        } else {
            finding::PLAIN_STEM
        };
        let (names, case) = (
            (1..).map(|number| format!("{stem}-{number}")),
            trial.case_in_its_form(),
        );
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
        files.mended = extras
            .mended
            .map(|(extension, bytes)| beside(&format!("{}.{extension}", finding::MENDED), bytes))
            .transpose()?;
        files.output = extras
            .output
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
                if !self.is_chosen {
                    ignore_list::add(&self.root, &path)?;
                }
            }
            return Ok(name);
        }
        unreachable!("the names never end")
    }
}
