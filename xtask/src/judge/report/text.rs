//! The result, for people.

use std::io;
use std::path::Path;

use anyhow::Result;

use super::{Failure, Findings, Report, Slowest, Verdict, clip};
use crate::run::Ending;
use crate::terminal::{BAD, GOOD, HEADING, say, say_styled};

impl Report {
    pub(in crate::judge) fn print(&self) -> Result<()> {
        let Self { problem, title, language, .. } = self;
        let style = if self.verdict == Verdict::Accepted { GOOD } else { BAD };
        let verdict = serde_json::to_value(self.verdict)?;
        let verdict = verdict.as_str().unwrap_or_default();
        say_styled(style, verdict, format_args!(": {problem} ({title}), {language}"))?;
        if let Some(failure) = &self.failure {
            say(&failure.story)?;
            section("input", &clip(&failure.input, 4000, 60))?;
            section("expected", &failure.expected)?;
            section("got", &clip(&failure.got, 1000, 15))?;
        }
        if let Some(stderr) = self.stderr.as_ref().filter(|it| !it.trim().is_empty()) {
            let is_run = self.failure.is_some();
            section(if is_run { "standard error" } else { "compiler" }, &ends(stderr))?;
        }
        if let Some(Failure { hints, saved, replay, .. }) = &self.failure {
            say("")?;
            hints.iter().try_for_each(|hint| fact("hint", &format!("Your output {hint}.")))?;
            saved.iter().try_for_each(|path| fact("saved", &from_here(path)))?;
            replay.iter().try_for_each(|path| fact("replay", &from_here(path)))?;
        }
        Ok(self.print_figures()?)
    }

    fn print_figures(&self) -> io::Result<()> {
        let Some(Slowest { case, seconds }) = &self.slowest else { return Ok(()) };
        let Self { cases_passed, time_limit_seconds, peak_memory_mb, memory_limit_mb, .. } = self;
        let plural = if *cases_passed == 1 { "" } else { "s" };
        fact("passed", &format!("{cases_passed} case{plural}"))?;
        fact("slowest", &format!("{seconds:.3} s of {time_limit_seconds} s, on {case}"))?;
        fact("memory", &format!("{peak_memory_mb:.1} MB of {memory_limit_mb} MB"))
    }
}

pub(super) fn story(
    Findings { name, first, smallest, out_of_budget, .. }: &Findings<'_>,
) -> String {
    let mut story = format!("It fails first on {name}.");
    match (first.case.side, smallest.case.side) {
        (Some(from), Some(to)) if from > to => {
            story += &format!(" That shrinks from side {from} to side {to}.")
        }
        _ if first.case.input != smallest.case.input => {
            story += " This is a simpler input that fails too."
        }
        _ => {}
    }
    if *out_of_budget {
        story += " Shrinking ran out of time; --shrink-budget gives it more.";
    }
    if smallest.run.ending != Ending::Success {
        story += &format!("\nThe program {}.", smallest.run.ending);
    }
    story
}

fn section(heading: &str, body: &str) -> io::Result<()> {
    say("")?;
    say_styled(HEADING, heading, "")?;
    say(if body.is_empty() { "(nothing)" } else { body.trim_end() })
}

fn fact(label: &str, text: &str) -> io::Result<()> {
    say_styled(HEADING, &format!("{label:9}"), text)
}

/// A compiler's first lines matter most, and a traceback's last.
fn ends(text: &str) -> String {
    const EACH: usize = 15;
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > 2 * EACH {
        lines.splice(EACH..lines.len() - EACH, ["[...]"]);
    }
    lines.join("\n")
}

/// Without the current folder, if `path` lies in that.
fn from_here(path: &str) -> String {
    let (path, here) = (Path::new(path), std::env::current_dir().unwrap_or_default());
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}
