//! The line of the learner's file on which a program crashes, or does what C and C++ leave undefined.

use std::fmt;

use anyhow::Result;
use gridkit::lang::either;
use gridkit::tr;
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

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            file,
            line,
            finding,
            ..
        } = self;
        let finding = finding
            .as_ref()
            .map_or(String::new(), |it| format!(" {it}"));
        f.write_str(&tr!(
            "{file}, line {line}:{finding}",
            "{file}, {line}번 줄:{finding}"
        ))
    }
}

pub(crate) fn find(program: &Program, failure: &Trial) -> Result<Option<Fault>> {
    let Some(file) = &program.file else {
        return Ok(None);
    };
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
        let stderr = program
            .run_variant(variant, &failure.case.input, "", limits)?
            .run
            .stderr;
        if let Some((finding, report)) = first_finding(&stderr) {
            return Ok(at(file, report, Some(finding)));
        }
    }
    Ok(at(file, &failure.output.run.stderr, None).filter(|_| is_crash))
}

fn at(file: &SourceFile, stderr: &str, finding: Option<String>) -> Option<Fault> {
    let line = traces::crash_line(stderr, file)?;
    let text = file.source.text.lines().nth(line - 1)?.trim().to_owned();
    Some(Fault {
        file: file.source.file_name(),
        line,
        text,
        finding,
    })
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
        | "stack-buffer-underflow" => {
            either("an index outside an array", "배열 범위를 벗어난 인덱스")
        }
        "ABRT" if stderr.contains("__n < this->size()") => {
            either("an index outside a vector", "vector 범위를 벗어난 인덱스")
        }
        "ABRT" if stderr.contains("!this->empty()") => either(
            "it takes from an empty container",
            "빈 컨테이너에서 값을 꺼냄",
        ),
        "ABRT" => either(
            "an exception or a failed assertion",
            "예외 또는 assert 실패",
        ),
        "heap-use-after-free" => either(
            "it uses memory that was freed, such as a vector's old place",
            "이미 해제된 메모리를 사용함 (크기가 바뀐 vector의 예전 원소 등)",
        ),
        "stack-overflow" => either(
            "the stack overflows, as in a recursion that never ends",
            "스택 오버플로 (끝나지 않는 재귀 등)",
        ),
        "SEGV" => either("an access outside its memory", "잘못된 메모리 접근"),
        _ => said,
    };
    Some((finding.to_owned(), report))
}
