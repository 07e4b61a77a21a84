//! C++.

mod headers;

use itertools::Itertools;

use super::definition::{Allowance, Language, Toolchain, Traces};
use super::editing::Editing;
use super::plan::{BuildContext, NoPlan, Plan, words};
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
        shortfall: |_| None,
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
    has_arrays_on_the_stack: true,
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
    plans[0].precompiled = headers::to_precompile(context, STANDARDS[0].1);
    let usual = &mut plans[0];
    if let (Some(traced), Some(sampled)) = (&mut usual.traced, &mut usual.sampled) {
        traced.precompiled = usual.precompiled.clone().map(gnu::editing::unoptimised);
        sampled.precompiled = usual.precompiled.clone();
    }
    Ok(plans)
}
