//! `list` and `show`.

use anyhow::Result;
use gridkit_judge::catalogue::Entry;
use gridkit_judge::terminal::{HEADING, say, say_styled};

/// The part of a README that gives the solution away, and all after it.
const SPOILER: &str = "## The idea";

pub(crate) fn list(entries: &[Entry]) -> Result<()> {
    let width = entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0) + 2;
    for Entry { name, facts } in entries {
        say_styled(HEADING, &format!("{name:width$}"), &facts.title)?;
    }
    Ok(())
}

/// Prints Markdown as it is, but for its fences and the marks of its headings.
pub(crate) fn statement(readme: &str) -> Result<()> {
    let statement = readme.split(SPOILER).next().unwrap_or(readme).trim_end();
    for line in statement.lines().filter(|line| !line.starts_with("```")) {
        match line.strip_prefix("# ").or(line.strip_prefix("## ")) {
            Some(heading) => say_styled(HEADING, heading, "")?,
            None => say(line)?,
        }
    }
    Ok(())
}
