//! `list` and `show`.

use anyhow::Result;
use gridkit::lang::either;
use gridkit_judge::catalogue::Entry;
use gridkit_judge::terminal::{HEADING, say, say_styled};

pub(crate) fn list(entries: &[Entry]) -> Result<()> {
    let width = entries
        .iter()
        .map(|entry| entry.name.len())
        .max()
        .unwrap_or(0)
        + 2;
    for Entry { name, facts } in entries {
        say_styled(
            HEADING,
            &format!("{name:width$}"),
            either(
                facts.title.clone(),
                facts
                    .title
                    .replace("BOJ", "백준")
                    .replace("Programmers", "프로그래머스"),
            ),
        )?;
    }
    Ok(())
}

/// Prints Markdown as it is, but for its fences and the marks of its headings.
pub(crate) fn statement([english, korean]: [&str; 2]) -> Result<()> {
    // From these headings on, a README gives the solution away.
    let parts = ["## The idea", "## 풀이 아이디어"].iter();
    let statement = parts
        .fold(either(english, korean), |text, it| {
            text.split(it).next().unwrap_or(text)
        })
        .trim_end();
    for line in statement.lines().filter(|line| !line.starts_with("```")) {
        match line.strip_prefix("# ").or(line.strip_prefix("## ")) {
            Some(heading) => say_styled(HEADING, heading, "")?,
            None => say(line)?,
        }
    }
    Ok(())
}
