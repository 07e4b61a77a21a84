//! Changes to files, none of which is written before all are known.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridkit_judge::files;

#[derive(Default)]
pub(super) struct Edits(BTreeMap<PathBuf, String>);

impl Edits {
    pub(super) fn create(&mut self, path: PathBuf, text: String) -> Result<()> {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already",
            path.display()
        );
        self.0.insert(path, text);
        Ok(())
    }

    pub(super) fn append(&mut self, path: &Path, more: &str) -> Result<()> {
        self.text(path).map(|text| text.push_str(more))
    }

    /// Puts `more` before the first `anchor`.
    pub(super) fn insert_before(&mut self, path: &Path, anchor: &str, more: &str) -> Result<()> {
        self.insert(path, anchor, more, |text| text.find(anchor))
    }

    /// Adds `item` to the list that starts after `opening` and ends at `closing`.
    pub(super) fn add_to_list(
        &mut self,
        path: &Path,
        [opening, closing]: [&str; 2],
        item: &str,
    ) -> Result<()> {
        let end = |text: &str| {
            let start = text.find(opening)? + opening.len();
            Some(
                text[..start + text[start..].find(closing)?]
                    .trim_end()
                    .len(),
            )
        };
        let text = self.text(path)?;
        let more = match end(text).map(|end| &text[..end]) {
            Some(before) if before.ends_with(opening) => item.to_owned(),
            Some(before) if before.ends_with(',') => format!("\n    {item},"),
            _ => format!(", {item}"),
        };
        self.insert(path, opening, &more, end)
    }

    /// The paths that were written.
    pub(super) fn write(self) -> Result<Vec<PathBuf>> {
        let write = |(path, text): (PathBuf, String)| {
            fs::write(&path, text)
                .with_context(|| format!("cannot write {}", path.display()))
                .map(|()| path)
        };
        self.0.into_iter().map(write).collect()
    }

    fn insert(
        &mut self,
        path: &Path,
        anchor: &str,
        more: &str,
        place: impl Fn(&str) -> Option<usize>,
    ) -> Result<()> {
        let text = self.text(path)?;
        let at = place(text).with_context(|| {
            format!(
                "{} has no `{}`, so nothing was changed",
                path.display(),
                anchor.trim()
            )
        })?;
        text.insert_str(at, more);
        Ok(())
    }

    fn text(&mut self, path: &Path) -> Result<&mut String> {
        if !self.0.contains_key(path) {
            self.0
                .insert(path.into(), files::read_text(path)?.replace("\r\n", "\n"));
        }
        Ok(self.0.get_mut(path).expect("it was just read"))
    }
}
