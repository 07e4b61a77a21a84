//! Python, run by CPython or by PyPy.

mod batches;
mod conduct;
mod editing;
mod grammar;

use std::ffi::OsString;
use std::path::PathBuf;

use gridkit::tr;
use itertools::Itertools;

use super::conduct::is_among;
use super::definition::{Allowance, Language, Toolchain, Traces};
use super::plan::{BuildContext, NoPlan, Plan, Variant, words};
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
        shortfall,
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
    plans: |context| plans(context, include_str!("python/modules.txt")),
    faster: Some(&PYPY),
    ..PYPY
};

pub(super) const PYPY: Language = Language {
    name: "PyPy",
    flags: &["pypy", "pypy3"],
    extensions: &["py"],
    grammar: &grammar::GRAMMAR,
    toolchain: Toolchain {
        find: || {
            ["pypy3", "pypy"]
                .iter()
                .find_map(|name| tool::own_path(name, &OWN_PATH))
        },
        version_flag: "--version",
        shortfall,
        commands: "`pypy3` / `pypy`",
        product: "PyPy 3",
        windows: "scoop install versions/pypy3",
        macos: "brew install pypy3",
        linux: "sudo apt install pypy3",
    },
    allowance: Allowance::WIDEST,
    signature: |_, Function { name, grids }| Some(format!("def {name}({})", grids.join(", "))),
    plans: |context| plans(context, include_str!("python/modules-of-pypy.txt")),
    conduct: conduct::CONDUCT,
    has_arrays_on_the_stack: false,
    probe: "print(42)",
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
    print_board: [
        r#"import sys"#,
        r#"print("@step", *board, sep="\n", file=sys.stderr)"#,
    ],
    editing: Some(&editing::EDITING),
    faster: None,
};

/// Python 2 fails on the `end`.
const OWN_PATH: [&str; 2] = ["-c", "import sys; print(sys.executable, end=None)"];

/// Of Python 3, for all that gridkit does.
const LEAST_MINOR_VERSION: u32 = 7;

/// From such as `Python 3.6.15`, which PyPy prints too.
fn shortfall(version: &str) -> Option<String> {
    let minor: u32 = version
        .strip_prefix("Python 3.")?
        .split('.')
        .next()?
        .parse()
        .ok()?;
    (minor < LEAST_MINOR_VERSION).then(|| {
        tr!("It gets verdicts, but not the lines to read or --fix. Those need Python 3.{LEAST_MINOR_VERSION} or later."
            "채점은 되지만 읽어 볼 곳과 --fix 옵션은 쓸 수 없습니다. Python 3.{LEAST_MINOR_VERSION} 이상을 설치하세요.")
    })
}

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

/// BOJ has only the `modules`: those of Python 3.13, or of 3.10 for PyPy, on Linux and without Tk.
fn plans(context: &BuildContext<'_>, modules: &str) -> Result<Vec<Plan>, NoPlan> {
    // The copy is UTF-8, whatever encoding a comment in its first two lines declares.
    let lines = context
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
        (
            "gridkit/stand_in.py".into(),
            include_str!("python/stand_in.py").into(),
        ),
        ("gridkit/modules.txt".into(), modules.into()),
    ];
    let run = match context.function {
        None => words![context.tool, context.path("solution.py")],
        Some(Function { name, .. }) => {
            words![
                context.tool,
                context.path("gridkit/driver.py"),
                context.path("solution.py"),
                name
            ]
        }
    };
    let mut check = words![context.tool, "gridkit/check.py", "solution.py"];
    check.extend(
        matches!(context.site, Site::Boj | Site::Exam).then(|| "gridkit/modules.txt".into()),
    );
    let watched_by = |file: &str, text: &str| {
        let watcher = words![
            context.tool,
            context.path(file),
            context.path("solution.py")
        ];
        Some(Variant {
            files: vec![(file.into(), text.into())],
            run: [&watcher, &run[1..]].concat(),
            ..Variant::default()
        })
    };
    let traced = watched_by("gridkit/tracer.py", include_str!("python/tracer.py"));
    let sampled = watched_by("gridkit/sampler.py", include_str!("python/sampler.py"));
    let batched = batches::variant(context, &run[1..]);
    Ok(vec![Plan {
        files,
        build: vec![check],
        run,
        run_variables: user_packages(context, modules)
            .into_iter()
            .map(|folder| ("PYTHONUSERBASE", folder))
            .collect(),
        batched,
        traced,
        sampled,
        ..Plan::default()
    }])
}

/// Where `pip install --user` puts packages. Asking takes a start of Python, which most files can do without.
fn user_packages(context: &BuildContext<'_>, modules: &str) -> Option<OsString> {
    let is_standard = |module: &str| is_among(module, modules);
    if conduct::imported_modules(context.source)
        .into_iter()
        .all(|module| is_standard(module.text))
        && !context.source.has_any(&["importlib", "__import__", "site"])
    {
        return None;
    }
    let asked = || {
        tool::printed(
            context.tool,
            &["-c", "import site; print(site.getuserbase())"],
        )
    };
    std::env::var_os("PYTHONUSERBASE").or_else(|| Some(asked()?.stdout.trim().into()))
}

/// From what check.py printed.
fn warnings(context: &BuildContext<'_>, checked: &str) -> Vec<Warning> {
    let warning = |(line, module, when): (&str, &str, &str)| {
        let message = match context.site {
            Site::Exam => {
                tr!("The exam's Python has no module `{module}`." "시험장의 파이썬에는 `{module}` 모듈이 없습니다.")
            }
            _ => {
                tr!("BOJ's Python has no module `{module}`." "백준의 파이썬에는 `{module}` 모듈이 없습니다.")
            }
        };
        let remedy =
            tr!("do without `{module}` on line {line}" "{line}번 줄의 `{module}` 모듈을 빼세요");
        let warning = Kind::Module.at(line.parse().ok(), message);
        match when {
            "always" => warning.certain(remedy),
            _ => warning.certain_if_imported(module, remedy, when == "in-function"),
        }
    };
    checked
        .lines()
        .filter_map(|line| line.split(' ').collect_tuple())
        .map(warning)
        .chain(import_of_sys(context))
        .collect()
}

fn import_of_sys(context: &BuildContext<'_>) -> Option<Warning> {
    let modules =
        (context.site == Site::Exam).then(|| conduct::imported_modules(context.source))?;
    let module = modules.into_iter().find(|module| module.text == "sys")?;
    let message = tr!("Preparation courses say that the exam bars `import sys`. Read with `input()`, and do without deep recursion."
        "시험에서는 `import sys`를 쓸 수 없다고 알려져 있습니다. 입력은 `input()`으로 읽고, 깊은 재귀는 반복문으로 바꾸세요.");
    Some(Kind::ImportSys.at(context.source.line_of(module), message))
}
