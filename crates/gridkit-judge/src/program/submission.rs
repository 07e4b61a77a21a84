//! What the learner hands in, and the limits that apply to it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::catalogue::Facts;
use crate::files;
use crate::language::{Allowance, Language, Source};
use crate::run::supervisor::STDERR_BYTES;
use crate::run::{Limits, MB};
use crate::settings::Settings;

const MAX_SOURCE_MB: u64 = 4;
const OUTPUT_MB: u64 = 16;

pub(crate) enum Submission {
    File(SourceFile),
    Command(Vec<OsString>),
}

#[derive(Clone)]
pub(crate) struct SourceFile {
    pub(crate) language: &'static Language,
    pub(crate) tool: PathBuf,
    pub(crate) source: Source,
    /// How the function that is called should be declared, unless the file is a whole program.
    pub(crate) signature: Option<String>,
}

impl SourceFile {
    pub(crate) fn read(path: &Path, language: &Language) -> Result<Source> {
        let bytes = files::read_at_most(path, MAX_SOURCE_MB)?;
        Ok(Source::new(path.to_owned(), &bytes, language.grammar))
    }

    pub(crate) fn new(source: Source, language: &'static Language, facts: &Facts) -> Result<Self> {
        let signature = facts
            .function
            .as_ref()
            .and_then(|it| (language.signature)(&source, it));
        Ok(Self {
            language,
            tool: language.find_tool()?,
            source,
            signature,
        })
    }
}

impl Submission {
    pub(crate) fn file(&self) -> Option<&SourceFile> {
        match self {
            Self::File(file) => Some(file),
            Self::Command(_) => None,
        }
    }

    pub(crate) fn limits(&self, facts: &Facts, settings: &Settings) -> Limits {
        let Allowance { seconds, megabytes } = self
            .file()
            .map_or(Allowance::WIDEST, |file| file.language.allowance);
        let allowed_mb = facts.memory_limit_mb * megabytes.0 + megabytes.1;
        let memory_mb = settings.memory_limit.map_or(allowed_mb, u64::from);
        // A function's prints are all debug prints.
        let is_function = self.file().is_some_and(|file| file.signature.is_some());
        let output = if is_function {
            STDERR_BYTES
        } else {
            OUTPUT_MB * MB
        };
        // So that 0.3 × 3 + 2 prints as 2.9.
        let usual = ((facts.time_limit_seconds * seconds.0 + seconds.1) * 1e3).round() / 1e3;
        let strict = facts.strict_seconds(self.file().map(|file| file.language.name));
        let seconds = (settings.time_limit).unwrap_or(usual.max(strict.unwrap_or(0.0)));
        Limits {
            memory_bytes: memory_mb * MB,
            stack_bytes: Some(memory_mb.min(facts.memory_limit_mb) * MB),
            stdout_bytes: settings
                .output_limit
                .map_or(output, |mb| u64::from(mb) * MB),
            ..Limits::generous(seconds)
        }
    }
}
