//! JavaScript, run by Node.

mod conduct;
mod stand_in;

use std::ffi::OsString;

use super::definition::{Allowance, Language, Toolchain, Traces};
use super::grammar::{Grammar, Parsing, Role};
use super::plan::{BuildContext, NoPlan, Plan, words};
use super::tool;
use crate::catalogue::Function;
use crate::run::MB;

pub(super) const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    flags: &["javascript", "js", "node"],
    extensions: &["js", "cjs", "mjs"],
    grammar: &Grammar::Parsed(Parsing {
        parser: || tree_sitter_javascript::LANGUAGE.into(),
        roles: &[
            (Role::Comment, "comment"),
            (Role::Text, "string template_string regex"),
            (Role::Interpolation, "template_substitution"),
        ],
    }),
    toolchain: Toolchain {
        find: || tool::own_path("node", &["-p", "process.execPath"]),
        version_flag: "--version",
        shortfall: |_| None,
        commands: "`node`",
        product: "Node.js",
        windows: "winget install OpenJS.NodeJS.LTS",
        macos: "brew install node",
        linux: "sudo apt install nodejs",
    },
    allowance: Allowance {
        seconds: (3.0, 2.0),
        megabytes: (2, 0),
    },
    signature: |_, Function { name, grids }| Some(format!("function {name}({})", grids.join(", "))),
    plans,
    conduct: conduct::CONDUCT,
    has_arrays_on_the_stack: false,
    probe: "console.log(42)",
    warnings: |_, _| Vec::new(),
    ran_out_of_memory: |stderr| {
        stderr
            .lines()
            .any(|it| it.starts_with("FATAL ERROR:") && it.ends_with("out of memory"))
    },
    traces: Traces {
        not_the_learners: &[
            "driver.cjs:",
            "original.cjs:",
            "node:internal",
            "gridkitDriver",
        ],
        ..Traces::USUAL
    },
    print_board: [
        r#"console.error("@step");"#,
        r#"for (const row of board) console.error(JSON.stringify(row));"#,
    ],
    editing: None,
    faster: None,
};

/// Only Linux lets Node's stack grow as far as we like.
const MOST_STACK_MB: u64 = if cfg!(windows) {
    8
} else if cfg!(target_os = "macos") {
    63
} else {
    1024
};

/// The extension tells every version of Node what kind of module the copy is.
fn plans(context: &BuildContext<'_>) -> Result<Vec<Plan>, NoPlan> {
    let is_module = context
        .source
        .path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("mjs"));
    let names = if is_module {
        ["solution.mjs", "solution.cjs"]
    } else {
        ["solution.cjs", "solution.mjs"]
    };
    Ok(names.map(|name| plan(context, name)).into())
}

fn plan(context: &BuildContext<'_>, name: &str) -> Plan {
    let heap = format!("--max-old-space-size={}", context.memory_bytes / MB);
    // A tenth is left for Node's own frames, so that the learner gets an error and not a crash.
    let stack = format!(
        "--stack-size={}",
        context.stack_mb().min(MOST_STACK_MB) * 1024 * 9 / 10
    );
    let mut run = words![context.tool, heap, stack, "--no-warnings"];
    run.extend(words!["--require", context.path("original.cjs")]);
    let mut files = vec![
        context.copy(name),
        (
            "original.cjs".into(),
            include_str!("javascript/original.cjs").into(),
        ),
    ];
    let mut started = name.to_owned();
    if let Some(function) = context.function {
        started = format!("called/{name}");
        files.push((
            started.clone(),
            stand_in::added(context.source, &function.name),
        ));
        files.push((
            "driver.cjs".into(),
            include_str!("javascript/driver.cjs").into(),
        ));
        run.extend(words!["--require", context.path("driver.cjs")]);
    }
    run.push(context.path(&started).into());
    Plan {
        files,
        build: vec![words![context.tool, "--check", name]],
        run,
        run_variables: packages_in_home()
            .into_iter()
            .map(|paths| ("NODE_PATH", paths))
            .collect(),
        ..Plan::default()
    }
}

/// The folders in which Node looks, under the user's real home.
fn packages_in_home() -> Option<OsString> {
    let home = std::env::home_dir()?;
    std::env::join_paths([".node_modules", ".node_libraries"].map(|name| home.join(name))).ok()
}
