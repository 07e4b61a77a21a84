//! The `judge` command: one solution, many, or the same ones again on each save.

mod left_out;
mod request;
mod selection;
mod tally;
mod walk;
mod watch;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use gridkit::cli::padded;
use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;
use serde_json::json;

use crate::catalogue::{self, Catalogue, candidates};
use crate::interrupt;
use crate::judgement::Judge;
use crate::language::{self, Language};
use crate::program::{SourceFile, Submission};
use crate::report::{Report, VERDICT_WIDTH};
use crate::settings::Settings;
use crate::terminal::{self, BAD, HEADING, note, print_json, remark, say, say_styled};
use crate::trial::Verdict;
use request::Request;
use selection::{Selection, Solution};
use tally::Tally;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = either(
        "The problem, unless the files' or folders' names tell, and then solutions or folders of them",
        "문제와 풀이 파일(또는 폴더). 파일이나 폴더 이름으로 알 수 있으면 문제는 생략해도 됩니다",
    ))]
    #[arg(value_name = "[PROBLEM] FILE", required = true)]
    words: Vec<PathBuf>,
    #[arg(help = either(
        "Any command that reads the input on standard input, in place of a file",
        "파일 대신 실행할 명령. 입력은 표준 입력으로 들어갑니다",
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
    let mut selection = Selection::of(&request)?;
    if (options.watch || request.is_one_file()) && !selection.refused.is_empty() {
        let (path, why) = selection.refused.remove(0);
        return Err(if request.is_one_file() {
            why
        } else {
            why.context(path.display().to_string())
        });
    }
    if selection.solutions.is_empty() && selection.refused.is_empty() {
        bail!(nothing_to_judge(&request, &selection, options));
    }
    if options.watch {
        selection
            .left_out
            .lines(options.settings.verbose)
            .into_iter()
            .for_each(note);
        watch_for_saves(catalogue, &request, options)
    } else if request.is_one_file() {
        let judged = judge(
            catalogue,
            &selection.solutions[0],
            options,
            None,
            !options.json,
        )?;
        print(&judged.map_err(anyhow::Error::msg)?, options)
    } else {
        judge_all(catalogue, &selection, options)
    }
}

fn nothing_to_judge(request: &Request<'_>, selection: &Selection<'_>, options: &Options) -> String {
    let left_out = selection
        .left_out
        .lines(options.settings.verbose)
        .join("\n");
    if left_out.is_empty() {
        let folders = request.paths.iter().map(|path| path.display()).join(", ");
        return tr!("there is no source file in {folders}" "소스 파일이 없습니다: {folders}");
    }
    let known = candidates(
        request
            .problem
            .map_or(request.entries, std::slice::from_ref),
    );
    tr!("found no solution of these problems; name one and its file, as in `judge PROBLEM FILE`:{known}\n{left_out}"
        "다음 문제의 풀이를 찾지 못했습니다. `judge PROBLEM FILE`처럼 문제와 파일을 적어 주세요:{known}\n{left_out}")
}

/// The report, or why the file is not run. It starts with the case whose input is `first`.
fn judge(
    catalogue: &dyn Catalogue,
    solution: &Solution<'_>,
    options: &Options,
    first: Option<&str>,
    tells_early: bool,
) -> Result<Result<Report, String>> {
    let Solution {
        path,
        entry,
        language,
        is_named,
    } = solution;
    let source = SourceFile::read(path, language)?;
    if !is_named
        && let Some(why) = language
            .conduct
            .why_no_solution(&source, entry.facts.function.as_ref())
    {
        return Ok(Err(why));
    }
    let file = SourceFile::new(source, language, &entry.facts)?;
    let mut judge = Judge::new(catalogue, entry, &options.settings)?;
    first.inspect(|input| judge.cases.start_with(input));
    judge.judge(&Submission::File(file), tells_early).map(Ok)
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
    let mut tally = Tally::default();
    for solution in &selection.solutions {
        let judged = judge(catalogue, solution, options, None, false);
        interrupt::check()?;
        match judged {
            Ok(Ok(report)) => {
                print_among_others(&report, options)?;
                *tally.verdicts.entry(report.verdict).or_default() += 1;
            }
            Ok(Err(why)) => {
                print_not_run(&solution.path, &why, options)?;
                tally.not_run += 1;
            }
            Err(why) => {
                print_error(&solution.path, &why, options)?;
                tally.errors += 1;
            }
        }
    }
    for (path, why) in &selection.refused {
        print_error(path, why, options)?;
        tally.errors += 1;
    }
    let mut closing = selection.left_out.lines(options.settings.verbose);
    closing.extend((tally.solutions() > 0).then(|| tally.summary()));
    for line in closing {
        if options.json { note(line) } else { say(line)? }
    }
    if tally.solutions() == 0 {
        bail!(either(
            "no file that was found looks like a solution; name a file to judge it anyway",
            "풀이로 보이는 파일이 없습니다. 파일을 직접 적으면 채점합니다"
        ));
    }
    Ok(tally.exit_code())
}

fn print_among_others(report: &Report, options: &Options) -> Result<()> {
    if options.json {
        print_json(report)?;
    } else if options.settings.verbose || options.settings.input.is_some() {
        report.print()?;
        say("")?;
    } else {
        report.print_line()?;
    }
    open_replay(report, options);
    Ok(())
}

fn print_not_run(path: &Path, why: &str, options: &Options) -> Result<()> {
    let (label, line) = (
        padded(either("not run", "실행 안 함"), VERDICT_WIDTH),
        format!("{}  ({why})", path.display()),
    );
    if options.json {
        note(label + &line)
    } else {
        say_styled(HEADING, &label, line)?
    }
    Ok(())
}

fn print_error(path: &Path, why: &anyhow::Error, options: &Options) -> Result<()> {
    let (file, why) = (path.display().to_string(), terminal::words_of(why));
    if options.json {
        return print_json(&json!({"file": file, "error": why}));
    }
    Ok(say_styled(
        BAD,
        &padded(either("error", "오류"), VERDICT_WIDTH),
        format_args!("{file}  ({why})"),
    )?)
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
                Ok(Err(why)) => print_not_run(&solution.path, &why, options)?,
                Ok(Ok(report)) => {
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
