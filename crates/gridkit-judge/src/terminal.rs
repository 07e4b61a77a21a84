//! Everything that reaches the terminal. Text from files and programs is made printable here.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::styling::{AnsiColor, Style};
use gridkit::cli::locale::io_words;
use gridkit::cli::printable;
use gridkit::lang::either;
use gridkit::tr;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::interrupt;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const HEADING: Style = Style::new().bold();

/// A line of results.
pub fn say(text: impl Display) -> io::Result<()> {
    say_styled(Style::new(), "", text)
}

/// A line of results that starts with a styled `label`.
pub fn say_styled(style: Style, label: &str, text: impl Display) -> io::Result<()> {
    let (label, text) = (printable(label), printable(&text.to_string()));
    unless_closed(writeln!(
        anstream::stdout(),
        "{style}{label}{style:#}{text}"
    ))
}

/// A remark on standard error. If that is closed, there is nobody to tell.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

/// A note that is marked as one.
pub(crate) fn remark(text: impl Display) {
    note(tr!("note: {text}", "참고: {text}"));
}

/// A bar on standard error, drawn only on a terminal.
pub fn progress(what: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{bar:30}] {pos}/{len} {msg}");
    ProgressBar::new(total as u64)
        .with_style(style.expect("a valid template").progress_chars("=> "))
        .with_prefix(what)
        .with_finish(ProgressFinish::AndClear)
}

/// Exit code 0, or 1 for a failed case or verdict.
pub fn exit_code(passed: bool) -> ExitCode {
    ExitCode::from(u8::from(!passed))
}

pub fn report(error: &anyhow::Error) -> ExitCode {
    if interrupt::happened() {
        return ExitCode::from(130);
    }
    let message = printable(&words_of(error));
    let _ = writeln!(
        anstream::stderr(),
        "{BAD}{}{BAD:#}: {message}",
        either("error", "오류")
    );
    ExitCode::from(2)
}

/// With its causes, in the current language.
pub(crate) fn words_of(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| {
        cause
            .downcast_ref()
            .map_or_else(|| cause.to_string(), io_words)
    });
    causes.collect::<Vec<_>>().join(": ")
}

/// A reader that has left takes nothing more, but must not turn a failure's exit code into 0.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// On one line.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    // JSON may hold some control characters as they are, and a terminal would obey them. What reads
    // a pipe on Windows takes it to be in the console's code page.
    let escape = |c: char| match gridkit::cli::is_printable(c) && (c.is_ascii() || !cfg!(windows)) {
        true => c.to_string(),
        false => c
            .encode_utf16(&mut [0; 2])
            .iter()
            .map(|unit| format!("\\u{unit:04x}"))
            .collect(),
    };
    Ok(say(serde_json::to_string(value)?
        .chars()
        .map(escape)
        .collect::<String>())?)
}
