//! `cargo xtask judge`: the judge, over the problems of this checkout.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gridkit_judge::catalogue::{Catalogue, Entry, Fixture, KOREAN_TITLES, korean_title};
use gridkit_judge::reference::Reference;
use gridkit_judge::{command, files};

use crate::workspace::{self, Profile, Workspace};

/// What a solver reads.
const MAX_FIXTURE_MB: u64 = 256;

pub(crate) fn run(options: &command::Options) -> Result<ExitCode> {
    command::run(&Workspace::find()?, options)
}

impl Catalogue for Workspace {
    fn entries(&self) -> &[Entry] {
        &self.entries
    }

    fn reference(&self, entry: &Entry) -> Result<Reference> {
        Ok(Reference::at(
            workspace::build_solvers(&[entry], Profile::Release)?.remove(0)?,
        ))
    }

    fn fixtures(&self, entry: &Entry) -> Result<Vec<Fixture>> {
        let folder = self.root.join("fixtures").join(&entry.name);
        let titles = files::read_text(&folder.join(KOREAN_TITLES)).unwrap_or_default();
        let titled = |path: &PathBuf| {
            Ok(Fixture {
                korean_title: korean_title(&titles, &files::stem(path)).map(Into::into),
                ..Fixture::read(path, MAX_FIXTURE_MB)?
            })
        };
        files::with_extension(&folder, "in")?
            .iter()
            .map(titled)
            .collect()
    }

    fn counterexamples(&self) -> PathBuf {
        self.root.join("counterexamples")
    }
}
