//! Rust.

use super::definition::{Allowance, Language, Toolchain, Traces};
use super::plan::{BINARY, NoPlan, Plan, Setting, batched_binary, words};
use super::source::Syntax;
use super::{gnu, tool};

pub(super) const RUST: Language = Language {
    name: "Rust",
    flags: &["rust", "rs"],
    extensions: &["rs"],
    syntax: Syntax::C,
    toolchain: Toolchain {
        find: || tool::first_working(&["rustc"]),
        version_flag: "--version",
        commands: "`rustc`",
        product: "Rust",
        windows: "winget install Rustlang.Rustup",
        macos: "brew install rust",
        linux: "sudo apt install rustc",
    },
    allowance: Allowance::NONE,
    signature: |_, _| None,
    plans,
    warnings: |_, _, _| Vec::new(),
    ran_out_of_memory: |stderr| {
        stderr
            .lines()
            .any(|it| it.starts_with("memory allocation of") && it.ends_with("bytes failed"))
    },
    traces: Traces::USUAL,
    print_board: ["for row in &board {", r#"    eprintln!("{row:?}"); }"#],
    faster: None,
};

fn plans(setting: &Setting<'_>) -> Result<Vec<Plan>, NoPlan> {
    let has_msvc = cfg!(windows)
        && tool::printed(setting.tool, &["-vV"]).is_some_and(|it| it.stdout.contains("msvc"));
    let link_flags = match has_msvc {
        true => vec![format!("/STACK:{}", setting.stack_bytes)],
        false => gnu::link_flags(setting.stack_bytes),
    };
    let mut build = words![
        setting.tool,
        "solution.rs",
        "-o",
        BINARY,
        "-O",
        "--edition=2021"
    ];
    build.extend(
        link_flags
            .iter()
            .map(|flag| format!("-Clink-arg={flag}").into()),
    );
    let (files, run) = (
        vec![setting.copy("solution.rs")],
        words![setting.path(BINARY)],
    );
    Ok(vec![Plan {
        files,
        build: vec![build],
        run,
        batched: batched_binary(setting),
        ..Plan::default()
    }])
}
