//! The result, for people.

use std::io;

use clap::builder::styling::Style;
use gridkit::cli::padded;
use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;

use super::words::{VERDICT_WIDTH, counted, from_here};
use super::{Report, Shown, excerpt, suspects_text};
use crate::search::Tried;
use crate::terminal::{BAD, GOOD, HEADING, say, say_styled};
use crate::trial::Verdict;

const LINES_EACH_END: usize = 15;
const MOST_INPUT_LINES: usize = 40;
const MOST_INPUT_BYTES: usize = 1500;

impl Report {
    pub(crate) fn print(&self) -> io::Result<()> {
        let parts = [
            Some(&*self.naming.full),
            Some(self.dialect()),
            self.file.as_deref(),
        ];
        let scope = self
            .naming
            .scope
            .as_ref()
            .map_or(String::new(), |scope| format!(" ({scope})"));
        let heading = format_args!(": {}{scope}", parts.iter().flatten().join(", "));
        say_styled(style(self.verdict), self.verdict.word(), heading)?;
        if let Some(remedies) = self.remedies() {
            say(
                tr!("All answers are right. Before you submit, {remedies}." "답은 모두 맞습니다. 제출하기 전에 {remedies}."),
            )?;
        }
        self.cases.iter().flatten().try_for_each(print_case)?;
        match (&self.shown, &self.stderr) {
            (Some(shown), _) => print_shown(shown)?,
            (None, Some(said)) if !said.is_empty() => section(
                either("compiler", "컴파일러 메시지"),
                &excerpt::ends(said, LINES_EACH_END),
            )?,
            (None, _) => {}
        }
        if let Some(text) = self.fix.text() {
            section(either("fix", "고치는 방법"), &text)?;
        }
        let facts = self.closing_lines();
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
            verdict, naming, ..
        } = self;
        let saved = self.shown.as_ref().and_then(|shown| shown.saved.as_deref());
        let details = [
            Some(format!("{}, {}", naming.short, self.dialect())),
            naming.scope.clone(),
            saved.map(|path| tr!("fails on {}", "반례: {}", from_here(path))),
            self.fix
                .saved
                .as_deref()
                .map(|path| tr!("mended in {}", "고친 사본: {}", from_here(path))),
            (*verdict == Verdict::Accepted).then(|| self.passed()),
            self.remedies().or_else(|| {
                (!self.warnings.is_empty()).then(|| counted(self.warnings.len(), "warning", "경고"))
            }),
        ];
        let line = format_args!(
            "{}  ({})",
            self.file.as_deref().unwrap_or_default(),
            details.iter().flatten().join("; ")
        );
        say_styled(
            style(*verdict),
            &padded(verdict.word(), VERDICT_WIDTH),
            line,
        )
    }

    /// What keeps right answers from being accepted.
    fn remedies(&self) -> Option<String> {
        let mut remedies = self
            .warnings
            .iter()
            .filter_map(|warning| warning.remedy.as_ref());
        (self.verdict == Verdict::NotSubmittable).then(|| remedies.join(either(", and ", ". ")))
    }

    fn dialect(&self) -> &str {
        match self.file {
            Some(_) => self.standard.unwrap_or(self.language),
            None => either(self.language, "직접 적은 명령"),
        }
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
        tr!("{seconds:.3} s {memory_mb:7.1} MB" "{seconds:.3}초 {memory_mb:7.1} MB")
    };
    say_styled(
        style(*verdict),
        &format!("  {}", padded(verdict.word(), VERDICT_WIDTH)),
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
    if let Some(fault) = &shown.fault {
        say(format_args!(
            "{fault}\n    {}",
            excerpt::ends(&fault.text, 1)
        ))?;
    }
    shown.story.iter().chain(&shown.ending).try_for_each(say)?;
    let file = shown
        .saved
        .as_deref()
        .map(from_here)
        .or(is_whole.then(|| shown.case.to_string()));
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
    if let Some(difference) = &shown.first_difference {
        say(format_args!("\n{difference}"))?;
    }
    if !shown.remarks.trim().is_empty() {
        section(either("standard error", "표준 에러"), &cut(&shown.remarks))?;
    }
    if let Some(standing) = &shown.diagnosis.standing {
        say(format_args!("\n{}", standing.message))?;
    }
    if let Some(following) = &shown.diagnosis.following {
        say(format_args!("\n{}", following.text().trim_end()))?;
    }
    let suspects = suspects_text(&shown.diagnosis.suspects);
    suspects.map_or(Ok(()), |text| {
        section(either("suspects", "읽어 볼 곳"), &text)
    })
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
