//! The flags that say how each solution is judged.

use std::path::PathBuf;
use std::thread;

use gridkit::lang::either;

use crate::run::parse_seconds;

pub(crate) const USUAL_COUNT: u32 = 200;

#[derive(clap::Args)]
pub(crate) struct Settings {
    #[arg(help = either(
        "Run only this input: a file, - for standard input, or the name of a fixture or a saved case",
        "이 입력만 돌려 봅니다. 파일, -(표준 입력), 기본 테스트 케이스나 저장한 반례의 이름을 적습니다",
    ))]
    #[arg(long, value_name = "FILE")]
    pub(crate) input: Option<PathBuf>,
    #[arg(help = either(
        "Judge in the exam's form: T cases in one input, and each answer as `#t answer` [default: if the file is in that form]",
        "시험 형식으로 채점합니다 (첫 줄에 T, 답은 `#t 답`) [기본값: 파일을 보고 판단]",
    ))]
    #[arg(long)]
    pub(crate) exam: bool,
    #[arg(help = either(
        "Give only the verdict, with no case and no hint, as in an exam",
        "실제 시험처럼 반례와 힌트 없이 결과만 알려 줍니다",
    ))]
    #[arg(long, conflicts_with_all = ["input", "verbose", "fix", "open"])]
    pub(crate) verdict_only: bool,
    #[arg(help = either(
        "List every case",
        "모든 케이스의 결과를 보여 줍니다",
    ))]
    #[arg(long, short)]
    pub(crate) verbose: bool,
    #[arg(help = either(
        "The seed of the first generated case; the others count on from it",
        "자동 생성할 첫 케이스의 시드. 다음 케이스부터 1씩 커집니다",
    ))]
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(crate) seed: u64,
    #[arg(help = either(
        "How many seeded cases to generate; unless that is 0, the largest and the extreme ones follow",
        "자동 생성할 케이스의 수. 0이 아니면 가장 큰 케이스와 극단적인 케이스도 확인합니다",
    ))]
    #[arg(long, value_name = "N", default_value_t = USUAL_COUNT)]
    pub(crate) count: u32,
    #[arg(help = either(
        "Processor time for each case [default: the problem's, with the language's allowance]",
        "케이스마다 주는 CPU 시간 [기본값: 문제의 제한과 언어별 추가 시간]",
    ))]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(crate) time_limit: Option<f64>,
    #[arg(help = either(
        "Memory for each case [default: the problem's, with the language's allowance]",
        "케이스마다 주는 메모리 [기본값: 문제의 제한과 언어별 추가 메모리]",
    ))]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) memory_limit: Option<u32>,
    #[arg(help = either(
        "Standard output for each case [default: 16, or 256 for a function]",
        "케이스마다 허용하는 출력의 양 [기본값: 16, 함수형 문제는 256]",
    ))]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=1024))]
    pub(crate) output_limit: Option<u32>,
    #[arg(help = either(
        "How long to look for a smaller failing input [default: 20, or 0.4 time limits after a time-out]",
        "더 작은 반례를 찾는 시간 [기본값: 20, 시간 초과일 때는 시간 제한의 0.4배]",
    ))]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(crate) shrink_budget: Option<f64>,
    #[arg(help = either(
        "Do not look for the first wrong step, or for the lines to read",
        "처음 틀리는 단계와 읽어 볼 줄을 찾지 않습니다",
    ))]
    #[arg(long)]
    pub(crate) no_follow: bool,
    #[arg(help = either(
        "The most time for the first wrong step, and again for the lines to read",
        "처음 틀리는 단계와 읽어 볼 줄을 찾는 데 각각 쓰는 최대 시간",
    ))]
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = parse_seconds)]
    pub(crate) follow_budget: f64,
    #[arg(help = either(
        "Look for the smallest edit that mends the file, and save a mended copy; the file itself is never changed",
        "최소한만 고쳐서 통과하는 방법을 찾고, 고친 사본을 저장합니다. 원래 파일은 바꾸지 않습니다",
    ))]
    #[arg(long, conflicts_with_all = ["input", "command"])]
    pub(crate) fix: bool,
    #[arg(help = either(
        "How long to look for a fix",
        "고치는 방법을 찾는 시간",
    ))]
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds, requires = "fix")]
    pub(crate) fix_budget: f64,
    #[arg(help = either(
        "How many cases to run at once [default: one for each core, up to 4]",
        "동시에 실행할 케이스의 수 [기본값: 코어 수, 최대 4]",
    ))]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    #[arg(help = either(
        "Keep failing cases in DIR/PROBLEM [default: counterexamples]",
        "반례를 DIR/PROBLEM 폴더에 저장합니다 [기본값: counterexamples]",
    ))]
    #[arg(long, value_name = "DIR")]
    pub(crate) save_dir: Option<PathBuf>,
}

impl Settings {
    pub(crate) fn jobs(&self) -> usize {
        // Few enough that their memory limits fit a laptop together.
        let cores = || {
            thread::available_parallelism()
                .map_or(1, usize::from)
                .min(4)
        };
        self.jobs.map_or_else(cores, usize::from)
    }
}
