//! What C and C++ share: GCC's command line, which Clang takes too.

mod conduct;
pub(super) mod editing;
mod grammar;
mod tracing;
mod watchers;

use std::ffi::OsString;

use gridkit::tr;
use itertools::Itertools;

use super::plan::{BINARY, BuildContext, Plan, Variant, batched_binary, words};
use crate::catalogue::Site;
use crate::run::MB;
use crate::warning::{Kind, Warning};

pub(super) use conduct::CONDUCT;
pub(super) use grammar::GRAMMAR;

pub(super) const PRODUCT: &str = "GCC / Clang";
pub(super) const ON_WINDOWS: &str = "winget install BrechtSanders.WinLibs.POSIX.UCRT";
pub(super) const ON_MACOS: &str = "xcode-select --install";

pub(super) const FLAGS: [&str; 4] = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"];
const SANITIZE: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS -o sanitized.exe";
const WINDOWS_HEADERS: [&str; 5] = ["windows", "conio", "io", "direct", "tchar"];

/// A plan for each of `standards`, a name and a `-std`. The first of `files` is the copy. For a
/// function, the last is the driver that includes it.
pub(super) fn plans(
    context: &BuildContext<'_>,
    standards: &[(&'static str, &str)],
    files: &[(String, String)],
    flags: &[OsString],
) -> Vec<Plan> {
    let plan = |&(standard, flag): &(&'static str, &str)| {
        let compile = |file: &str, more: Vec<OsString>| {
            let start = words![context.tool, format!("-std={flag}"), file];
            [start, FLAGS.map(Into::into).to_vec(), flags.to_vec(), more].concat()
        };
        let main = &files[context.function.map_or(0, |_| files.len() - 1)].0;
        let link = |file: &str, more: Vec<OsString>| {
            let flags = link_flags(context.stack_bytes).into_iter().map_into();
            compile(file, flags.chain(more).collect())
        };
        let sanitized = Variant {
            build: vec![compile(main, SANITIZE.split(' ').map_into().collect())],
            run: words![context.path("sanitized.exe")],
            run_variables: &[("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never")],
            ..Variant::default()
        };
        Plan {
            standard: Some(standard),
            files: files.to_vec(),
            build: vec![link(main, words!["-o", BINARY])],
            batched: batched_binary(context),
            sanitized: Some(sanitized),
            traced: Some(watchers::TRACER.variant(context, files, main, link)),
            sampled: Some(watchers::SAMPLER.variant(context, files, main, link)),
            check_alone: context
                .function
                .map(|_| compile(&files[0].0, words!["-fsyntax-only"])),
            run: words![context.path(BINARY)],
            ..Plan::default()
        }
    };
    standards.iter().map(plan).collect()
}

/// Linux gives a stack its size when the program starts. The others take it from the linker.
pub(super) fn link_flags(stack_bytes: u64) -> Vec<String> {
    match std::env::consts::OS {
        // Linked statically, it cannot meet the wrong one of MinGW's DLLs on the PATH. A 32-bit
        // program has no room for a larger stack.
        "windows" => vec![
            "-static".into(),
            format!("-Wl,--stack,{}", stack_bytes.min(1024 * MB)),
        ],
        // The most that Apple's processors allow.
        "macos" => vec![format!("-Wl,-stack_size,{:#x}", stack_bytes.min(512 * MB))],
        _ => Vec::new(),
    }
}

/// Makes a driver call `name` with `arguments` for each grid, in which `GRID` stands for that grid.
pub(super) fn call_flag(name: &str, grids: usize, arguments: &str) -> OsString {
    let mut all = (0..grids).map(|at| arguments.replace("GRID", &format!("gridkit_grids[{at}]")));
    format!("-DGRIDKIT_CALL={name}({})", all.join(",")).into()
}

/// Headers that only Windows has, unless a condition guards them.
pub(super) fn warnings(context: &BuildContext<'_>, _: &str) -> Vec<Warning> {
    let (mut warnings, mut conditions) = (Vec::new(), 0);
    for tokens in context
        .source
        .tokens()
        .windows(4)
        .filter(|it| it[0].text == "#")
    {
        let header = tokens[3].text;
        match tokens[1].text {
            "if" | "ifdef" | "ifndef" => conditions += 1,
            "endif" => conditions -= 1,
            "include" if conditions == 0 && WINDOWS_HEADERS.contains(&&*header.to_lowercase()) => {
                let message = tr!(
                    "The original judge runs Linux, which has no <{header}.h>.",
                    "실제 채점 환경은 Linux라서 <{header}.h> 헤더가 없습니다."
                );
                let line = context.source.line_of(tokens[0]);
                let remedy = tr!("delete line {line}" "{line}번 줄을 지우세요");
                warnings.push(Kind::Module.at(line, message).certain(remedy));
            }
            _ => {}
        }
    }
    if context.site == Site::Other {
        Vec::new()
    } else {
        warnings
    }
}
