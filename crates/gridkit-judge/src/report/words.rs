//! Phrases that several parts of a report use.

use std::path::Path;

use gridkit::lang::either;
use gridkit::tr;

use crate::catalogue::Facts;
use crate::settings::Settings;

/// Of the column of verdicts, in a list.
pub(crate) const VERDICT_WIDTH: usize = 17;

pub(crate) fn counted(count: usize, noun: &str, korean: &str) -> String {
    either(
        format!("{count} {noun}{}", if count == 1 { "" } else { "s" }),
        format!("{korean} {count}개"),
    )
}

pub(super) fn absolute(path: &Path) -> String {
    std::path::absolute(path)
        .as_deref()
        .unwrap_or(path)
        .display()
        .to_string()
}

/// Without the current folder, if `path` lies in that.
pub(super) fn from_here(path: &str) -> String {
    let (path, here) = (Path::new(path), std::env::current_dir().unwrap_or_default());
    path.strip_prefix(here)
        .unwrap_or(path)
        .display()
        .to_string()
}

/// Where a time limit of so many `seconds` comes from.
pub(super) fn whose_limit(
    facts: &Facts,
    seconds: f64,
    language: Option<&str>,
    settings: &Settings,
) -> String {
    let judge = if facts.own_limits {
        "gridkit"
    } else {
        facts.judge_name()
    };
    let base = facts.time_limit_seconds;
    let language = language.unwrap_or(either("a command", "직접 적은 명령"));
    if settings.time_limit.is_some() {
        tr!("{seconds} s is from --time-limit. The limit of {judge} is {base} s." "{seconds}초는 --time-limit 옵션으로 정한 값입니다. {judge}의 제한은 {base}초입니다.")
    } else if seconds == base {
        tr!("{base} s is the limit of {judge}." "{base}초는 {judge}의 제한입니다.")
    } else if facts.no_extra_time {
        tr!("{judge} gives every language {base} s. gridkit waits {seconds} s, to check the answers."
            "{judge}의 제한은 모든 언어에 {base}초입니다. gridkit은 답을 확인하려고 {seconds}초까지 기다립니다.")
    } else {
        tr!("{seconds} s is the {base} s of {judge}, with extra time for {language}." "{seconds}초는 {judge}의 제한 {base}초에 {language} 추가 시간을 더한 값입니다.")
    }
}
