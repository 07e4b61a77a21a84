//! Reading and writing files, and folders of `<case>.in` and `<case>.out`.

use std::ffi::OsStr;
use std::io::Write;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use gridkit::cli::decode;
use gridkit::tr;
use tempfile::TempDir;

/// The files in `folder` that have `extension`, by name.
pub fn with_extension(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = list(folder)?;
    paths.retain(|path| path.extension() == Some(OsStr::new(extension)));
    Ok(paths)
}

/// In either case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|its| its.eq_ignore_ascii_case(extension))
}

/// By name. A folder that is not there is empty.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed =
        fs::read_dir(folder).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<PathBuf> = match listed {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listed => listed.with_context(|| cannot_read(folder))?,
    };
    paths.sort();
    Ok(paths)
}

pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| cannot_read(path))?;
    Ok(decode(&bytes).into_owned())
}

/// Refuses a pipe or a device before opening it, since that could wait for ever.
pub(crate) fn read_at_most(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).with_context(|| cannot_read(path))?;
    ensure!(
        metadata.is_file() && metadata.len() <= most_mb << 20,
        tr!(
            "{} is not a file of at most {most_mb} MB",
            "{}: 일반 파일이 아니거나 {most_mb} MB보다 큽니다",
            path.display()
        )
    );
    fs::read(path).with_context(|| cannot_read(path))
}

pub(crate) fn cannot_read(path: &Path) -> String {
    tr!("cannot read {}", "{}: 읽을 수 없습니다", path.display())
}

/// An error names the path, since a full disk is otherwise hard to find.
pub(crate) fn write_with_parents(path: &Path, text: &str) -> Result<()> {
    let written = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, text));
    written.with_context(|| cannot_write(path))
}

/// A temporary folder in `parent` that only its owner can enter.
pub(crate) fn private_folder_in(parent: &Path) -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(PermissionsExt::from_mode(0o700));
    builder
        .prefix("gridkit-judge-")
        .tempdir_in(parent)
        .with_context(|| cannot_write(parent))
}

/// Lets only its owner into a folder. On Windows, a user's cache folder is already so.
pub(crate) fn make_private(folder: &Path) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(folder, PermissionsExt::from_mode(0o700))?;
    fs::metadata(folder).map(drop)
}

fn cannot_write(path: &Path) -> String {
    tr!("cannot write {}" "{}: 쓸 수 없습니다", path.display())
}

/// Writes the whole file or none of it. Returns false if there is one already.
pub(crate) fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    // Created as any other file is: a temporary file would be for its owner's eyes only.
    let mut file =
        tempfile::Builder::new().make_in(path.with_file_name(""), |it| fs::File::create_new(it))?;
    file.write_all(bytes)?;
    match file.persist_noclobber(path) {
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        persisted => Ok(persisted.map(|_| true)?),
    }
}

/// The names of all files under `folder`, from there.
pub fn all_under(folder: &Path) -> Vec<PathBuf> {
    let entries = ignore::WalkBuilder::new(folder)
        .standard_filters(false)
        .build()
        .flatten();
    let files = entries.filter(|it| it.file_type().is_some_and(|it| it.is_file()));
    files
        .filter_map(|it| Some(it.path().strip_prefix(folder).ok()?.to_owned()))
        .collect()
}
