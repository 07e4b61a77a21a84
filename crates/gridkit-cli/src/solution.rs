//! `solution`: a model, under a comment with its idea.

use anyhow::{Context, Result};
use gridkit::tr;
use gridkit_judge::catalogue::Entry;
use gridkit_judge::terminal::say;

use crate::catalogue::linked;
use crate::exam_language::Wanted;

pub(crate) fn print(entry: &Entry, wanted: &Wanted) -> Result<()> {
    wanted.refuse_unsuited(entry)?;
    let (files, extension) = (linked(entry).embedded.files(), wanted.language.extension());
    let model = files.models.get(extension).with_context(|| {
        tr!("{} has no model in {:?} yet" "{} 문제에는 아직 {:?} 모범 풀이가 없습니다", entry.name, wanted.language)
    })?;
    let comment = format!("{}\n\n{}", entry.facts.full_title(), files.readme().idea());
    Ok(say(wanted.written(&comment, model).trim_end())?)
}
