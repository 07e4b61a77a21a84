//! The text of an input, and where it came from.

use std::borrow::Cow;
use std::fs;
use std::io::{self, IsTerminal, Read, Write};

use super::args::File;
use super::{Failure, Problem};

const MAX_MIB: u64 = 256;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// The text of a file: UTF-8, or UTF-16 by its byte order mark. Other bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub(super) struct Source {
    pub(super) name: String,
    bytes: Vec<u8>,
}

impl Source {
    pub(super) fn read(file: &File) -> Result<Self, Failure> {
        let (name, bytes) = match file.path.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => (path.display().to_string(), fs::File::open(path).and_then(read_file)),
            None => ("standard input".to_owned(), read_stdin()),
        };
        match bytes {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(error) => Err(format!("cannot read {name}: {error}").into()),
        }
    }

    pub(super) fn text(&self) -> Cow<'_, str> {
        decode(&self.bytes)
    }

    pub(super) fn parse<P: Problem>(&self) -> Result<P::Input, Failure> {
        let text = self.text();
        P::parse(&text).map_err(|error| Failure::in_input(&self.name, &text, &error))
    }
}

fn read_file(file: fs::File) -> io::Result<Vec<u8>> {
    let len = file.metadata()?.len();
    within_limit(len)?;
    read_bounded(file, len as usize)
}

fn read_stdin() -> io::Result<Vec<u8>> {
    // Holds any input of a judge's size, so that one read is enough.
    const FIRST_READ: usize = 64 << 10;
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        writeln!(io::stderr(), "Waiting for input. Paste it, then press {keys} on a new line.")?;
    }
    read_bounded(io::stdin().lock(), FIRST_READ)
}

fn read_bounded(reader: impl Read, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    within_limit(reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

fn within_limit(len: u64) -> io::Result<()> {
    if len > MAX_BYTES {
        return Err(io::Error::other(format!("it is larger than the limit of {MAX_MIB} MiB")));
    }
    Ok(())
}
