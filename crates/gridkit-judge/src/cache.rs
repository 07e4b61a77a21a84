//! Files that took long to make, in the user's cache folder. Any of them may be deleted at any time,
//! and a cache that cannot be read or written only costs that time again.

use std::cmp::Reverse;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;
use std::{env, fs, io};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::files;
use crate::run::MB;

const MOST_BYTES: u64 = 400 * MB;
const MOST_ENTRIES: usize = 300;
const INDEX: &str = "index.json";
const FILES: &str = "files";

static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let chosen = env::var_os("GRIDKIT_CACHE_DIR")
        .filter(|it| !it.is_empty())
        .map(PathBuf::from);
    let usual = || Some(directories::BaseDirs::new()?.cache_dir().join("gridkit"));
    // A folder of our own, since old entries are deleted from it.
    let root = std::path::absolute(chosen.or_else(usual)?.join("gridkit-entries")).ok()?;
    // It holds copies of the learner's files, so a folder that cannot be kept private is not used.
    fs::create_dir_all(&root)
        .and_then(|()| files::make_private(&root))
        .ok()?;
    Some(root)
});

/// An entry's folder is named by a hash of its key, and this says what it really holds.
#[derive(Serialize, Deserialize)]
struct Index {
    key: String,
    note: String,
    note_checksum: u32,
    files: Vec<(PathBuf, Fingerprint)>,
}

/// What shows that a file is still as it was stored. After a power cut, it may be all zeros.
#[derive(Serialize, Deserialize, PartialEq)]
struct Fingerprint {
    checksum: u32,
    len: u64,
    permissions: String,
}

impl Fingerprint {
    fn of(path: &Path) -> io::Result<Self> {
        let mut file = io::BufReader::with_capacity(1 << 16, fs::File::open(path)?);
        let metadata = file.get_ref().metadata()?;
        let mut summed = flate2::CrcWriter::new(io::sink());
        io::copy(&mut file, &mut summed)?;
        let permissions = format!("{:?}", metadata.permissions());
        Ok(Self {
            checksum: summed.crc().sum(),
            len: metadata.len(),
            permissions,
        })
    }
}

pub(crate) fn checksum(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}

pub(crate) struct Entry {
    pub(crate) note: String,
    /// Where its files are.
    pub(crate) folder: PathBuf,
    files: Vec<(PathBuf, Fingerprint)>,
}

impl Entry {
    pub(crate) fn copy_into(&self, folder: &Path) -> io::Result<()> {
        self.files
            .iter()
            .try_for_each(|(name, _)| copy(&self.folder.join(name), &folder.join(name)))
    }
}

/// For a key: it changes when the program does.
pub(crate) fn identity(program: &Path) -> String {
    let facts = fs::metadata(program)
        .ok()
        .map(|it| (it.len(), it.modified().ok()));
    format!("{program:?}{facts:?}")
}

pub(crate) fn is_writable() -> bool {
    ROOT.as_ref()
        .is_some_and(|root| tempfile::tempfile_in(root).is_ok())
}

/// Only if it is whole.
pub(crate) fn find(key: &str) -> Option<Entry> {
    let home = home(ROOT.as_ref()?, key);
    let Index {
        key: own,
        note,
        note_checksum,
        files,
    } = serde_json::from_slice(&fs::read(home.join(INDEX)).ok()?).ok()?;
    let folder = home.join(FILES);
    let is_there = |(name, stored): &(PathBuf, Fingerprint)| {
        Fingerprint::of(&folder.join(name)).is_ok_and(|found| found == *stored)
    };
    let _ = fs::File::options()
        .write(true)
        .open(home.join(INDEX))
        .and_then(|it| it.set_modified(SystemTime::now()));
    (own == key && checksum(&note) == note_checksum && files.iter().all(is_there)).then_some(
        Entry {
            note,
            folder,
            files,
        },
    )
}

/// Keeps a `note`, and copies of the files with these `names` in `folder`.
pub(crate) fn store(key: &str, note: &str, folder: &Path, names: &[PathBuf]) {
    if let Some(root) = ROOT.as_ref() {
        let _ =
            store_in(root, key, note, folder, names).map(|()| trim(root, MOST_BYTES, MOST_ENTRIES));
    }
}

pub(crate) fn store_note(key: &str, note: &str) {
    store(key, note, Path::new(""), &[]);
}

fn home(root: &Path, key: &str) -> PathBuf {
    root.join(format!(
        "{:016x}",
        BuildHasherDefault::<DefaultHasher>::new().hash_one(key)
    ))
}

fn store_in(
    root: &Path,
    key: &str,
    note: &str,
    folder: &Path,
    names: &[PathBuf],
) -> anyhow::Result<()> {
    let new = files::private_folder_in(root)?;
    let mut index = Index {
        key: key.into(),
        note: note.into(),
        note_checksum: checksum(note),
        files: Vec::new(),
    };
    for name in names {
        let stored = new.path().join(FILES).join(name);
        copy(&folder.join(name), &stored)?;
        index.files.push((name.clone(), Fingerprint::of(&stored)?));
    }
    fs::write(new.path().join(INDEX), serde_json::to_vec(&index)?)?;
    // Another judge sees all of it or none.
    let _ = fs::remove_dir_all(home(root, key));
    Ok(fs::rename(new.path(), home(root, key))?)
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::copy(from, to).map(drop)
}

/// Deletes the entries that have gone unused for longest.
fn trim(root: &Path, most_bytes: u64, most_entries: usize) -> io::Result<()> {
    let modified = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
    let homes = fs::read_dir(root)?.flatten().map(|entry| entry.path());
    let homes =
        homes.sorted_by_cached_key(|home| Reverse(modified(&home.join(INDEX)).or(modified(home))));
    let mut total = 0;
    for (newer, home) in homes.enumerate() {
        total += size(&home);
        if total > most_bytes || newer >= most_entries {
            fs::remove_dir_all(home)?;
        }
    }
    Ok(())
}

fn size(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let facts = entries.filter_map(|entry| Some((entry.metadata().ok()?, entry.path())));
    facts
        .map(|(facts, path)| {
            if facts.is_dir() {
                size(&path)
            } else {
                facts.len()
            }
        })
        .sum()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_least_recently_used_go_first() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        for (age, key) in [(3, "old"), (1, "new"), (4, "oldest"), (2, "newer")] {
            store_in(root, key, &"x".repeat(1000), root, &[]).unwrap();
            let index = fs::File::options()
                .write(true)
                .open(home(root, key).join(INDEX))
                .unwrap();
            index
                .set_modified(SystemTime::now() - Duration::from_secs(60 * age))
                .unwrap();
        }
        let kept = || ["new", "newer", "old", "oldest"].map(|key| home(root, key).exists());
        trim(root, MB, 3).unwrap();
        assert_eq!(kept(), [true, true, true, false]);
        trim(root, 2500, 3).unwrap();
        assert_eq!(kept(), [true, true, false, false]);
    }
}
