//! Phrases that several parts of a report use.

use std::path::Path;

use gridkit::lang::either;
use gridkit::tr;

use crate::catalogue::{Entry, Facts};
use crate::settings::Settings;

/// Of the column of verdicts, in a list.
pub(crate) const VERDICT_WIDTH: usize = 17;

/// How a verdict's line names the problem.
pub(super) struct Naming {
    pub(super) short: String,
    pub(super) full: String,
    /// In the exam's form, what the verdict holds for.
    pub(super) scope: Option<String>,
}

impl Naming {
    pub(super) fn of(entry: &Entry, is_exam: bool) -> Self {
        let (short, facts) = (entry.called().to_owned(), &entry.facts);
        let more = either(Some(facts.full_title()), facts.known_as());
        Self {
            full: more.map_or(short.clone(), |more| format!("{short} ({more})")),
            short,
            scope: is_exam.then(|| tr!("in the exam's form, not for {}" "시험 형식 기준, {} 제출용 아님", facts.judge_name())),
        }
    }
}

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
    is_exam: bool,
) -> String {
    if is_exam {
        return tr!("Each case alone gets {seconds} s. T cases in one run get {seconds} s, plus twice what they take one by one. That is gridkit's own choice, not the exam's."
            "케이스 하나에 {seconds}초를 줍니다. T개를 이어서 돌릴 때는 하나씩 돌린 시간 합계의 2배에 {seconds}초를 더한 만큼 줍니다. 실제 시험의 제한이 아니라 gridkit이 정한 값입니다.");
    }
    let judge = if facts.own_limits {
        "gridkit"
    } else {
        facts.judge_name()
    };
    let base = facts.time_limit_seconds;
    let listed = language.and_then(|it| facts.seconds_by_language.get(it));
    let language = language.unwrap_or(either("a command", "직접 적은 명령"));
    if settings.time_limit.is_some() {
        tr!("{seconds} s is from --time-limit. The limit of {judge} is {base} s." "{seconds}초는 --time-limit 옵션으로 정한 값입니다. {judge}의 제한은 {base}초입니다.")
    } else if let Some(listed) = listed {
        tr!("{judge} gives {language} {listed} s. gridkit waits {seconds} s, to check the answers."
            "{judge}의 {language} 제한은 {listed}초입니다. gridkit은 답이 맞는지 보려고 {seconds}초까지 기다립니다.")
    } else if seconds == base {
        tr!("{base} s is the limit of {judge}." "{base}초는 {judge}의 제한입니다.")
    } else if facts.no_extra_time {
        tr!("{judge} gives every language {base} s. gridkit waits {seconds} s, to check the answers."
            "{judge}의 제한은 언어와 상관없이 {base}초입니다. gridkit은 답이 맞는지 보려고 {seconds}초까지 기다립니다.")
    } else {
        tr!("{seconds} s is the {base} s of {judge}, with extra time for {language}." "{seconds}초는 {judge}의 제한 {base}초에 {language} 추가 시간을 더한 값입니다.")
    }
}
