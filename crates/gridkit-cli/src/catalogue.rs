//! The linked problems, as the judge sees them.

use std::path::PathBuf;

use anyhow::Result;
use gridkit_judge::catalogue::{self, Catalogue, Entry, Facts, Fixture};
use gridkit_judge::reference::Reference;
use gridkit_judge::run::THIS_PROGRAM;

use crate::problems::{Linked, PROBLEMS};

pub(crate) struct BuiltIn(Vec<Entry>);

impl BuiltIn {
    pub(crate) fn new() -> Result<Self> {
        let entry = |it: &Linked| {
            Ok(Entry {
                name: it.files.name.into(),
                facts: Facts::read(&serde_json::from_str(it.files.facts)?, it.files.description)?,
            })
        };
        PROBLEMS.iter().map(entry).collect::<Result<_>>().map(Self)
    }
}

/// The problem whose name, number or title is `typed`.
pub(crate) fn find(typed: &str) -> Result<&'static Linked> {
    match by_name(typed) {
        Some(problem) => Ok(problem),
        None => Ok(linked(catalogue::find(&BuiltIn::new()?.0, typed)?)),
    }
}

fn by_name(name: &str) -> Option<&'static Linked> {
    PROBLEMS.iter().find(|problem| problem.files.name == name)
}

fn linked(entry: &Entry) -> &'static Linked {
    by_name(&entry.name).expect("each entry is made from a linked problem")
}

impl Catalogue for BuiltIn {
    fn entries(&self) -> &[Entry] {
        &self.0
    }

    fn reference(&self, entry: &Entry) -> Result<Reference> {
        Ok(Reference {
            words: vec![
                THIS_PROGRAM.clone().into(),
                "solver".into(),
                entry.name.clone().into(),
            ],
        })
    }

    fn fixtures(&self, entry: &Entry) -> Result<Vec<Fixture>> {
        let fixture = |&[name, input, answer]: &[&str; 3]| Fixture {
            name: name.into(),
            file: format!("fixture {name}"),
            input: input.into(),
            answer: Some(answer.into()),
        };
        Ok(linked(entry).files.fixtures.iter().map(fixture).collect())
    }

    fn counterexamples(&self) -> PathBuf {
        "counterexamples".into()
    }
}
