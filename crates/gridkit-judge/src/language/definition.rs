//! What a language tells the judge.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridkit::lang::either;
use gridkit::tr;

use super::conduct::Conduct;
use super::editing::Editing;
use super::grammar::Grammar;
use super::plan::{BuildContext, NoPlan, Plan};
use super::source::Source;
use crate::catalogue::Function;
use crate::warning::Warning;

pub(crate) struct Language {
    pub(crate) name: &'static str,
    /// What `--language` calls it, and then what else it takes.
    pub(super) flags: &'static [&'static str],
    pub(crate) extensions: &'static [&'static str],
    pub(crate) grammar: &'static Grammar,
    pub(crate) toolchain: Toolchain,
    pub(crate) allowance: Allowance,
    pub(crate) conduct: Conduct,
    /// A local array takes room there, so a program can need a large stack without any recursion.
    pub(crate) has_arrays_on_the_stack: bool,
    /// A program that prints 42, to see whether the toolchain works.
    pub(crate) probe: &'static str,
    /// How the original judge wants the function declared, or `None` if the file is a whole program.
    pub(crate) signature: fn(&Source, &Function) -> Option<String>,
    /// The ways to build a file. The first that works is used.
    pub(crate) plans: fn(&BuildContext<'_>) -> Result<Vec<Plan>, NoPlan>,
    /// What the original judge would or could stumble on. The text is what the build printed.
    pub(crate) warnings: fn(&BuildContext<'_>, &str) -> Vec<Warning>,
    /// Whether this standard error is the runtime's own report that memory ran out.
    pub(crate) ran_out_of_memory: fn(&str) -> bool,
    pub(crate) traces: Traces,
    /// Lines that print a checkpoint and an n × n `board` to standard error.
    pub(crate) print_board: [&'static str; 2],
    /// For `--fix`.
    pub(crate) editing: Option<&'static Editing>,
    /// Another runtime for the same files, to try when this one is too slow.
    pub(crate) faster: Option<&'static Language>,
}

/// The compiler or the interpreter.
pub(crate) struct Toolchain {
    pub(crate) find: fn() -> Option<PathBuf>,
    pub(crate) version_flag: &'static str,
    /// What the version that prints this line cannot do.
    pub(crate) shortfall: fn(&str) -> Option<String>,
    /// The commands that were looked for.
    pub(super) commands: &'static str,
    pub(super) product: &'static str,
    pub(super) windows: &'static str,
    pub(super) macos: &'static str,
    pub(super) linux: &'static str,
}

/// How its runtime tells of a crash.
pub(crate) struct Traces {
    /// What stands between the name of a file and the number of a line.
    pub(crate) before_line: &'static str,
    pub(crate) innermost_is_last: bool,
    /// A line with any of these in it is about a driver or the runtime.
    pub(crate) not_the_learners: &'static [&'static str],
}

impl Traces {
    pub(super) const USUAL: Self = Self {
        before_line: ":",
        innermost_is_last: false,
        not_the_learners: &[],
    };
}

/// How much more than the problem's limits a language gets: so many times, and so much on top.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Allowance {
    pub(crate) seconds: (f64, f64),
    pub(crate) megabytes: (u64, u64),
}

impl Allowance {
    pub(super) const NONE: Self = Self {
        seconds: (1.0, 0.0),
        megabytes: (1, 0),
    };
    /// The most that any language gets.
    pub(crate) const WIDEST: Self = Self {
        seconds: (3.0, 2.0),
        megabytes: (2, 128),
    };
}

impl Language {
    /// Whether `file` has one of its extensions.
    pub(crate) fn takes(&self, file: &Path) -> bool {
        self.extensions
            .iter()
            .any(|extension| crate::files::has_extension(file, extension))
    }

    pub(crate) fn find_tool(&self) -> Result<PathBuf> {
        let Self {
            name, toolchain, ..
        } = self;
        (toolchain.find)().with_context(|| {
            tr!(
                "{name} needs {} on the PATH: {}",
                "{name} 채점에 필요한 명령({})이 PATH에 없습니다. {}",
                toolchain.commands,
                toolchain.advice()
            )
        })
    }
}

impl Toolchain {
    /// How to get it on this system.
    pub(crate) fn advice(&self) -> String {
        let how = match std::env::consts::OS {
            "windows" => self.windows,
            "macos" => self.macos,
            _ => self.linux,
        };
        tr!(
            "install {}, such as with `{how}`",
            "{} 설치가 필요합니다. 예: `{how}`",
            either(self.product, self.product.trim_start_matches("a "))
        )
    }
}
