//! The text of an input, and where it came from.

use std::borrow::Cow;
use std::fs;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::ops::Range;

use super::args::File;
use super::failure::Failure;
use super::locale::io_words;
use crate::lang::either;
use crate::problem::erased::{AnyInput, AnyProblem};
use crate::problem::exam;
use crate::{InputError, tr};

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
    pub(super) fn read(problem: &dyn AnyProblem, file: &File) -> Result<Self, Failure> {
        if file.exam {
            refuse_without_exam_form(problem)?;
        }
        if let Some(sample) = file
            .sample
            .as_ref()
            .filter(|_| file.path.is_none() && !file.exam && io::stdin().is_terminal())
        {
            let note = either(
                "No file is named, so this is the sample. To paste an input, give - as the file.",
                "파일을 적지 않아서 예제로 보여 줍니다. 입력을 붙여 넣으려면 파일 자리에 - 기호를 적으세요.",
            );
            writeln!(io::stderr(), "{note}")?;
            return Ok(Self::new(tr!("the sample" "예제"), sample.into()));
        }
        let (name, bytes) = match file.path.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => (
                path.display().to_string(),
                fs::File::open(path).and_then(read_file),
            ),
            None => (
                tr!("standard input", "표준 입력"),
                read_stdin(problem, file.exam),
            ),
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

    pub(super) fn parse(&self, problem: &dyn AnyProblem) -> Result<Box<dyn AnyInput>, Failure> {
        let text = self.decoded();
        problem.parse(&text).map_err(|error| {
            if problem.outline().has_exam_form && exam_cases(problem, &text).is_ok() {
                return tr!("{} is in the exam's form, with T first; add --exam"
                    "{}: 첫 줄에 T가 있는 시험 형식의 입력입니다. --exam 옵션을 붙이세요", self.name).into();
            }
            Failure::in_input(&self.name, &text, &error)
        })
    }

    /// The one input, or each case of the exam's form. They are read one at a time, since each may be large.
    pub(super) fn each_case(
        &self,
        problem: &dyn AnyProblem,
        is_exam: bool,
        take: &mut dyn FnMut(Box<dyn AnyInput>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if !is_exam {
            return take(self.parse(problem)?);
        }
        let text = self.decoded();
        let places = exam_cases(problem, &text).map_err(|error| match problem.parse(&text) {
            Ok(_) => tr!("{} is one case with no T before it; leave out --exam"
                "{}: 첫 줄에 T가 없는, 케이스 하나짜리 입력입니다. --exam 옵션을 빼세요", self.name)
            .into(),
            Err(_) => Failure::in_input(&self.name, &text, &error),
        })?;
        for case in places.into_iter().map(|place| &text[place]) {
            take(
                problem
                    .parse(case)
                    .map_err(|error| Failure::in_input(&self.name, case, &error))?,
            )?;
        }
        Ok(())
    }
}

pub(super) fn exam_cases(
    problem: &dyn AnyProblem,
    text: &str,
) -> Result<Vec<Range<usize>>, InputError> {
    exam::split(text, &|case| problem.parse(case).map(drop))
}

pub(super) fn refuse_without_exam_form(problem: &dyn AnyProblem) -> Result<(), Failure> {
    match problem.outline().has_exam_form {
        true => Ok(()),
        false => Err(exam::lacked_by(problem.outline().name).into()),
    }
}

fn read_file(file: fs::File) -> io::Result<Vec<u8>> {
    let len = file.metadata()?.len();
    within_limit(len)?;
    read_rest(file, Vec::with_capacity(len as usize))
}

fn read_stdin(problem: &dyn AnyProblem, is_exam: bool) -> io::Result<Vec<u8>> {
    // Holds any input of a judge's size.
    const FIRST_READ: usize = 64 << 10;
    const FIRST_LINE: u64 = 256;
    const MOST_USUAL_T: usize = 50;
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
    let is_refused = || {
        let line = decode(&bytes);
        // A lone small number may be the T of an exam's input, which gets a message of its own.
        let may_be_t = line
            .trim()
            .parse()
            .is_ok_and(|count: usize| count <= MOST_USUAL_T);
        !is_exam
            && !may_be_t
            && problem
                .parse(&line)
                .is_err_and(|error| error.is_out_of_range())
    };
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
