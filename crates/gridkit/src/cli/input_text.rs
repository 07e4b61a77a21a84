//! The text of an input, and where it came from.

use std::borrow::Cow;
use std::fs;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::args::File;
use super::failure::Failure;
use super::locale::io_words;
use crate::lang::either;
use crate::problem::definition::Problem;
use crate::tr;

const MAX_MIB: u64 = 256;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// The text of a file: UTF-8, or UTF-16 by its byte order mark. Other bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub(super) struct InputText {
    pub(super) name: String,
    bytes: Vec<u8>,
}

impl InputText {
    pub(super) fn read<P: Problem>(file: &File) -> Result<Self, Failure> {
        let (name, bytes) = match file.path.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => (
                path.display().to_string(),
                fs::File::open(path).and_then(read_file),
            ),
            None => (tr!("standard input", "표준 입력"), read_stdin::<P>()),
        };
        match bytes {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(error) => Err(tr!(
                "cannot read {name}: {}",
                "{name}: 읽을 수 없습니다: {}",
                io_words(&error)
            )
            .into()),
        }
    }

    pub(super) fn new(name: String, text: String) -> Self {
        Self {
            name,
            bytes: text.into_bytes(),
        }
    }

    pub(super) fn decoded(&self) -> Cow<'_, str> {
        decode(&self.bytes)
    }

    pub(super) fn parse<P: Problem>(&self) -> Result<P::Input, Failure> {
        let text = self.decoded();
        P::parse(&text).map_err(|error| Failure::in_input(&self.name, &text, &error))
    }
}

fn read_file(file: fs::File) -> io::Result<Vec<u8>> {
    let len = file.metadata()?.len();
    within_limit(len)?;
    read_rest(file, Vec::with_capacity(len as usize))
}

fn read_stdin<P: Problem>() -> io::Result<Vec<u8>> {
    // Holds any input of a judge's size.
    const FIRST_READ: usize = 64 << 10;
    const FIRST_LINE: u64 = 256;
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) {
            either("Ctrl-Z and Enter", "Ctrl-Z 다음 Enter")
        } else {
            "Ctrl-D"
        };
        writeln!(
            io::stderr(),
            "{}",
            tr!(
                "Waiting for input. Paste it, then press {keys} on a new line.",
                "입력을 기다립니다. 붙여 넣은 뒤 새 줄에서 {keys} 키를 누르세요."
            )
        )?;
    }
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::with_capacity(FIRST_READ));
    stdin
        .by_ref()
        .take(FIRST_LINE)
        .read_until(b'\n', &mut bytes)?;
    // The rest may be long in coming, and cannot mend a size that is past its limit.
    let is_refused = || P::parse(&decode(&bytes)).is_err_and(|error| error.is_out_of_range());
    let is_whole_line = bytes.ends_with(b"\n");
    if is_whole_line && is_refused() || !is_whole_line && bytes.len() < FIRST_LINE as usize {
        return Ok(bytes);
    }
    read_rest(stdin, bytes)
}

fn read_rest(reader: impl Read, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    reader
        .take(MAX_BYTES + 1 - bytes.len() as u64)
        .read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64)?;
    Ok(bytes)
}

fn within_limit(len: u64) -> io::Result<()> {
    if len > MAX_BYTES {
        return Err(io::Error::other(tr!(
            "it is larger than the limit of {MAX_MIB} MiB",
            "한도인 {MAX_MIB} MiB보다 큽니다"
        )));
    }
    Ok(())
}
