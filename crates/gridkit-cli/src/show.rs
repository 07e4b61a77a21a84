//! `list` and `show`.

use anyhow::Result;
use gridkit::lang::either;
use gridkit::tr;
use gridkit_judge::catalogue::{Entry, Facts};
use gridkit_judge::terminal::{HEADING, say, say_styled};

pub(crate) fn list(entries: &[Entry]) -> Result<()> {
    let width = entries
        .iter()
        .map(|entry| entry.name.len())
        .max()
        .unwrap_or(0)
        + 2;
    for Entry { name, facts } in entries {
        say_styled(HEADING, &format!("{name:width$}"), facts.full_title())?;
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

/// When it was set, and whose limits the statement gives.
pub(crate) fn facts(facts: &Facts) -> Result<()> {
    let (judge, seconds, megabytes) = (
        facts.judge_name(),
        facts.time_limit_seconds,
        facts.memory_limit_mb,
    );
    say("")?;
    if let Some(exam) = facts.exam {
        say(tr!("It is from an exam in the {}." "{} 기출 문제입니다.", exam.words()))?;
    }
    let slower = if facts.no_extra_time {
        tr!("It gives slower languages no extra time. `gridkit judge` waits longer, to check the answers, and then says if a solution is too slow."
            "느린 언어에도 추가 시간을 주지 않습니다. `gridkit judge` 명령은 답을 확인하려고 더 기다린 뒤, 너무 느리면 알려 줍니다.")
    } else {
        tr!("`gridkit judge` adds extra time and memory for slower languages." "`gridkit judge` 명령은 느린 언어에 추가 시간과 메모리를 줍니다.")
    };
    let whose = if facts.own_limits {
        tr!("{seconds} s and {megabytes} MB are gridkit's own limits, since those of {judge} are not confirmed."
            "{judge}의 제한을 확인하지 못해서 {seconds}초, {megabytes} MB는 gridkit이 정했습니다.")
    } else {
        tr!("{seconds} s and {megabytes} MB are the limits of {judge}." "{seconds}초, {megabytes} MB는 {judge}의 제한입니다.")
    };
    Ok(say(format_args!("{whose} {slower}"))?)
}
