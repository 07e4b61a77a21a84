//! The table of languages.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use gridkit::cli::decode;
use itertools::Itertools;

use super::plans::{self, Plan, Site};

pub(super) struct Language {
    pub(super) name: &'static str,
    extensions: &'static [&'static str],
    /// The first of these that works is used.
    tools: &'static [&'static str],
    /// Makes an interpreter print its own path. A version manager's stand-in on the PATH can take
    /// longer to start than a case takes to solve.
    locate: Option<[&'static str; 2]>,
    install: &'static str,
    pub(super) allowance: Allowance,
    /// Whether it can wrap a function. If not, a file is a whole program on any problem.
    pub(super) has_driver: bool,
    /// Its error is a compile error.
    pub(super) plan: fn(&Site<'_>) -> Result<Plan, String>,
}

/// How much more than the problem's limits a language gets.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) times: f64,
    pub(super) extra_seconds: f64,
    pub(super) extra_mb: u64,
}

const NONE: Allowance = Allowance { times: 1.0, extra_seconds: 0.0, extra_mb: 0 };
pub(super) const WIDEST: Allowance = Allowance { times: 3.0, extra_seconds: 2.0, extra_mb: 256 };

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang"],
        locate: None,
        install: "GCC or Clang (on Windows, MinGW-w64)",
        allowance: NONE,
        has_driver: false,
        plan: |site| Ok(site.native("solution.c", &["-O2", "-std=gnu11", "-DONLINE_JUDGE", "-lm"])),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++"],
        locate: None,
        install: "GCC or Clang (on Windows, MinGW-w64)",
        allowance: NONE,
        has_driver: true,
        plan: plans::cpp,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "py"],
        locate: Some(["-c", "import sys; print(sys.executable)"]),
        install: "Python 3",
        allowance: WIDEST,
        has_driver: true,
        plan: plans::python,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        locate: None,
        install: "a JDK, version 11 or later",
        allowance: Allowance { times: 2.0, extra_seconds: 1.0, ..WIDEST },
        has_driver: true,
        plan: plans::java,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node"],
        locate: Some(["-p", "process.execPath"]),
        install: "Node.js",
        allowance: WIDEST,
        has_driver: true,
        plan: plans::javascript,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        locate: None,
        install: "Rust",
        allowance: NONE,
        has_driver: false,
        plan: |site| Ok(site.native("solution.rs", &["-O", "--edition=2021"])),
    },
];

impl Language {
    pub(super) fn of(file: &Path) -> Result<&'static Self> {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().find(|it| it.extensions.contains(&&*extension)).with_context(|| {
            let known = LANGUAGES.iter().flat_map(|language| language.extensions).join(", .");
            format!(
                "{} does not end in .{known}; run any other language with `-- COMMAND`",
                file.display()
            )
        })
    }

    /// Runs each tool, since Windows and macOS ship stand-ins that only offer an installation.
    pub(super) fn find_tool(&self) -> Result<String> {
        let working = |&tool: &&str| {
            let args = self.locate.as_ref().map_or(&["--version"][..], |args| args);
            let output = Command::new(tool).args(args).env("PYTHONUTF8", "1").output().ok()?;
            let printed = decode(&output.stdout);
            let path = if self.locate.is_some() { printed.trim() } else { tool };
            output.status.success().then(|| path.to_owned())
        };
        self.tools.iter().find_map(working).with_context(|| {
            let Self { name, install, tools, .. } = self;
            format!("{name} needs `{}` on the PATH: install {install}", tools.join("` or `"))
        })
    }
}
