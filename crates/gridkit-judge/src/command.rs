//! The `judge` command: one solution, many, or the same ones again on each save.

mod selection;
mod watch;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use gridkit::cli::padded;
use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;
use serde_json::json;

use crate::catalogue::{self, Catalogue};
use crate::interrupt;
use crate::judgement::Judge;
use crate::language::{self, Language};
use crate::program::{SourceFile, Submission};
use crate::report::{Report, counted, print_json};
use crate::settings::Settings;
use crate::terminal::{self, BAD, note, remark, say, say_styled};
use crate::trial::Verdict;
use selection::{Request, Selection, Solution};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = either(
        "The problem, unless the files' or folders' names tell, and then solutions or folders of them",
        "문제(파일이나 폴더 이름으로 알 수 있으면 생략), 그리고 풀이 파일이나 폴더",
    ))]
    #[arg(value_name = "[PROBLEM] FILE", required = true)]
    words: Vec<PathBuf>,
    #[arg(help = either(
        "Any command that reads the input on standard input, in place of a file",
        "파일 대신 실행할, 표준 입력을 읽는 명령",
    ))]
    #[arg(last = true, conflicts_with_all = ["watch", "language"])]
    command: Vec<OsString>,
    #[arg(help = either(
        "Judge again on each save, the last failure first",
        "저장할 때마다 마지막 반례부터 다시 채점합니다",
    ))]
    #[arg(long)]
    watch: bool,
    #[arg(help = either(
        "Open the replay of a failing case in the browser",
        "반례의 리플레이를 브라우저에서 엽니다",
    ))]
    #[arg(long)]
    open: bool,
    #[arg(help = either(
        "Print the result as JSON, one line for each solution",
        "결과를 풀이마다 JSON 한 줄로 출력합니다",
    ))]
    #[arg(long)]
    json: bool,
    #[arg(help = either(
        "The solution's language [default: by the file's extension]",
        "풀이의 언어 [기본값: 파일 확장자로 판단]",
    ))]
    #[arg(long, ignore_case = true, value_parser = language::parser())]
    language: Option<&'static Language>,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(catalogue: &dyn Catalogue, options: &Options) -> Result<ExitCode> {
    if !options.command.is_empty() {
        let typed = options.words.iter().map(|word| word.display()).join(" ");
        let judge = Judge::new(
            catalogue,
            catalogue::find(catalogue.entries(), &typed)?,
            &options.settings,
        )?;
        return print(
            &judge.judge(&Submission::Command(options.command.clone()), !options.json)?,
            options,
        );
    }
    let request = Request::parse(catalogue.entries(), &options.words, options.language)?;
    let selection = request.select()?;
    if options.watch {
        watch_for_saves(catalogue, &request, options)
    } else if request.is_one_file() {
        print(
            &judge(
                catalogue,
                &selection.solutions[0],
                options,
                None,
                !options.json,
            )?,
            options,
        )
    } else {
        judge_all(catalogue, &selection, options)
    }
}

/// Starts with the case whose input is `first`.
fn judge(
    catalogue: &dyn Catalogue,
    solution: &Solution<'_>,
    options: &Options,
    first: Option<&str>,
    tells_early: bool,
) -> Result<Report> {
    let Solution {
        path,
        entry,
        language,
    } = solution;
    let file = SourceFile::read(path, language, &entry.facts)?;
    let mut judge = Judge::new(catalogue, entry, &options.settings)?;
    first.inspect(|input| judge.cases.start_with(input));
    judge.judge(&Submission::File(file), tells_early)
}

fn print(report: &Report, options: &Options) -> Result<ExitCode> {
    if options.json {
        print_json(report)?
    } else {
        report.print()?
    }
    open_replay(report, options);
    Ok(terminal::exit_code(report.verdict == Verdict::Accepted))
}

fn open_replay(report: &Report, options: &Options) {
    if let Some(Err(why)) = report
        .replay()
        .filter(|_| options.open)
        .map(gridkit::cli::open_in_browser)
    {
        remark(why);
    }
}

fn judge_all(
    catalogue: &dyn Catalogue,
    selection: &Selection<'_>,
    options: &Options,
) -> Result<ExitCode> {
    let (mut verdicts, mut errors) = (BTreeMap::<Verdict, usize>::new(), 0);
    let Settings { verbose, input, .. } = &options.settings;
    for solution in &selection.solutions {
        let (judged, file) = (
            judge(catalogue, solution, options, None, false),
            solution.path.display(),
        );
        interrupt::check()?;
        match &judged {
            Ok(report) if options.json => print_json(report)?,
            Ok(report) if *verbose || input.is_some() => report.print().and_then(|()| say(""))?,
            Ok(report) => report.print_line()?,
            Err(why) if options.json => {
                print_json(&json!({"file": file.to_string(), "error": format!("{why:#}")}))?
            }
            Err(why) => say_styled(
                BAD,
                &padded(either("error", "오류"), 15),
                format_args!("{file}  ({why:#})"),
            )?,
        }
        judged
            .iter()
            .for_each(|report| open_replay(report, options));
        match judged {
            Ok(report) => *verdicts.entry(report.verdict).or_default() += 1,
            Err(_) => errors += 1,
        }
    }
    let counts = verdicts
        .iter()
        .map(|(verdict, count)| tr!("{count} {}", "{} {count}개", verdict.word()));
    let counts = counts
        .chain((errors > 0).then(|| tr!("{errors} not judged", "채점하지 못함 {errors}개")))
        .join(", ");
    let mut summary = format!(
        "{}: {counts}",
        counted(selection.solutions.len(), "solution", "풀이")
    );
    if selection.skipped > 0 {
        summary += &tr!(
            "; skipped {} of other problems",
            ". 다른 문제의 {}는 건너뛰었습니다",
            counted(selection.skipped, "file", "파일")
        );
    }
    if options.json {
        note(summary)
    } else {
        say(summary)?
    }
    Ok(match errors {
        0 => terminal::exit_code(verdicts.keys().all(|&verdict| verdict == Verdict::Accepted)),
        _ => ExitCode::from(2),
    })
}

/// Ends only with Ctrl-C.
fn watch_for_saves(
    catalogue: &dyn Catalogue,
    request: &Request<'_>,
    options: &Options,
) -> Result<ExitCode> {
    let (mut watcher, mut last_failures) = (
        watch::Watcher::default(),
        BTreeMap::<PathBuf, String>::new(),
    );
    loop {
        for solution in watcher.next_saves(request)? {
            let first = last_failures.get(&solution.path).map(String::as_str);
            let judged = judge(catalogue, &solution, options, first, !options.json);
            interrupt::check()?;
            match judged.with_context(|| solution.path.display().to_string()) {
                Ok(report) => {
                    print(&report, options)?;
                    last_failures.extend(
                        report
                            .failing_input()
                            .map(|it| (solution.path, it.to_owned())),
                    );
                }
                Err(why) => drop(terminal::report(&why)),
            }
        }
        note(either(
            "\nWaiting for the next save. Ctrl-C ends it.\n",
            "\n다음 저장을 기다립니다. 끝내려면 Ctrl-C 키를 누르세요.\n",
        ));
    }
}
