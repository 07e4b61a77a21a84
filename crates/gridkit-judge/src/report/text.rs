//! The result, for people.

use std::io;
use std::path::Path;

use clap::builder::styling::Style;
use gridkit::cli::padded;
use gridkit::lang::either;
use gridkit::tr;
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
        let Self {
            verdict,
            problem,
            title,
            ..
        } = self;
        let file = self
            .file
            .as_ref()
            .map_or(String::new(), |file| format!(", {file}"));
        let heading = format_args!(": {problem} ({title}), {}{file}", self.dialect());
        say_styled(
            style(*verdict),
            &either(
                verdict.to_string(),
                format!("{verdict} ({})", verdict.word()),
            ),
            heading,
        )?;
        self.cases.iter().flatten().try_for_each(print_case)?;
        match (&self.shown, &self.stderr) {
            (Some(shown), _) => print_shown(shown)?,
            (None, Some(said)) if !said.is_empty() => section(
                either("compiler", "컴파일러 메시지"),
                &excerpt::ends(said, LINES_EACH_END),
            )?,
            (None, _) => {}
        }
        let facts = self.facts();
        if self.stderr.is_some() && !facts.is_empty() {
            say("")?;
        }
        facts
            .iter()
            .try_for_each(|(label, text)| say_styled(HEADING, &padded(label, either(9, 11)), text))
    }

    /// As one of many.
    pub(crate) fn print_line(&self) -> io::Result<()> {
        let Self {
            verdict, problem, ..
        } = self;
        let saved = self.shown.as_ref().and_then(|shown| shown.saved.as_deref());
        let details = [
            Some(format!("{problem}, {}", self.dialect())),
            saved.map(|path| tr!("fails on {}", "반례: {}", from_here(path))),
            (!self.warnings.is_empty()).then(|| counted(self.warnings.len(), "warning", "경고")),
        ];
        let line = format_args!(
            "{}  ({})",
            self.file.as_deref().unwrap_or_default(),
            details.iter().flatten().join("; ")
        );
        say_styled(style(*verdict), &padded(verdict.word(), 15), line)
    }

    fn dialect(&self) -> &str {
        self.standard.unwrap_or(self.language)
    }

    /// The lines that end the report, each with its label.
    fn facts(&self) -> Vec<(&str, String)> {
        let mut facts = self
            .hints
            .iter()
            .flatten()
            .map(|hint| (either("hint", "힌트"), hint.to_string()))
            .collect_vec();
        facts.extend(
            self.clues
                .iter()
                .flatten()
                .map(|clue| (either("clue", "단서"), tr!("It {clue}.", "{clue}."))),
        );
        facts.extend(self.warnings.iter().map(|Warning { line, message, .. }| {
            (
                either("warning", "경고"),
                line.map_or(message.clone(), |line| {
                    tr!("Line {line}: {message}", "{line}번째 줄: {message}")
                }),
            )
        }));
        if let Some(Shown {
            saved,
            replay,
            output,
            ..
        }) = &self.shown
        {
            facts.extend(
                saved
                    .iter()
                    .map(|path| (either("saved", "반례 파일"), from_here(path))),
            );
            facts.extend(
                output
                    .iter()
                    .map(|path| (either("output", "전체 출력"), from_here(path))),
            );
            facts.extend(
                replay
                    .iter()
                    .map(|path| (either("replay", "리플레이"), from_here(path))),
            );
        }
        if !self.now_passing.is_empty() {
            facts.push((
                either("fixed", "해결"),
                tr!(
                    "It now passes what used to fail: {}.",
                    "전에 틀렸던 케이스를 이제 맞힙니다: {}",
                    self.now_passing.join(", ")
                ),
            ));
        }
        if let Some(Slowest {
            case,
            seconds,
            stopped,
        }) = &self.slowest
        {
            let Self {
                time_limit_seconds: most_seconds,
                peak_memory_mb,
                memory_limit_mb,
                ..
            } = self;
            let time = match self.verdict {
                Verdict::TimeLimit if *stopped => {
                    tr!(
                        "stopped unfinished, past the limit of {most_seconds} s",
                        "제한 {most_seconds}초를 넘겨 중단함"
                    )
                }
                _ => {
                    tr!(
                        "{seconds:.3} s of {most_seconds} s",
                        "{most_seconds}초 중 {seconds:.3}초"
                    )
                }
            };
            let memory = match *peak_memory_mb > *memory_limit_mb as f64 {
                true => {
                    tr!(
                        "past the limit of {memory_limit_mb} MB",
                        "제한 {memory_limit_mb} MB 초과"
                    )
                }
                false => tr!(
                    "{peak_memory_mb:.1} MB of {memory_limit_mb} MB",
                    "{memory_limit_mb} MB 중 {peak_memory_mb:.1} MB"
                ),
            };
            let passed = counted(self.cases_passed, "case", "케이스");
            facts.extend([
                (either("passed", "통과"), passed),
                (
                    either("slowest", "최대 시간"),
                    tr!("{time}, on {case}", "{time} ({case})"),
                ),
                (either("memory", "메모리"), memory),
            ]);
        }
        facts
    }
}

fn print_case(
    Tried {
        case,
        verdict,
        seconds,
        memory_mb,
        stopped,
        ..
    }: &Tried,
) -> io::Result<()> {
    let figures = if *stopped {
        tr!("stopped", "중단함")
    } else {
        format!("{seconds:.3} s {memory_mb:7.1} MB")
    };
    say_styled(
        style(*verdict),
        &format!("  {}", padded(verdict.word(), 15)),
        format_args!("{}{case}", padded(&figures, 21)),
    )
}

fn print_shown(shown: &Shown) -> io::Result<()> {
    let Shown {
        input, is_whole, ..
    } = shown;
    let cut = |text: &str| {
        if *is_whole {
            text.to_owned()
        } else {
            excerpt::ends(text, LINES_EACH_END)
        }
    };
    if let Some(Fault {
        file,
        line,
        text,
        finding,
    }) = &shown.fault
    {
        let finding = finding
            .as_ref()
            .map_or(String::new(), |it| format!(" {it}"));
        say(tr!(
            "{file}, line {line}:{finding}\n    {}",
            "{file}, {line}번째 줄:{finding}\n    {}",
            excerpt::ends(text, 1)
        ))?;
    }
    shown.story.iter().try_for_each(say)?;
    let file = shown
        .saved
        .as_deref()
        .map(from_here)
        .or(is_whole.then(|| shown.case.clone()));
    let lines = input.lines().count();
    let input_heading = either("input", if *is_whole { "입력" } else { "반례" });
    match file.filter(|_| lines > MOST_INPUT_LINES || input.len() > MOST_INPUT_BYTES) {
        Some(file) => section(
            input_heading,
            &tr!(
                "({lines} lines and {} bytes, in {file})",
                "({lines}줄, {}바이트: {file})",
                input.len()
            ),
        )?,
        None => section(input_heading, &excerpt::ends(input, MOST_INPUT_LINES / 2))?,
    }
    section(either("expected", "정답"), &shown.expected)?;
    section(either("got", "내 출력"), &cut(&shown.whole_answer))?;
    if !shown.remarks.trim().is_empty() {
        section(either("standard error", "표준 에러"), &cut(&shown.remarks))?;
    }
    shown
        .following
        .iter()
        .try_for_each(|following| say(format_args!("\n{}", following.text().trim_end())))
}

fn section(heading: &str, body: &str) -> io::Result<()> {
    say("")?;
    say_styled(HEADING, heading, "")?;
    say(if body.trim().is_empty() {
        either("(nothing)", "(없음)")
    } else {
        body.trim_end()
    })
}

fn style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted {
        GOOD
    } else {
        BAD
    }
}

pub(crate) fn counted(count: usize, noun: &str, korean: &str) -> String {
    either(
        format!("{count} {noun}{}", if count == 1 { "" } else { "s" }),
        format!("{korean} {count}개"),
    )
}

/// Without the current folder, if `path` lies in that.
fn from_here(path: &str) -> String {
    let (path, here) = (Path::new(path), std::env::current_dir().unwrap_or_default());
    path.strip_prefix(here)
        .unwrap_or(path)
        .display()
        .to_string()
}
