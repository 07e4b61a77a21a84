//! The files in `xtask/template`, with a problem's name put in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridkit_judge::files;

pub(crate) struct Template<'a> {
    folder: PathBuf,
    problem: &'a str,
}

impl<'a> Template<'a> {
    pub(crate) fn new(root: &Path, problem: &'a str) -> Self {
        Self {
            folder: root.join("xtask/template"),
            problem,
        }
    }

    pub(crate) fn text(&self, name: impl AsRef<Path>) -> Result<String> {
        let text = files::read_text(&self.folder.join(name))?.replace("problem-name", self.problem);
        Ok(text.replace("problem_name", &self.problem.replace('-', "_")))
    }

    /// A file, or a folder with all that is in it.
    pub(crate) fn copy(&self, name: &Path, to: &Path) -> Result<()> {
        let from = self.folder.join(name);
        if !from.is_dir() {
            return Ok(fs::write(to, self.text(name)?)?);
        }
        fs::create_dir(to).with_context(|| format!("cannot create {}", to.display()))?;
        fs::read_dir(from)?.try_for_each(|entry| {
            let inner = entry?.file_name();
            self.copy(&name.join(&inner), &to.join(inner))
        })
    }
}
