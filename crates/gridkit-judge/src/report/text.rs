//! The result, for people.

use std::io;
use std::path::Path;

use clap::builder::styling::Style;
use itertools::Itertools;

use super::{Report, Shown, Slowest, excerpt};
use crate::diagnose::fault::Fault;
use crate::search::Tried;
use crate::terminal::{BAD, GOOD, HEADING, say, say_styled};
use crate::trial::Verdict;
use crate::warning::Warning;

const LINES_EACH_END: usize = 15;
const MOST_INPUT_LINES: usize = 40;
const MOST_INPUT_BYTES: usize = 1500;

impl Report {
    pub(crate) fn print(&self) -> io::Result<()> {
        let Self { verdict, problem, title, .. } = self;
        let file = self.file.as_ref().map_or(String::new(), |file| format!(", {file}"));
        let heading = format_args!(": {problem} ({title}), {}{file}", self.dialect());
        say_styled(style(*verdict), &verdict.to_string(), heading)?;
        self.cases.iter().flatten().try_for_each(print_case)?;
        match (&self.shown, &self.stderr) {
            (Some(shown), _) => print_shown(shown)?,
            (None, Some(said)) if !said.is_empty() => {
                section("compiler", &excerpt::ends(said, LINES_EACH_END))?
            }
            (None, _) => {}
        }
        let facts = self.facts();
        if self.stderr.is_some() && !facts.is_empty() {
            say("")?;
        }
        facts.iter().try_for_each(|(label, text)| say_styled(HEADING, &format!("{label:9}"), text))
    }

    /// As one of many.
    pub(crate) fn print_line(&self) -> io::Result<()> {
        let Self { verdict, problem, .. } = self;
        let saved = self.shown.as_ref().and_then(|shown| shown.saved.as_deref());
        let details = [
            Some(format!("{problem}, {}", self.dialect())),
            saved.map(|path| format!("fails on {}", from_here(path))),
            (!self.warnings.is_empty()).then(|| counted(self.warnings.len(), "warning")),
        ];
        let line = format_args!(
            "{}  ({})",
            self.file.as_deref().unwrap_or_default(),
            details.iter().flatten().join("; ")
        );
        say_styled(style(*verdict), &format!("{verdict:15}"), line)
    }

    fn dialect(&self) -> &str {
        self.standard.unwrap_or(self.language)
    }

    /// The lines that end the report, each with its label.
    fn facts(&self) -> Vec<(&str, String)> {
        let mut facts =
            self.hints.iter().flatten().map(|hint| ("hint", hint.to_string())).collect_vec();
        facts.extend(self.clues.iter().flatten().map(|clue| ("clue", format!("It {clue}."))));
        facts.extend(self.warnings.iter().map(|Warning { line, message, .. }| {
            ("warning", line.map_or(message.clone(), |line| format!("Line {line}: {message}")))
        }));
        if let Some(Shown { saved, replay, output, .. }) = &self.shown {
            facts.extend(saved.iter().map(|path| ("saved", from_here(path))));
            facts.extend(output.iter().map(|path| ("output", from_here(path))));
            facts.extend(replay.iter().map(|path| ("replay", from_here(path))));
        }
        if !self.now_passing.is_empty() {
            facts.push((
                "fixed",
                format!("It now passes what used to fail: {}.", self.now_passing.join(", ")),
            ));
        }
        if let Some(Slowest { case, seconds, stopped }) = &self.slowest {
            let Self { time_limit_seconds: most_seconds, peak_memory_mb, memory_limit_mb, .. } =
                self;
            let time = match self.verdict {
                Verdict::TimeLimit if *stopped => {
                    format!("stopped unfinished, past the limit of {most_seconds} s")
                }
                _ => format!("{seconds:.3} s of {most_seconds} s"),
            };
            let memory = match *peak_memory_mb > *memory_limit_mb as f64 {
                true => format!("past the limit of {memory_limit_mb} MB"),
                false => format!("{peak_memory_mb:.1} MB of {memory_limit_mb} MB"),
            };
            let passed = counted(self.cases_passed, "case");
            facts.extend([
                ("passed", passed),
                ("slowest", format!("{time}, on {case}")),
                ("memory", memory),
            ]);
        }
        facts
    }
}

fn print_case(Tried { case, verdict, seconds, memory_mb, stopped, .. }: &Tried) -> io::Result<()> {
    let figures =
        if *stopped { "stopped".into() } else { format!("{seconds:.3} s {memory_mb:7.1} MB") };
    say_styled(style(*verdict), &format!("  {verdict:15}"), format_args!("{figures:>19}  {case}"))
}

fn print_shown(shown: &Shown) -> io::Result<()> {
    let Shown { input, is_whole, .. } = shown;
    let cut =
        |text: &str| if *is_whole { text.to_owned() } else { excerpt::ends(text, LINES_EACH_END) };
    if let Some(Fault { file, line, text, finding }) = &shown.fault {
        let finding = finding.as_ref().map_or(String::new(), |it| format!(" {it}"));
        say(format_args!("{file}, line {line}:{finding}\n    {}", excerpt::ends(text, 1)))?;
    }
    shown.story.iter().try_for_each(say)?;
    let file = shown.saved.as_deref().map(from_here).or(is_whole.then(|| shown.case.clone()));
    let lines = input.lines().count();
    match file.filter(|_| lines > MOST_INPUT_LINES || input.len() > MOST_INPUT_BYTES) {
        Some(file) => section(
            "input",
            &format!("({} and {} bytes, in {file})", counted(lines, "line"), input.len()),
        )?,
        None => section("input", &excerpt::ends(input, MOST_INPUT_LINES / 2))?,
    }
    section("expected", &shown.expected)?;
    section("got", &cut(&shown.whole_answer))?;
    if !shown.remarks.trim().is_empty() {
        section("standard error", &cut(&shown.remarks))?;
    }
    shown
        .following
        .iter()
        .try_for_each(|following| say(format_args!("\n{}", following.text().trim_end())))
}

fn section(heading: &str, body: &str) -> io::Result<()> {
    say("")?;
    say_styled(HEADING, heading, "")?;
    say(if body.trim().is_empty() { "(nothing)" } else { body.trim_end() })
}

fn style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted { GOOD } else { BAD }
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Without the current folder, if `path` lies in that.
fn from_here(path: &str) -> String {
    let (path, here) = (Path::new(path), std::env::current_dir().unwrap_or_default());
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}
