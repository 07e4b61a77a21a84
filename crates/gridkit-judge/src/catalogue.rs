//! The problems that the judge is handed.

mod facts;
mod names;

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridkit::cli::decode;

use crate::files;
use crate::reference::Reference;
pub(crate) use facts::Site;
pub use facts::{Entry, Exam, Facts, Function, Half};
pub use names::find;
pub(crate) use names::{
    candidates, find_by_whole_name, has_problem_number, named_by_path, named_in,
};

/// A solver may have to be built first, so all but the facts is asked for only when it is needed.
pub trait Catalogue {
    fn entries(&self) -> &[Entry];
    fn reference(&self, entry: &Entry) -> Result<Reference>;
    fn fixtures(&self, entry: &Entry) -> Result<Vec<Fixture>>;
    /// Where failing cases go without `--save-dir`.
    fn counterexamples(&self) -> PathBuf;

    /// Hears of each try at a problem, by the name of its verdict. What it returns is a line of the report.
    fn note_try(&self, _entry: &Entry, _verdict: &str, _is_exam: bool) -> Option<String> {
        None
    }
}

/// A stored case, as it is written.
#[derive(Clone)]
pub struct Fixture {
    pub name: String,
    pub korean_title: Option<String>,
    /// What messages call its input.
    pub file: String,
    pub input: String,
    pub answer: Option<String>,
}

impl Fixture {
    /// From a `.in` of at most `most_mb`, and the `.out` beside it.
    pub fn read(path: &Path, most_mb: u64) -> Result<Self> {
        let text =
            |path: &Path| files::read_at_most(path, most_mb).map(|it| decode(&it).into_owned());
        Ok(Self {
            name: files::stem(path),
            korean_title: None,
            file: path.display().to_string(),
            input: text(path)?,
            answer: text(&path.with_extension("out")).ok(),
        })
    }
}

/// The file among a problem's fixtures that has a line `NAME: TITLE` for each.
pub const KOREAN_TITLES: &str = "titles.ko.txt";

/// From the text of [`KOREAN_TITLES`].
pub fn korean_title<'a>(titles: &'a str, name: &str) -> Option<&'a str> {
    titles
        .lines()
        .find_map(|line| Some(line.strip_prefix(name)?.strip_prefix(':')?.trim()))
}
