//! How a command fails, and how that is shown.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};

use crate::InputError;
use crate::lang::either;
use crate::problem::erased::Outline;
use crate::problem::replay::explain::NotShown;
use crate::scan::blank::is_line_break;
use crate::tr;

const ALARM: Style = AnsiColor::Red.on_default().bold();

#[derive(Debug)]
pub(crate) enum Failure {
    /// Ready for a terminal.
    Refused(String),
    Output(io::Error),
}

/// `text` with its control characters spelled out, apart from line feeds and tabs, so that it
/// cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if is_printable(c) {
            shown.push(c);
        } else {
            shown.extend(c.escape_debug());
        }
    }
    shown
}

/// Whether a terminal shows `c`, and does not obey it.
pub fn is_printable(c: char) -> bool {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    matches!(c, '\n' | '\t') || !(c.is_control() || reorders)
}

impl Failure {
    /// Shows the line of `error`, or the part of a long line that is near it.
    pub(crate) fn in_input(name: &str, text: &str, error: &InputError) -> Self {
        const CONTEXT: usize = 32;
        let show = |part: &str| printable(part).replace('\t', " ");
        let (head, tail) = text.split_at(error.span().start);
        let head = head.rsplit(is_line_break).next().unwrap_or(head);
        let tail = tail.split(is_line_break).next().unwrap_or(tail);
        let from = head.floor_char_boundary(head.len().saturating_sub(CONTEXT));
        let to = tail.floor_char_boundary(CONTEXT);
        let dots = |cut: bool| if cut { "..." } else { "" };

        let before = format!("{}{}", dots(from > 0), show(&head[from..]));
        let after = format!("{}{}", show(&tail[..to]), dots(to < tail.len()));
        let marked = show(&tail[..tail.floor_char_boundary(error.span().len().min(to))]);
        let (line, column) = (error.line(), error.column());
        let snippet = Snippet::source(format!("{before}{after}\n"))
            .line_start(line)
            .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
        let drawn = Renderer::styled().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        // The place takes the drawing's empty first line. The library would count its column from
        // the part that is shown.
        let drawn = drawn.split_once('\n').map_or("", |(_, rest)| rest);
        let (message, indent) = (
            printable(error.message()),
            " ".repeat(line.to_string().len()),
        );
        let name = printable(name);
        let place = tr!(
            "line {line}, column {column}",
            "{line}번 줄 {column}번 글자"
        );
        Self::Refused(format!("{message}\n{indent}--> {name}, {place}\n{drawn}"))
    }

    /// For a command that needs a part which the problem does not have.
    pub(super) fn missing(problem: &str, what: &str, part: &str) -> Self {
        tr!("{problem} has no {what} yet; run `cargo xtask add {problem} {part}`"
            "{problem} 문제에는 아직 이 기능({what})이 없습니다. `cargo xtask add {problem} {part}` 명령으로 추가하세요").into()
    }

    pub(super) fn not_shown(problem: &Outline, why: NotShown) -> Self {
        match why {
            NotShown::NoReplay => Self::missing(problem.name, "replay", "replay"),
            NotShown::Refused(message) => message.into(),
            NotShown::Output(error) => error.into(),
        }
    }

    pub(super) fn report(self) -> ExitCode {
        let message = match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                tr!(
                    "cannot write the output: {error}",
                    "출력할 수 없습니다: {error}"
                )
            }
            Self::Refused(message) => message,
        };
        // If this fails too, there is nobody left to tell.
        let _ = writeln!(
            anstream::stderr(),
            "{ALARM}{}{ALARM:#}: {message}",
            either("error", "오류")
        );
        ExitCode::from(2)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Refused(printable(&message))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Output(error.into())
    }
}
