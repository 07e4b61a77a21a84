//! A program that may be run in edited form.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use anyhow::Result;

use super::encoding::Saved;
use super::switches;
use super::trials::Trials;
use crate::catalogue::Function;
use crate::edits::Edit;
use crate::language::{Editing, Risk, Syntax};
use crate::program::{Program, SourceFile};

pub(crate) struct Subject<'a> {
    pub(crate) program: &'a Program,
    pub(crate) file: &'a SourceFile,
    pub(crate) editing: &'static Editing,
    pub(crate) function: Option<&'a Function>,
    pub(crate) saved: Saved<'a>,
    pub(crate) syntax: Syntax,
    unedited: OnceLock<Option<Arc<Trials>>>,
}

/// Why no edit is tried.
#[derive(Clone)]
pub(crate) enum Obstacle {
    Language,
    TooLarge,
    Risk(Risk),
    Verdict,
    /// Without a generator there are no fresh cases.
    NoGenerator,
    /// Only cases in a row fail, and no variable is known to be the cause.
    InARow,
}

impl<'a> Subject<'a> {
    pub(crate) fn of(
        program: &'a Program,
        function: Option<&'a Function>,
    ) -> Result<Self, Obstacle> {
        let file = program.file.as_ref().ok_or(Obstacle::Language)?;
        let editing = file.language.editing.ok_or(Obstacle::Language)?;
        if let Some(risk) = (file.language.conduct.risks)(&file.source)
            .into_iter()
            .next()
        {
            return Err(Obstacle::Risk(risk));
        }
        let saved = Saved::read(&file.source.bytes);
        let syntax = Syntax::of(file.language.grammar, &saved.text).ok_or(Obstacle::TooLarge)?;
        Ok(Self {
            program,
            file,
            editing,
            function,
            saved,
            syntax,
            unedited: OnceLock::new(),
        })
    }

    /// Whether a build can hold `edit` among others.
    pub(crate) fn can_share(&self, syntax: &Syntax, edit: &Edit) -> bool {
        self.editing
            .switches
            .as_ref()
            .is_none_or(|it| switches::can_switch(syntax, it, edit))
    }

    /// `None` if it does not build by the `deadline`. With no `edits`, its runs can note their lines.
    pub(crate) fn build(
        &self,
        syntax: &Syntax,
        edits: &[Edit],
        deadline: Instant,
    ) -> Result<Option<Arc<Trials>>> {
        let is_own = edits.is_empty() && syntax.text == self.syntax.text;
        if let Some(built) = self.unedited.get().filter(|_| is_own) {
            return Ok(built.clone());
        }
        let compile = |text: &str, seconds| self.program.build_edited(self.function, text, seconds);
        let built = Trials::build(self.editing, compile, syntax, edits, deadline)?.map(Arc::new);
        // One that only ran out of time may be given more.
        Ok(
            if is_own && (built.is_some() || Instant::now() < deadline) {
                self.unedited.get_or_init(|| built).clone()
            } else {
                built
            },
        )
    }
}
