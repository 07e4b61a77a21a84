//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use itertools::Itertools;

use super::locale;
use crate::lang::either;
use crate::problem::definition::Problem;
use crate::problem::exam;
use crate::problem::replay::explain::Medium;
use crate::tr;

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(flatten)]
    file: File,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(skip)]
    Solve(File),
    #[command(about = either(
        "Say whether an input is within the judge's constraints",
        "입력이 문제의 제한을 지키는지 확인합니다",
    ))]
    Check(File),
    #[command(about = either(
        "Print a test input: the same bytes for the same seed",
        "테스트 입력을 만듭니다. 시드가 같으면 늘 같은 입력이 나옵니다",
    ))]
    Gen(Gen),
    #[command(about = either(
        "Replay the solution of an input step by step",
        "정답이 나오는 과정을 한 단계씩 보여 줍니다",
    ))]
    Explain(Explain),
    /// For the judge and the benchmarks; may change in any release
    #[command(subcommand, hide = true)]
    Internal(Internal),
}

#[derive(Args, Default)]
pub struct File {
    #[arg(help = either(
        "The input; none, or -, is standard input",
        "입력 파일. 적지 않거나 - 기호를 적으면 표준 입력",
    ))]
    #[arg(value_name = "FILE")]
    pub path: Option<PathBuf>,
    #[arg(help = either(
        "The input is in the exam's form: T, and then T cases",
        "시험 형식의 입력입니다 (첫 줄에 T, 이어서 케이스 T개)",
    ))]
    #[arg(long)]
    pub exam: bool,
    /// What stands in for a file, where there is none and a terminal would wait for one.
    #[arg(skip)]
    pub sample: Option<String>,
}

#[derive(Args)]
pub struct Gen {
    #[arg(help = either(
        "Decides every random choice [default: a new one, or 0 with --kind]",
        "시드. 같은 시드로는 늘 같은 입력이 나옵니다 [기본값: 무작위, --kind 옵션이 있으면 0]",
    ))]
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,
    #[arg(help = either(
        "The side of the grid, unless the kinds say otherwise [default: one that the judge allows]",
        "격자 한 변의 길이. 뜻이 다른 문제는 입력 종류 목록에 적혀 있습니다 [기본값: 문제의 제한 안에서 무작위]",
    ))]
    #[arg(long, value_name = "N")]
    pub(super) size: Option<usize>,
    #[arg(help = either(
        "What the input is aimed at [default: any]",
        "만들 입력의 종류 [기본값: 무작위]",
    ))]
    #[arg(long, value_name = "K")]
    pub(super) kind: Option<String>,
    #[arg(help = either(
        "In the exam's form: T, and then the cases of seeds S, S+1 and so on",
        "시험 형식으로 만듭니다 (첫 줄에 T, 이어서 시드 S, S+1, ...의 케이스)",
    ))]
    #[arg(long)]
    pub(super) exam: bool,
    #[arg(help = either(
        "T, with --exam",
        "--exam 옵션으로 만들 케이스의 수",
    ))]
    #[arg(long, value_name = "T", default_value_t = 5, requires = "exam")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=exam::MOST_CASES as i64))]
    pub(super) cases: u16,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub file: File,
    #[arg(help = either(
        "Which case to show, with --exam",
        "보여 줄 케이스의 번호. --exam 옵션과 함께 씁니다",
    ))]
    #[arg(long, value_name = "N", default_value_t = 1, requires = "exam")]
    pub(super) case: usize,
    #[arg(help = either(
        "Show only this step; 0 is the start",
        "이 단계만 보여 줍니다. 0단계는 처음 상태입니다",
    ))]
    #[arg(long, value_name = "N")]
    pub(super) step: Option<usize>,
    #[arg(help = either(
        "Start at this step; a page of a very long game has a range of steps from there",
        "이 단계부터 보여 줍니다. 단계가 아주 많으면 페이지에는 여기서부터 일부만 담깁니다",
    ))]
    #[arg(long, value_name = "N", conflicts_with = "step")]
    pub(super) from: Option<usize>,
    #[arg(help = either(
        "Show only this phase of each step",
        "각 단계에서 이 과정만 보여 줍니다",
    ))]
    #[arg(long, value_name = "NAME")]
    pub(super) phase: Option<String>,
    #[arg(help = either(
        "How to show it",
        "출력 형식",
    ))]
    #[arg(long, value_enum, default_value = "text")]
    pub(super) format: Medium,
    #[arg(help = either(
        "Open it as a page in the browser",
        "리플레이를 브라우저에서 엽니다",
    ))]
    #[arg(long, conflicts_with = "format")]
    pub(super) open: bool,
}

#[derive(Subcommand)]
pub enum Internal {
    /// Answer the request on standard input
    Ask,
    /// Act as a solution with these known mistakes
    Mistaken { names: Vec<String> },
}

/// Exits on `--help` and on bad usage.
pub(super) fn parse<P: Problem>() -> Command {
    let words = locale::choose_language(std::env::args_os().collect());
    // Building the grammar would take longer than solving an input of the judge's size.
    if words.len() <= 1 {
        return Command::Solve(File::default());
    }
    let mut grammar = Arguments::command().name(P::NAME).about(P::ABOUT);
    if let Some(kinds) = describe_kinds::<P>() {
        grammar = grammar
            .after_help(&kinds)
            .mut_subcommand("gen", |it| it.after_help(&kinds));
    }
    let arguments = Arguments::from_arg_matches(&locale::matches(grammar, words));
    let Arguments { file, command } = arguments.unwrap_or_else(|error| error.exit());
    command.unwrap_or(Command::Solve(file))
}

/// For the help of `gen`.
pub fn describe_kinds<P: Problem>() -> Option<String> {
    let generator = P::GENERATOR?;
    let kinds = generator.kinds.iter().map(|kind| (kind.name, kind.about));
    let extremes = P::EXTREMES.iter().map(|it| (it.name, it.about));
    let all = kinds.chain(extremes).collect_vec();
    describe(&all, generator.size.meaning(), generator.sizes.into_inner())
}

fn describe(
    all: &[(&str, [&'static str; 2])],
    meaning: &str,
    (smallest, largest): (usize, usize),
) -> Option<String> {
    let width = all.iter().map(|(name, _)| name.len()).max()?;
    let mut kinds = all
        .iter()
        .map(|(name, [english, korean])| format!("  {name:width$}  {}", either(english, korean)));
    Some(tr!(
        "Kinds for gen, at sizes {smallest} to {largest} ({meaning}):\n{}",
        "gen 명령의 입력 종류 (크기는 {meaning}, {smallest}~{largest}):\n{}",
        kinds.join("\n")
    ))
}
