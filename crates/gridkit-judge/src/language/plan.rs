//! The files and the commands that build and run a solution.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::source::Source;
use super::tracing::Tracing;
use crate::catalogue::{Function, Site};
use crate::run::{MB, THIS_PROGRAM};

/// Where a driver writes what the function returned: `integer`, `float` or the name of any other
/// type, and on the next line the value. It writes `missing` if it finds no such function.
pub(crate) const RETURN_FILE: &str = "dev/return";
/// A tracer reads the grids' height and width here, and the most lines that it should follow.
pub(crate) const TRACE_REQUEST_FILE: &str = "dev/trace-request";
/// What a tracer saw, one a line: `LINE` before a line runs, `LINE FUNCTION/NAME JSON` when a line has
/// changed a variable or added to a number, and `end` if it followed the program to its end. It follows every grid, and the other
/// lists and maps that are global or belong to the outermost function. An object is a list of its fields, and a map
/// a list of its entries. Of a grid it shows 4 more rows and columns than were asked for, of a list of numbers
/// enough for every cell, and of anything else 64 parts.
pub(crate) const TRACE_FILE: &str = "dev/trace";
/// The modules that a run imported and the original judge lacks, one a line.
pub(crate) const MISSED_MODULES_FILE: &str = "dev/missed-modules";
/// Solutions that were written for an editor's Run button read the input by this name.
pub(crate) const INPUT_FILE: &str = "input.txt";

/// What a plan is made from.
pub(crate) struct BuildContext<'a> {
    /// Where it is built.
    pub(crate) folder: &'a Path,
    pub(crate) tool: &'a Path,
    pub(crate) source: &'a Source,
    pub(crate) site: Site,
    /// What to call, unless the file is a whole program.
    pub(crate) function: Option<&'a Function>,
    pub(crate) memory_bytes: u64,
    pub(crate) stack_bytes: u64,
}

#[derive(Default)]
pub(crate) struct Plan {
    /// The version of the language, where there is a choice.
    pub(crate) standard: Option<&'static str>,
    /// Names in the context's folder, and their texts. The first is the copy of the source.
    pub(crate) files: Vec<(String, String)>,
    /// These run in the context's folder, in order.
    pub(crate) build: Vec<Vec<OsString>>,
    /// Where the file is compiled as a part of a driver: compiles it alone.
    pub(crate) check_alone: Option<Vec<OsString>>,
    pub(crate) build_variables: Vec<(&'static str, PathBuf)>,
    /// This runs anywhere.
    pub(crate) run: Vec<OsString>,
    /// Where the user's own packages are, since a run has another home folder.
    pub(crate) run_variables: Vec<(&'static str, OsString)>,
    /// Runs many cases for little more than one start. `search/screen.rs` says how.
    pub(crate) batched: Option<Variant>,
    /// To precompile, if the first command of the build can use that.
    pub(crate) precompiled: Option<Precompiled>,
    /// Writes [`TRACE_FILE`] as it runs.
    pub(crate) traced: Option<Variant>,
    /// Reads a number of seconds from [`TRACE_REQUEST_FILE`], and ends after those. Until then, it adds the number of
    /// the learner's line that is running to [`TRACE_FILE`], every few milliseconds.
    pub(crate) sampled: Option<Variant>,
    /// Stops at the first undefined behaviour, and says where that is.
    pub(crate) sanitized: Option<Variant>,
}

/// Another way to build and run the same copy, for speed or to find out why it fails.
#[derive(Clone, Default)]
pub(crate) struct Variant {
    pub(crate) files: Vec<(String, String)>,
    /// The name of a copy of the source that reports to a tracer, and how to write it.
    pub(crate) traced_copy: Option<(String, &'static Tracing)>,
    /// To precompile, if the first command of the build can use that.
    pub(crate) precompiled: Option<Precompiled>,
    pub(crate) build: Vec<Vec<OsString>>,
    pub(crate) run: Vec<OsString>,
    pub(crate) run_variables: &'static [(&'static str, &'static str)],
}

/// What takes most of a build's time, and stays the same when the solution is edited.
#[derive(Clone)]
pub(crate) struct Precompiled {
    /// Writes `output` from the `files`.
    pub(crate) build: Vec<OsString>,
    /// Names and texts. They are kept beside the `output`.
    pub(crate) files: Vec<(String, String)>,
    pub(crate) output: String,
    /// Make the compiler use what is in this folder. It must build without it too.
    pub(crate) flags: fn(&Path) -> Vec<OsString>,
    /// Most solutions share it. Any other is made only when it is wanted a second time.
    pub(crate) is_common: bool,
}

/// What the file lacks.
pub(crate) enum NoPlan {
    Function,
    Main,
}

/// A command line, from paths and strings.
macro_rules! words {
    ($($word:expr),* $(,)?) => {
        vec![$(std::ffi::OsStr::new(&$word).to_owned()),*]
    };
}
pub(super) use words;

impl BuildContext<'_> {
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The source as a file called `name`.
    pub(super) fn copy(&self, name: &str) -> (String, String) {
        (name.to_owned(), self.source.text.clone())
    }

    /// For a runtime that has to be told how much of the system's stack it may use.
    pub(super) fn stack_mb(&self) -> u64 {
        (self.stack_bytes / MB).max(1)
    }
}

/// For a compiled solution, which starts faster than a supervisor does.
pub(super) fn batched_binary(context: &BuildContext<'_>) -> Option<Variant> {
    Some(Variant {
        run: words![*THIS_PROGRAM, "batch", context.path(BINARY)],
        ..Variant::default()
    })
}

/// The name of a compiled solution.
pub(super) const BINARY: &str = if cfg!(windows) {
    "solution.exe"
} else {
    "solution"
};
