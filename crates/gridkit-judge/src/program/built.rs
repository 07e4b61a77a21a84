//! A solution that is ready to run on an input.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use super::output::Output;
use super::submission::SourceFile;
use super::{compile, kept, traces};
use crate::cache;
use crate::catalogue::Site;
use crate::files::{self, write_with_parents};
use crate::form::Form;
use crate::language::{INPUT_FILE, LANGUAGES, STDIN_FILE, TRACE_REQUEST_FILE, Variant};
use crate::run::{self, Ending, Environment, Limits};
use crate::warning::Warning;

pub(crate) struct Program {
    /// `None` for a command.
    pub(crate) file: Option<SourceFile>,
    pub(crate) standard: Option<&'static str>,
    pub(crate) limits: Limits,
    /// Where it is to be submitted.
    pub(crate) site: Site,
    pub(crate) form: Form,
    /// From the source and its build.
    pub(crate) warnings: Vec<Warning>,
    /// Whether each run finds its input in [`INPUT_FILE`] too.
    pub(crate) gets_input_file: bool,
    /// The names of files that no run can make where it runs.
    pub(crate) refused_files: Vec<String>,
    pub(crate) batched: Option<Variant>,
    pub(crate) traced: Option<Variant>,
    pub(crate) sampled: Option<Variant>,
    pub(crate) sanitized: Option<Variant>,
    /// The name of the file that was built.
    pub(super) copy: String,
    pub(super) command: Vec<OsString>,
    pub(super) run_variables: Vec<(&'static str, OsString)>,
    /// Holds what was built, and a new folder for each run.
    pub(super) scratch: TempDir,
}

impl Program {
    pub(crate) fn run(&self, input: &str, limits: Limits) -> Result<Output> {
        self.run_variant(
            &Variant {
                run: self.command.clone(),
                ..Variant::default()
            },
            input,
            "",
            limits,
        )
    }

    /// Says whether it builds in time.
    pub(crate) fn prepare(&self, variant: &Variant, seconds: f64) -> Result<bool> {
        let folder = self.scratch.path();
        variant
            .files
            .iter()
            .try_for_each(|(name, text)| write_with_parents(&folder.join(name), text))?;
        if let Some((name, tracing)) = &variant.traced_copy {
            let Some(syntax) = self.file.as_ref().and_then(|it| it.source.syntax()) else {
                return Ok(false);
            };
            write_with_parents(&folder.join(name), &tracing.copy_of(syntax))?;
        }
        let mut build = variant.build.clone();
        if let Some(precompiled) = &variant.precompiled {
            build[0].extend(kept::precompiled_flags(precompiled, folder)?);
        }
        let limits = Limits {
            patience_seconds: Some(seconds),
            ..compile::COMPILER_LIMITS
        };
        Ok(build.is_empty()
            || compile::compile(&build, &[], folder, limits)?.ending == Ending::Success)
    }

    /// Like [`prepare`](Self::prepare), for a variant whose build does not read the solution.
    pub(crate) fn prepare_driver(&self, variant: &Variant) -> Result<bool> {
        let prepare = || self.prepare(variant, compile::COMPILER_LIMITS.seconds);
        if variant.build.is_empty() {
            return prepare();
        }
        let tools = variant
            .build
            .iter()
            .map(|command| cache::identity(command[0].as_ref()));
        let key = format!(
            "{:?}{:?}{}",
            variant.files,
            variant.build,
            tools.collect::<String>()
        );
        let build = || Ok(prepare()?.then(String::new));
        Ok(kept::built_once(&key, self.scratch.path(), build)?.is_some())
    }

    /// Beside those in which it runs.
    pub(crate) fn new_folder(&self) -> Result<TempDir> {
        files::private_folder_in(self.scratch.path())
    }

    /// On the `input` of a case.
    pub(crate) fn run_variant(
        &self,
        variant: &Variant,
        input: &str,
        trace_request: &str,
        limits: Limits,
    ) -> Result<Output> {
        self.run_in(self.form, variant, input, trace_request, limits)
    }

    /// A driver reads a `request` of ours, in which each case already has the program's form.
    pub(crate) fn run_driver(
        &self,
        driver: &Variant,
        request: &str,
        limits: Limits,
    ) -> Result<Output> {
        self.run_in(Form::Plain, driver, request, "", limits)
    }

    fn run_in(
        &self,
        form: Form,
        variant: &Variant,
        input: &str,
        trace_request: &str,
        limits: Limits,
    ) -> Result<Output> {
        let input = &form.input(input);
        let folder = self.new_folder()?;
        let stdin = folder.path().join(STDIN_FILE);
        write_with_parents(&stdin, input)?;
        if self.gets_input_file {
            write_with_parents(&folder.path().join(INPUT_FILE), input)?;
        }
        // Permissions would stop neither an administrator nor anyone on Windows. A folder in its place does.
        for name in &self.refused_files {
            fs::create_dir(folder.path().join(name))?;
        }
        if !trace_request.is_empty() {
            write_with_parents(&folder.path().join(TRACE_REQUEST_FILE), trace_request)?;
        }
        let (environment, runs_in) = match self.file {
            Some(_) => (Environment::of_solution(folder.path()), folder.path()),
            // A command's paths are relative to where it was typed.
            None => (Environment::of_command(), Path::new(".")),
        };
        let environment = self
            .run_variables
            .iter()
            .fold(environment, |all, (name, value)| all.with(name, value));
        let environment = variant
            .run_variables
            .iter()
            .fold(environment, |all, (name, value)| all.with(name, value));
        let mut run = run::limited(&variant.run, &environment, runs_in, &stdin, limits)?;
        if let Some(file) = &self.file {
            run.stderr =
                traces::in_learners_terms(&run.stderr, file, self.scratch.path(), &self.copy);
        }
        let mut output = Output::collect(run, folder.path(), self.signature().is_some(), form);
        output
            .new_files
            .retain(|name| !self.refused_files.contains(name));
        Ok(output)
    }

    /// How the function that is called should be declared, unless this is a whole program.
    pub(crate) fn signature(&self) -> Option<&str> {
        self.file.as_ref()?.signature.as_deref()
    }

    /// The line and the contents of each string in the source that is `wanted`.
    pub(crate) fn strings(&self, wanted: impl Fn(&str) -> bool) -> Vec<(usize, &str)> {
        self.file
            .as_ref()
            .map_or_else(Vec::new, |file| file.source.strings(wanted))
    }

    /// A driver has always read it, and opening it anew by its name leaves no trace.
    pub(crate) fn ignored_stdin(&self, output: &Output) -> bool {
        !output.run.has_read_stdin
            && self.signature().is_none()
            && self.strings(|it| it.ends_with(STDIN_FILE)).is_empty()
    }

    /// Whether `stderr` is its runtime's own report that memory ran out.
    pub(crate) fn ran_out_of_memory(&self, stderr: &str) -> bool {
        match &self.file {
            Some(file) => (file.language.ran_out_of_memory)(stderr),
            None => LANGUAGES
                .iter()
                .any(|language| (language.ran_out_of_memory)(stderr)),
        }
    }
}
