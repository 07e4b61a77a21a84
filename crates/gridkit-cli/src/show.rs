//! `show`: a statement, in the terminal or as a page with pictures.

use std::io;

use anyhow::Result;
use gridkit::cli::{Example, open_page};
use gridkit::lang::either;
use gridkit::tr;
use gridkit_judge::catalogue::{Entry, Facts, korean_title};
use gridkit_judge::terminal::{HEADING, say, say_styled};
use itertools::Itertools;
use pulldown_cmark::{Options, Parser, html};

use crate::catalogue::linked;
use crate::readme::plain_lines;

/// A longer input is no small example.
const MOST_EXAMPLE_BYTES: usize = 400;

pub(crate) fn print(entry: &Entry) -> Result<()> {
    for (is_heading, line) in plain_lines(linked(entry).embedded.files().readme().statement()) {
        if is_heading {
            say_styled(HEADING, line, "")?
        } else {
            say(line)?
        }
    }
    Ok(say(format_args!("\n{}", closing(&entry.facts)))?)
}

pub(crate) fn open(entry: &Entry) -> Result<()> {
    let problem = linked(entry);
    let (files, facts) = (problem.embedded.files(), &entry.facts);
    let (rules, rest) = files.readme().rules_and_rest();
    let title = either(facts.english_title.as_deref(), None).unwrap_or(entry.called());
    let markup = [
        format!("# {title}\n{rules}"),
        format!("{rest}\n\n{}", closing(facts)),
    ]
    .map(|markdown| {
        let mut markup = String::new();
        html::push_html(
            &mut markup,
            Parser::new_ext(&markdown, Options::ENABLE_TABLES),
        );
        markup
    });
    let small = files
        .fixtures
        .iter()
        .filter(|[name, input, _]| name.starts_with("sample") || input.len() <= MOST_EXAMPLE_BYTES);
    let samples_first = small.sorted_by_key(|[name, ..]| !name.starts_with("sample"));
    let examples = samples_first.map(|[name, input, _]| Example {
        title: either(None, korean_title(&files.korean_titles, name)).unwrap_or(name),
        input,
    });
    let page = (problem.statement_page)([&markup[0], &markup[1]], &examples.collect_vec())?;
    open_page(&entry.name, page.as_bytes(), &mut io::stdout()).map_err(anyhow::Error::msg)
}

/// When it was set, and whose limits the statement gives.
fn closing(facts: &Facts) -> String {
    let (judge, seconds, megabytes) = (
        facts.judge_name(),
        facts.time_limit_seconds,
        facts.memory_limit_mb,
    );
    let exam = facts.exam.map_or(
        String::new(),
        |exam| tr!("It is from an exam in the {}.\n" "{} 기출 문제입니다.\n", exam.words()),
    );
    let slower = if facts.no_extra_time {
        tr!("It gives slower languages no extra time. `gridkit judge` waits longer, to check the answers, and then says if a solution is too slow."
            "느린 언어에도 추가 시간을 주지 않습니다. `gridkit judge` 명령은 제한을 넘겨도 더 기다려서 답이 맞는지 보고, 너무 느리면 알려 줍니다.")
    } else {
        tr!("`gridkit judge` adds extra time and memory for slower languages." "`gridkit judge` 명령은 느린 언어에 추가 시간과 메모리를 줍니다.")
    };
    let whose = if facts.own_limits {
        tr!("{seconds} s and {megabytes} MB are gridkit's own limits, since those of {judge} are not confirmed."
            "{judge}의 제한은 확인하지 못했습니다. {seconds}초, {megabytes} MB는 gridkit이 정한 값입니다.")
    } else {
        tr!("{seconds} s and {megabytes} MB are the limits of {judge}." "{seconds}초, {megabytes} MB는 {judge}의 제한입니다.")
    };
    let listed = facts.seconds_by_language.iter().map(|(language, seconds)| {
        tr!(" {language} gets {seconds} s." " {language} 제한은 {seconds}초입니다.")
    });
    format!("{exam}{whose}{} {slower}", listed.format(""))
}
