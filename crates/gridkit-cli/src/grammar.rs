//! The command line's grammar.

use std::env;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches, Parser};
use gridkit::cli::args::{Command, Explain, File, Gen};
use gridkit::cli::locale;
use gridkit::lang::either;
use gridkit_judge::command;
use gridkit_judge::run::{batch, supervisor};

use crate::catalogue;
use crate::exam_language::Wanted;
use crate::problems::PROBLEMS;

#[derive(Parser)]
#[command(name = "gridkit", bin_name = "gridkit", version)]
#[command(about = either(env!("CARGO_PKG_DESCRIPTION"), "내 풀이가 틀리는 가장 작은 반례를 찾아 주는 오프라인 채점기"))]
#[command(after_help = either(
    "PROBLEM is a name, a number, a title or a part of one, from `gridkit list`.\n\
     To begin, run `gridkit start`, or judge a file whose name has the problem's number: `gridkit judge NUMBER.py`.",
    "PROBLEM 자리에는 `gridkit list`에 나오는 이름, 번호, 제목(일부만 적어도 됩니다) 중 하나를 적습니다.\n\
     처음이라면 `gridkit start` 명령으로 시작하세요. 풀어 둔 파일은 바로 채점할 수 있습니다: `gridkit judge 번호.py`",
))]
pub(crate) enum Task {
    #[command(about = either(
        "Make a folder with a starter and the sample, and start the clock",
        "기본 코드와 예제가 든 폴더를 만들고 시간을 재기 시작합니다",
    ))]
    Start {
        #[arg(help = either(
            "Its name, number or title [default: the first that you have not solved]",
            "문제의 이름, 번호 또는 제목 [기본값: 아직 못 푼 첫 문제]",
        ))]
        problem: Vec<String>,
        #[command(flatten)]
        wanted: Wanted,
    },
    #[command(about = either(
        "Judge your solutions, and find the smallest input that breaks each",
        "풀이를 채점하고 가장 작은 반례를 찾습니다",
    ))]
    #[command(
        override_usage = "gridkit judge [OPTIONS] [PROBLEM] <FILE|FOLDER>...\n       \
                                gridkit judge [OPTIONS] <PROBLEM> -- <COMMAND>..."
    )]
    Judge(Box<command::Options>),
    #[command(about = either(
        "List the problems, and how far you have got",
        "문제 목록과 내 학습 기록을 보여 줍니다",
    ))]
    List {
        #[arg(help = either(
            "Print JSON, one line for each problem",
            "문제마다 JSON 한 줄로 출력합니다",
        ))]
        #[arg(long)]
        json: bool,
    },
    #[command(about = either(
        "Print a problem's rules, format, limits and a worked sample",
        "문제의 규칙, 입출력 형식, 제한, 예제를 보여 줍니다",
    ))]
    Show {
        #[arg(help = either(
            "Its name, number or title",
            "문제의 이름, 번호 또는 제목",
        ))]
        #[arg(required = true)]
        problem: Vec<String>,
        #[arg(help = either(
            "Open it in the browser, with a picture of each phase",
            "그림이 있는 문제 설명을 브라우저에서 엽니다",
        ))]
        #[arg(long)]
        open: bool,
    },
    #[command(about = either(
        "Print a model solution and its idea",
        "모범 풀이와 풀이 아이디어를 보여 줍니다",
    ))]
    Solution {
        #[arg(help = either(
            "Its name, number or title",
            "문제의 이름, 번호 또는 제목",
        ))]
        #[arg(required = true)]
        problem: Vec<String>,
        #[command(flatten)]
        wanted: Wanted,
    },
    #[command(about = either(
        "Print the right answer to an input",
        "주어진 입력의 정답을 출력합니다",
    ))]
    Solve(For<File>),
    #[command(about = either(
        "Say whether an input is within the judge's constraints",
        "입력이 문제의 제한을 지키는지 확인합니다",
    ))]
    Check(For<File>),
    #[command(about = either(
        "Print a test input: the same bytes for the same seed",
        "테스트 입력을 만듭니다. 시드가 같으면 늘 같은 입력이 나옵니다",
    ))]
    Gen(For<Gen>),
    #[command(about = either(
        "Replay the solution of an input step by step",
        "정답이 나오는 과정을 한 단계씩 보여 줍니다",
    ))]
    Explain(For<Explain>),
    #[command(about = either(
        "Say which languages can be judged here, and how to get the others",
        "언어별 설치 상태를 확인하고, 없으면 설치 방법을 알려 줍니다",
    ))]
    Doctor,
    #[command(about = either(
        "Print the script that makes a shell complete these commands",
        "셸의 자동 완성 스크립트를 출력합니다",
    ))]
    Completions { shell: clap_complete::Shell },
    /// A problem's own program, for the judge
    #[command(hide = true)]
    Solver {
        problem: String,
        #[command(subcommand)]
        command: Command,
    },
    #[command(hide = true)]
    Supervise(supervisor::Options),
    #[command(hide = true)]
    Batch(batch::Options),
}

#[derive(clap::Args)]
pub(crate) struct For<T: clap::Args> {
    #[arg(help = either(
        "Its name, number or title",
        "문제의 이름, 번호 또는 제목",
    ))]
    pub(crate) problem: String,
    #[command(flatten)]
    pub(crate) options: T,
}

/// Exits on `--help` and on bad usage.
pub(crate) fn parse() -> Task {
    let words = locale::choose_language(env::args_os().collect());
    let word = |at: usize| {
        words
            .get(at)
            .and_then(|word| word.to_str())
            .unwrap_or_default()
    };
    // Building the grammar would take longer than solving an input of the judge's size.
    if word(1) == "solve"
        && (3..=4).contains(&words.len())
        && !(2..4).any(|at| word(at).starts_with('-'))
    {
        let options = File {
            path: words.get(3).map(Into::into),
            ..File::default()
        };
        return Task::Solve(For {
            problem: word(2).into(),
            options,
        });
    }
    let mut grammar = Task::command();
    if word(1) == "gen"
        && let Some(kinds) = catalogue::find(word(2))
            .ok()
            .and_then(|it| (it.describe_kinds)())
    {
        grammar = grammar.mut_subcommand("gen", |it| it.after_help(kinds));
    }
    // Windows' shells leave `*.py` to the program.
    let words = if word(1) == "judge" {
        locale::choose_language(wild::args_os().collect())
    } else {
        words
    };
    Task::from_arg_matches(&locale::matches(grammar, words)).unwrap_or_else(|error| error.exit())
}

pub(crate) fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let names = || PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.embedded.name));
    let offer_names = |arg: clap::Arg| {
        if arg.get_id() == "problem" {
            arg.value_parser(names())
        } else {
            arg
        }
    };
    let all = Task::command();
    let shown = all
        .get_subcommands()
        .filter(|it| !it.is_hide_set())
        .map(|it| it.clone().mut_args(offer_names));
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut clap::Command::new("gridkit").subcommands(shown),
        "gridkit",
        &mut script,
    );
    script
}
