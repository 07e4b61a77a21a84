//! Rust.

mod conduct;

use rustc_lexer::{LiteralKind, TokenKind};

use super::definition::{Allowance, Language, Toolchain, Traces};
use super::grammar::{Grammar, Prose, Role};
use super::plan::{BINARY, BuildContext, NoPlan, Plan, batched_binary, words};
use super::{gnu, tool};

pub(super) const RUST: Language = Language {
    name: "Rust",
    flags: &["rust", "rs"],
    extensions: &["rs"],
    grammar: &Grammar::Lexed(prose),
    toolchain: Toolchain {
        find: || tool::first_working(&["rustc"]),
        version_flag: "--version",
        shortfall: |_| None,
        commands: "`rustc`",
        product: "Rust",
        windows: "winget install Rustlang.Rustup",
        macos: "brew install rust",
        linux: "sudo apt install rustc",
    },
    allowance: Allowance::NONE,
    signature: |_, _| None,
    plans,
    conduct: conduct::CONDUCT,
    has_arrays_on_the_stack: true,
    probe: "fn main() { println!(\"42\") }",
    warnings: |_, _| Vec::new(),
    ran_out_of_memory: |stderr| {
        stderr
            .lines()
            .any(|it| it.starts_with("memory allocation of") && it.ends_with("bytes failed"))
    },
    traces: Traces::USUAL,
    print_board: [
        r#"eprintln!("@step");"#,
        r#"for row in &board { eprintln!("{row:?}"); }"#,
    ],
    editing: None,
    faster: None,
};

fn prose(text: &str) -> Prose {
    let mut end = 0;
    let placed = |token: rustc_lexer::Token| {
        end += token.len;
        let role = match token.kind {
            TokenKind::LineComment | TokenKind::BlockComment { .. } => Role::Comment,
            TokenKind::Literal {
                kind: LiteralKind::Int { .. } | LiteralKind::Float { .. },
                ..
            } => return None,
            TokenKind::Literal { .. } => Role::Text,
            _ => return None,
        };
        Some((role, end - token.len..end))
    };
    rustc_lexer::tokenize(text).filter_map(placed).collect()
}

fn plans(context: &BuildContext<'_>) -> Result<Vec<Plan>, NoPlan> {
    let has_msvc = cfg!(windows)
        && tool::printed(context.tool, &["-vV"]).is_some_and(|it| it.stdout.contains("msvc"));
    let link_flags = match has_msvc {
        true => vec![format!("/STACK:{}", context.stack_bytes)],
        false => gnu::link_flags(context.stack_bytes),
    };
    let mut build = words![
        context.tool,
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
        vec![context.copy("solution.rs")],
        words![context.path(BINARY)],
    );
    Ok(vec![Plan {
        files,
        build: vec![build],
        run,
        batched: batched_binary(context),
        ..Plan::default()
    }])
}
