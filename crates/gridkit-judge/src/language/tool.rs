//! Finding a compiler or an interpreter that works.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use gridkit::cli::decode;

use crate::run::Environment;

/// Each program called `name` on the PATH, with what it prints for `args`, if that works. Windows
/// and macOS ship stand-ins that only offer an installation, so being there is not enough.
pub(super) fn working<'a>(
    name: impl AsRef<OsStr> + 'a,
    args: &'a [&str],
) -> impl Iterator<Item = (PathBuf, Printed)> + 'a {
    let found = which::which_all(name).into_iter().flatten();
    found.filter_map(|path| printed(&path, args).map(|printed| (path, printed)))
}

/// The first of `names` that tells its version.
pub(super) fn first_working(names: &[&str]) -> Option<PathBuf> {
    names
        .iter()
        .flat_map(|name| working(name, &["--version"]))
        .map(|(path, _)| path)
        .next()
}

/// The path that an interpreter prints as its own for `args`. A version manager's stand-in on the
/// PATH can take longer to start than a case takes to solve.
pub(super) fn own_path(name: impl AsRef<OsStr>, args: &[&str]) -> Option<PathBuf> {
    let paths = working(name, args).map(|(_, printed)| PathBuf::from(printed.stdout.trim()));
    paths.into_iter().find(|path| path.is_file())
}

pub(crate) struct Printed {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn printed(program: impl AsRef<OsStr>, args: &[&str]) -> Option<Printed> {
    let mut command = Command::new(program);
    Environment::of_tool().apply(&mut command);
    let output = command.args(args).stdin(Stdio::null()).output().ok()?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| decode(it).into_owned());
    output
        .status
        .success()
        .then_some(Printed { stdout, stderr })
}
