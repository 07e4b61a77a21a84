//! `cargo xtask judge`: the judge, over the problems of this checkout.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gridkit_judge::catalogue::{Catalogue, Entry, Fixture};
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
        let inputs = files::with_extension(&self.root.join("fixtures").join(&entry.name), "in")?;
        inputs
            .iter()
            .map(|path| Fixture::read(path, MAX_FIXTURE_MB))
            .collect()
    }

    fn counterexamples(&self) -> PathBuf {
        self.root.join("counterexamples")
    }
}
