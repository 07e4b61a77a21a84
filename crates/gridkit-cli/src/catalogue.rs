//! The linked problems, as the judge sees them.

use std::path::PathBuf;

use anyhow::Result;
use gridkit::tr;
use gridkit_judge::catalogue::{self, Catalogue, Entry, Facts, Fixture, korean_title};
use gridkit_judge::reference::Reference;
use gridkit_judge::run::THIS_PROGRAM;
use gridkit_judge::terminal::note;

use crate::history::{self, Event};
use crate::problems::{Linked, PROBLEMS};
use crate::progress::Progress;

pub(crate) struct BuiltIn(Vec<Entry>);

impl BuiltIn {
    pub(crate) fn new() -> Result<Self> {
        let entry = |it: &Linked| {
            Ok(Entry {
                name: it.embedded.name.into(),
                facts: Facts::read(
                    &serde_json::from_str(it.embedded.facts)?,
                    it.embedded.description,
                )?,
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
    PROBLEMS
        .iter()
        .find(|problem| problem.embedded.name == name)
}

pub(crate) fn linked(entry: &Entry) -> &'static Linked {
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
        let files = linked(entry).embedded.files();
        let fixture = |[name, input, answer]: &[String; 3]| Fixture {
            name: name.into(),
            korean_title: korean_title(&files.korean_titles, name).map(Into::into),
            file: tr!("fixture {name}" "테스트 케이스 {name}"),
            input: input.into(),
            answer: Some(answer.into()),
        };
        Ok(files.fixtures.iter().map(fixture).collect())
    }

    fn counterexamples(&self) -> PathBuf {
        "counterexamples".into()
    }

    /// Whatever goes wrong here is only a note.
    fn note_try(&self, entry: &Entry, verdict: &str, exam: bool) -> Option<String> {
        let event = Event::Judge {
            verdict: verdict.into(),
            exam,
        };
        history::append(&entry.name, event)
            .inspect_err(|why| note(why))
            .ok()?;
        Progress::of(&history::read().ok()?, &entry.name).news()
    }
}
