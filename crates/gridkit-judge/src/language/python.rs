//! Python, run by CPython or by PyPy.

use std::path::PathBuf;

use gridkit::tr;

use super::definition::{Allowance, Language, Toolchain, Traces};
use super::plan::{NoPlan, Plan, Setting, Variant, words};
use super::source::Syntax;
use super::tool;
use crate::catalogue::{Function, Site};
use crate::run::THIS_PROGRAM;
use crate::warning::{Kind, Warning};

pub(super) const PYTHON: Language = Language {
    name: "Python",
    flags: &["python", "python3", "py", "cpython"],
    toolchain: Toolchain {
        find,
        version_flag: "--version",
        commands: "`python3` / `python` / `py`",
        product: "Python 3",
        windows: "winget install Python.Python.3.13",
        macos: "brew install python",
        linux: "sudo apt install python3",
    },
    allowance: Allowance {
        seconds: (3.0, 2.0),
        megabytes: (2, 32),
    },
    faster: Some(&PYPY),
    ..PYPY
};

pub(super) const PYPY: Language = Language {
    name: "PyPy",
    flags: &["pypy", "pypy3"],
    extensions: &["py"],
    syntax: Syntax::Python,
    toolchain: Toolchain {
        find: || {
            ["pypy3", "pypy"]
                .iter()
                .find_map(|name| tool::own_path(name, &OWN_PATH))
        },
        version_flag: "--version",
        commands: "`pypy3` / `pypy`",
        product: "PyPy 3",
        windows: "scoop install versions/pypy3",
        macos: "brew install pypy3",
        linux: "sudo apt install pypy3",
    },
    allowance: Allowance::WIDEST,
    signature: |_, Function { name, grids }| Some(format!("def {name}({})", grids.join(", "))),
    plans,
    warnings,
    ran_out_of_memory: |stderr| {
        stderr
            .lines()
            .last()
            .is_some_and(|it| it.starts_with("MemoryError"))
    },
    traces: Traces {
        before_line: "\", line ",
        innermost_is_last: true,
        ..Traces::USUAL
    },
    print_board: ["import sys", r#"print(*board, sep="\n", file=sys.stderr)"#],
    faster: None,
};

/// Python 2 fails on the `end`.
const OWN_PATH: [&str; 2] = ["-c", "import sys; print(sys.executable, end=None)"];

fn find() -> Option<PathBuf> {
    // Where the Python that installed our wheel is, even if it is not on the PATH.
    let beside_us = ["python3", "python", "../python"].map(|it| THIS_PROGRAM.with_file_name(it));
    (["python3", "python"]
        .iter()
        .find_map(|name| tool::own_path(name, &OWN_PATH)))
    .or_else(|| tool::own_path("py", &["-3", OWN_PATH[0], OWN_PATH[1]]))
    .or_else(|| {
        beside_us
            .iter()
            .find_map(|path| tool::own_path(path, &OWN_PATH))
    })
}

fn plans(setting: &Setting<'_>) -> Result<Vec<Plan>, NoPlan> {
    // The copy is UTF-8, whatever encoding a comment in its first two lines declares.
    let lines = setting
        .source
        .text
        .split_inclusive('\n')
        .enumerate()
        .map(|(index, line)| {
            if index < 2 && line.trim_start().starts_with('#') {
                "\n"
            } else {
                line
            }
        });
    let files = vec![
        ("solution.py".into(), lines.collect()),
        (
            "gridkit/check.py".into(),
            include_str!("python/check.py").into(),
        ),
        (
            "gridkit/driver.py".into(),
            include_str!("python/driver.py").into(),
        ),
    ];
    let run = match setting.function {
        None => words![setting.tool, setting.path("solution.py")],
        Some(Function { name, .. }) => {
            words![
                setting.tool,
                setting.path("gridkit/driver.py"),
                setting.path("solution.py"),
                name
            ]
        }
    };
    let build = vec![words![setting.tool, "gridkit/check.py", "solution.py"]];
    let tracer = words![
        setting.tool,
        setting.path("gridkit/tracer.py"),
        setting.path("solution.py")
    ];
    let traced = Variant {
        files: vec![(
            "gridkit/tracer.py".into(),
            include_str!("python/tracer.py").into(),
        )],
        run: [&tracer, &run[1..]].concat(),
        ..Variant::default()
    };
    // Windows cannot fork.
    let batched = cfg!(unix).then(|| Variant {
        files: vec![(
            "gridkit/batch.py".into(),
            include_str!("python/batch.py").into(),
        )],
        run: [
            words![setting.tool, setting.path("gridkit/batch.py")],
            run[1..].to_vec(),
        ]
        .concat(),
        ..Variant::default()
    });
    Ok(vec![Plan {
        files,
        build,
        run,
        batched,
        traced: Some(traced),
        ..Plan::default()
    }])
}

fn warnings(_: &Setting<'_>, site: Site, checked: &str) -> Vec<Warning> {
    let imports = checked
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter(|_| site == Site::Boj);
    let warning = |(line, module): (&str, &str)| {
        let message = tr!(
            "BOJ has only Python's standard library, and `{module}` is not in it.",
            "백준에는 파이썬 표준 라이브러리만 있어서 `{module}` 모듈을 쓸 수 없습니다."
        );
        Kind::Module.at(line.parse().ok(), message)
    };
    imports.map(warning).collect()
}
