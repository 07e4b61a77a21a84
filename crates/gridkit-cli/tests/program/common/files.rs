//! Files and stand-ins for tools.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub(crate) fn scratch() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub(crate) fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// A shell script that stands in for a tool.
#[cfg(unix)]
pub(crate) fn script(folder: &Path, name: &str, body: &str) -> PathBuf {
    use std::os::unix::fs::PermissionsExt;
    let path = write(folder, name, format!("#!/bin/sh\n{body}"));
    fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    path
}

/// From `fixtures/`.
pub(crate) fn fixture(path: &str) -> String {
    fs::read_to_string(Path::new("../../fixtures").join(path)).unwrap()
}

/// From `tests/solutions/`, where the programs are whose very text the tests rely on.
pub(crate) fn test_solution(path: &str) -> String {
    fs::read_to_string(Path::new("tests/solutions").join(path)).unwrap()
}
