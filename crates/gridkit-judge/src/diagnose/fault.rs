//! The line of the learner's file on which a program crashes, or does what C and C++ leave undefined.

use anyhow::Result;
use serde::Serialize;

use crate::program::{Program, SourceFile, traces};
use crate::run::{Limits, MB};
use crate::trial::{Trial, Verdict};

const BUILD_SECONDS: f64 = 30.0;
/// With more, the address sanitizer may find no room for its own memory.
const MOST_STACK_BYTES: u64 = 256 * MB;

#[derive(Serialize)]
pub(crate) struct Fault {
    #[serde(skip)]
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) text: String,
    /// What a sanitizer says.
    pub(crate) finding: Option<String>,
}

pub(crate) fn find(program: &Program, failure: &Trial) -> Result<Option<Fault>> {
    let Some(file) = &program.file else { return Ok(None) };
    let is_crash = failure.verdict == Verdict::RuntimeError;
    if let Some(variant) = &program.sanitized
        && (is_crash || failure.verdict == Verdict::WrongAnswer)
        && program.prepare(variant, BUILD_SECONDS)?
    {
        let stack_bytes = program.limits.stack_bytes.min(Some(MOST_STACK_BYTES));
        let limits = Limits {
            stack_bytes,
            stderr_ends: MB as usize,
            ..Limits::generous(3.0 * program.limits.seconds)
        };
        let stderr = program.run_variant(variant, &failure.case.input, "", limits)?.run.stderr;
        if let Some((finding, report)) = first_finding(&stderr) {
            return Ok(at(file, report, Some(finding)));
        }
    }
    Ok(at(file, &failure.output.run.stderr, None).filter(|_| is_crash))
}

fn at(file: &SourceFile, stderr: &str, finding: Option<String>) -> Option<Fault> {
    let line = traces::crash_line(stderr, file)?;
    let text = file.source.text.lines().nth(line - 1)?.trim().to_owned();
    Some(Fault { file: file.source.file_name(), line, text, finding })
}

/// And the report from its first line on.
fn first_finding(stderr: &str) -> Option<(String, &str)> {
    let (at, marker) = [": runtime error: ", "ERROR: AddressSanitizer: "]
        .iter()
        .find_map(|it| Some((stderr.find(it)?, it)))?;
    let (report, said) = (
        &stderr[stderr[..at].rfind('\n').unwrap_or(0)..],
        stderr[at + marker.len()..].lines().next()?,
    );
    let finding = match said.split(' ').next()? {
        "heap-buffer-overflow"
        | "stack-buffer-overflow"
        | "global-buffer-overflow"
        | "stack-buffer-underflow" => "an index outside an array",
        "ABRT" if stderr.contains("__n < this->size()") => "an index outside a vector",
        "ABRT" if stderr.contains("!this->empty()") => "it takes from an empty container",
        "ABRT" => "an exception or a failed assertion",
        "heap-use-after-free" => "it uses memory that was freed, such as a vector's old place",
        "stack-overflow" => "the stack overflows, as in a recursion that never ends",
        "SEGV" => "an access outside its memory",
        _ => said,
    };
    Some((finding.to_owned(), report))
}
