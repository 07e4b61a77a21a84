//! The learner's history: one file, to which lines of JSON are only ever added. docs/practising.md has the format.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use gridkit::cli::locale::io_words;
use gridkit::tr;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    format: u32,
    /// In seconds since 1970.
    pub(crate) time: u64,
    pub(crate) problem: String,
    #[serde(flatten)]
    pub(crate) event: Event,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub(crate) enum Event {
    Start,
    Judge { verdict: String, exam: bool },
}

impl Record {
    pub(crate) fn new(time: u64, problem: &str, event: Event) -> Self {
        Self {
            format: FORMAT,
            time,
            problem: problem.into(),
            event,
        }
    }
}

/// The error is a whole note for the learner.
pub(crate) fn append(problem: &str, event: Event) -> Result<(), String> {
    let now = SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs();
    let path = path()?;
    append_to(&path, &Record::new(now, problem, event)).map_err(|error| {
        tr!("note: this is not kept in your history, {}: {}" "참고: 학습 기록({})을 남기지 못했습니다: {}", path.display(), io_words(&error))
    })
}

pub(crate) fn read() -> Result<Vec<Record>, String> {
    let path = path()?;
    match fs::read(&path) {
        Ok(bytes) => Ok(records_in(&bytes)),
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok(Vec::new())
        }
        Err(error) => Err(
            tr!("cannot read your history, {}: {}" "학습 기록({})을 읽을 수 없습니다: {}", path.display(), io_words(&error)),
        ),
    }
}

fn path() -> Result<PathBuf, String> {
    let chosen = env::var_os("GRIDKIT_DATA_DIR")
        .filter(|it| !it.is_empty())
        .map(PathBuf::from);
    let folder = chosen.or_else(|| Some(directories::BaseDirs::new()?.data_dir().join("gridkit")));
    folder.map(|it| it.join("history.jsonl")).ok_or_else(|| {
        tr!("there is no folder for your history; set GRIDKIT_DATA_DIR" "학습 기록을 둘 폴더가 없습니다. 환경 변수 GRIDKIT_DATA_DIR을 설정하세요")
    })
}

/// With one write, which the system keeps apart from that of another judge.
fn append_to(path: &Path, record: &Record) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = fs::OpenOptions::new()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A line that was cut off must not take this one with it.
    let start = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{start}{}\n", serde_json::to_string(record)?).as_bytes())
}

/// A line that is damaged, or of a later format, is passed over and stays in the file.
fn records_in(bytes: &[u8]) -> Vec<Record> {
    let text = gridkit::cli::decode(bytes);
    let records = text
        .lines()
        .filter_map(|line| serde_json::from_str::<Record>(line).ok());
    records.filter(|record| record.format == FORMAT).collect()
}
