//! From what the learner hands in to a command that can be run.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::languages::{Allowance, Language, WIDEST};
use super::plans::{ANSWER_MARK, Site};
use crate::cases;
use crate::run::supervisor::STDERR_BYTES;
use crate::run::{self, Ending, Limits, MB, Run, parse_seconds};
use crate::workspace::{Function, Problem};

const MAX_SOURCE_MB: u64 = 4;
const OUTPUT_MB: u64 = 16;
const COMPILER_LIMITS: Limits = Limits {
    seconds: 120.0,
    memory_bytes: 4096 * MB,
    stdout_bytes: 16 * MB,
    patience_seconds: None,
};

#[derive(clap::Args)]
pub(super) struct Overrides {
    /// Processor time for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<f64>,
    /// Memory for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Standard output for each case [default: 16, or 256 for a function]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=1024))]
    output_limit: Option<u32>,
}

pub(super) enum Submission {
    File { language: &'static Language, tool: String, source: String },
    Command(Vec<OsString>),
}

pub(super) struct Program {
    pub(super) command: Vec<OsString>,
    kind: Kind,
}

#[derive(PartialEq)]
enum Kind {
    Command,
    Built,
    Function,
}

impl Submission {
    pub(super) fn file(path: &Path) -> Result<Self> {
        let language = Language::of(path)?;
        let is_small = |it: fs::Metadata| it.is_file() && it.len() <= MAX_SOURCE_MB * MB;
        ensure!(
            fs::metadata(path).map_or(true, is_small),
            "{} is not a file of at most {MAX_SOURCE_MB} MB",
            path.display()
        );
        let source = cases::read_text(path)?;
        Ok(Self::File { language, tool: language.find_tool()?, source })
    }

    pub(super) fn language(&self) -> &'static str {
        match self {
            Self::File { language, .. } => language.name,
            Self::Command(_) => "command",
        }
    }

    /// What a driver calls, unless this is a whole program.
    fn function<'a>(&self, problem: &'a Problem) -> Option<&'a Function> {
        let has_driver = matches!(self, Self::File { language, .. } if language.has_driver);
        problem.function.as_ref().filter(|_| has_driver)
    }

    pub(super) fn limits(&self, problem: &Problem, overrides: &Overrides) -> Limits {
        let Allowance { times, extra_seconds, extra_mb } = match self {
            Self::File { language, .. } => language.allowance,
            Self::Command(_) => WIDEST,
        };
        // A function's prints are all debug prints.
        let output = if self.function(problem).is_some() { STDERR_BYTES } else { OUTPUT_MB * MB };
        Limits {
            seconds: overrides
                .time_limit
                .unwrap_or(problem.time_limit_seconds * times + extra_seconds),
            memory_bytes: overrides
                .memory_limit
                .map_or(problem.memory_limit_mb + extra_mb, u64::from)
                * MB,
            stdout_bytes: overrides.output_limit.map_or(output, |mb| u64::from(mb) * MB),
            patience_seconds: None,
        }
    }

    /// Builds in `scratch`. The inner error is what the compiler said.
    pub(super) fn build(
        &self,
        problem: &Problem,
        limits: Limits,
        scratch: &Path,
    ) -> Result<Result<Program, String>> {
        let (language, tool, source) = match self {
            Self::Command(command) => {
                return Ok(Ok(Program { command: command.clone(), kind: Kind::Command }));
            }
            Self::File { language, tool, source } => (language, tool, source),
        };
        let function = self.function(problem);
        let site =
            Site { folder: scratch, tool, source, function, memory_mb: limits.memory_bytes / MB };
        let plan = match (language.plan)(&site) {
            Ok(plan) => plan,
            Err(why) => return Ok(Err(why)),
        };
        let no_input = scratch.join("no-input");
        fs::write(&no_input, "")?;
        plan.files.iter().try_for_each(|(name, text)| fs::write(scratch.join(name), text))?;

        let Run { ending, stdout, stderr, .. } =
            run::limited(&plan.compile, scratch, &no_input, COMPILER_LIMITS)?;
        let kind = if function.is_some() { Kind::Function } else { Kind::Built };
        Ok(match ending {
            Ending::Success => Ok(Program { command: plan.run, kind }),
            Ending::Failure(_) => Err(stdout + &stderr),
            stopped => Err(format!("{stderr}\nThe compiler {stopped}.")),
        })
    }
}

impl Program {
    /// Where it runs. A command's paths are relative to where it was typed.
    pub(super) fn folder<'a>(&self, desk: &'a Path) -> &'a Path {
        if self.kind == Kind::Command { Path::new(".") } else { desk }
    }

    /// For a function: leaves its return value as the output, and moves its prints to standard error.
    pub(super) fn keep_only_the_answer(&self, run: &mut Run) {
        const SHOWN: usize = 4096;
        if self.kind == Kind::Function {
            let (before, marked) = run.stdout.rsplit_once(ANSWER_MARK).unwrap_or((&run.stdout, ""));
            let (answer, after) = marked.split_once('\n').unwrap_or((marked, ""));
            let prints = before.to_owned() + after;
            run.stderr.insert_str(
                0,
                &prints[prints.ceil_char_boundary(prints.len().saturating_sub(SHOWN))..],
            );
            run.stdout = answer.to_owned();
        }
    }
}
