//! Builds of an edited copy, beside the program's own.

use anyhow::Result;
use itertools::Itertools;
use tempfile::TempDir;

use super::built::Program;
use super::compile::{COMPILER_LIMITS, NO_INPUT, compile};
use super::kept;
use crate::catalogue::Function;
use crate::files::write_with_parents;
use crate::language::{BuildContext, Variant};
use crate::run::{Ending, Limits, MB};

pub(crate) struct EditedBuild {
    pub(crate) driver: Variant,
    _folder: TempDir,
}

impl Program {
    /// Builds `text` with its language's driver for edits. If it does not build within so many `seconds`, the
    /// error holds the lines that the compiler names.
    pub(crate) fn build_edited(
        &self,
        function: Option<&Function>,
        text: &str,
        seconds: f64,
    ) -> Result<Result<EditedBuild, Vec<usize>>> {
        let folder = self.new_folder()?;
        let plan = self.file.as_ref().and_then(|file| {
            let context = BuildContext {
                folder: folder.path(),
                tool: &file.tool,
                source: &file.source,
                site: self.site,
                function: file.signature.as_ref().and(function),
                memory_bytes: self.limits.memory_bytes,
                stack_bytes: self.limits.stack_bytes?,
            };
            (file.language.editing?.plan)(&context, self.standard)
        });
        let Some(mut plan) = plan else {
            return Ok(Err(Vec::new()));
        };
        plan.files[0].1 = text.to_owned();
        plan.files.push((NO_INPUT.into(), String::new()));
        for (name, text) in &plan.files {
            write_with_parents(&folder.path().join(name), text)?;
        }
        if let Some(precompiled) = &plan.precompiled {
            plan.build[0].extend(kept::precompiled_flags(precompiled, folder.path())?);
        }
        if !plan.build.is_empty() {
            let limits = Limits {
                stderr_ends: 16 * MB as usize,
                patience_seconds: Some(seconds),
                ..COMPILER_LIMITS
            };
            let run = compile(&plan.build, &plan.build_variables, folder.path(), limits)?;
            if run.ending != Ending::Success {
                return Ok(Err(lines_named(&run.stderr, &plan.files[0].0)));
            }
        }
        Ok(Ok(EditedBuild {
            driver: Variant {
                run: plan.run,
                ..Variant::default()
            },
            _folder: folder,
        }))
    }
}

fn lines_named(said: &str, file: &str) -> Vec<usize> {
    let place = format!("{file}:");
    let errors = said.lines().filter(|it| {
        (!it.contains("note:") || it.contains("in expansion of")) && !it.contains("included from")
    });
    let lines = errors.filter_map(|it| it.split_once(&place)?.1.split(':').next()?.parse().ok());
    lines.unique().collect()
}
