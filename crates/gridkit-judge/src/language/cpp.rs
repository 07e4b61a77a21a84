//! C++.

use itertools::Itertools;

use super::definition::{Allowance, Language, Toolchain, Traces};
use super::editing::Editing;
use super::plan::{BuildContext, Header, NoPlan, Plan, words};
use super::{gnu, tool};
use crate::catalogue::Function;

pub(super) const CPP: Language = Language {
    name: "C++",
    flags: &["cpp", "c++"],
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: &gnu::GRAMMAR,
    toolchain: Toolchain {
        find: || tool::first_working(&["g++", "clang++"]),
        version_flag: "--version",
        commands: "`g++` / `clang++`",
        product: gnu::PRODUCT,
        windows: gnu::ON_WINDOWS,
        macos: gnu::ON_MACOS,
        linux: "sudo apt install g++",
    },
    allowance: Allowance::NONE,
    signature: |_, Function { name, grids }| {
        let mut parameters = grids
            .iter()
            .map(|grid| format!("vector<vector<int>> {grid}"));
        Some(format!("int {name}({})", parameters.join(", ")))
    },
    plans,
    conduct: gnu::CONDUCT,
    probe: "#include <iostream>\nint main() { std::cout << 42; }",
    warnings: gnu::warnings,
    ran_out_of_memory: |stderr| {
        stderr
            .lines()
            .any(|line| line.contains("terminat") && line.contains("std::bad_alloc"))
    },
    traces: Traces::USUAL,
    print_board: [
        r#"std::cerr << "@step\n";"#,
        r#"for (int i = 0; i < n * n; i++) std::cerr << board[i / n][i % n] << ((i + 1) % n ? " " : "\n");"#,
    ],
    editing: Some(&Editing {
        spelling: gnu::editing::SPELLING,
        plan: |context, standard| gnu::editing::plan(context, plans(context).ok()?, standard),
        switches: Some(gnu::editing::SWITCHES),
    }),
    faster: None,
};

/// Those that BOJ offers, the most used first. Older compilers know the newer ones only by letter.
const STANDARDS: [(&str, &str); 7] = [
    ("C++17", "gnu++17"),
    ("C++20", "gnu++2a"),
    ("C++23", "gnu++2b"),
    ("C++26", "gnu++2c"),
    ("C++14", "gnu++14"),
    ("C++11", "gnu++11"),
    ("C++98", "gnu++98"),
];

fn plans(context: &BuildContext<'_>) -> Result<Vec<Plan>, NoPlan> {
    let header = (
        "include/bits/stdc++.h".into(),
        include_str!("cpp/stdc++.h").into(),
    );
    // Searched last, so that GCC's own header wins.
    let mut flags = words!["-idirafter", "include"];
    let mut files = vec![context.copy("solution.cpp"), header];
    let mut standards = &STANDARDS[..];
    if let Some(Function { name, grids }) = context.function {
        files.push(("driver.cpp".into(), include_str!("cpp/driver.cpp").into()));
        flags.push(gnu::call_flag(name, grids.len(), "GRID"));
        // The judge that calls a function does not offer C++98.
        standards = &STANDARDS[..STANDARDS.len() - 1];
    }
    let mut plans = gnu::plans(context, standards, &files, &flags);
    plans[0].header = header_to_precompile(context);
    let unoptimised = plans[0].header.clone().map(gnu::editing::unoptimised);
    plans[0]
        .traced
        .iter_mut()
        .for_each(|it| it.header = unoptimised.clone());
    Ok(plans)
}

/// GCC can use it only before any other code, which a driver has.
fn header_to_precompile(context: &BuildContext<'_>) -> Option<Header> {
    let start: String = context
        .source
        .tokens()
        .iter()
        .take(12)
        .map(|it| it.text)
        .collect();
    let is_gcc = context.tool.file_stem()? == "g++" && !cfg!(target_os = "macos");
    let (source, output) = (("all.h", "#include <bits/stdc++.h>\n"), "bits/stdc++.h.gch");
    let mut build = words![context.tool, format!("-std={}", STANDARDS[0].1)];
    build.extend(gnu::FLAGS.map(Into::into));
    build.extend(words!["-x", "c++-header", source.0, "-o", output]);
    (is_gcc && context.function.is_none() && start.starts_with(&source.1.replace([' ', '\n'], "")))
        .then_some(Header {
            build,
            source,
            output,
        })
}
