//! Kotlin, which runs on the JDK that Java uses.

use itertools::Itertools;

use super::definition::{Language, Toolchain};
use super::java::{conduct, grammar, jdk};
use super::plan::{BuildContext, NoPlan, Plan, words};
use crate::catalogue::{Function, Site};

pub(super) const KOTLIN: Language = Language {
    name: "Kotlin",
    flags: &["kotlin", "kt"],
    extensions: &["kt"],
    // Only its comments and strings are asked for, and those are written as in Java.
    grammar: &grammar::GRAMMAR,
    toolchain: Toolchain {
        // It is not tried out, since even its version takes seconds to print.
        find: || jdk::HOME.as_ref().and(which::which("kotlinc").ok()),
        version_flag: "-version",
        shortfall: |_| None,
        commands: "`kotlinc` + `javac`",
        product: "Kotlin + JDK",
        windows: "scoop install kotlin",
        macos: "brew install kotlin",
        linux: "sudo snap install --classic kotlin",
    },
    allowance: jdk::ALLOWANCE,
    signature: |_, Function { name, grids }| {
        let parameters = grids
            .iter()
            .map(|grid| format!("{grid}: Array<IntArray>"))
            .join(", ");
        Some(format!(
            "class Solution {{ fun {name}({parameters}): Int }}"
        ))
    },
    plans,
    conduct: conduct::CONDUCT,
    has_arrays_on_the_stack: false,
    probe: "fun main() { println(42) }",
    warnings: |context, _| {
        jdk::package_warning(context.source)
            .into_iter()
            .filter(|_| context.site != Site::Other)
            .collect()
    },
    ran_out_of_memory: jdk::ran_out_of_memory,
    traces: jdk::TRACES,
    print_board: [
        r#"System.err.println("@step")"#,
        r#"for (row in board) System.err.println(row.joinToString(" "))"#,
    ],
    editing: None,
    faster: None,
};

const JAR: &str = "solution.jar";

fn plans(context: &BuildContext<'_>) -> Result<Vec<Plan>, NoPlan> {
    let package = jdk::package(context.source).map_or(String::new(), |(_, name)| name + ".");
    let mut plan = Plan {
        files: vec![context.copy("Main.kt")],
        build: vec![words![
            context.tool,
            "Main.kt",
            "-nowarn",
            "-include-runtime",
            "-d",
            JAR
        ]],
        build_variables: jdk::HOME
            .iter()
            .map(|home| ("JAVA_HOME", home.clone()))
            .collect(),
        run: jdk::java(context),
        ..Plan::default()
    };
    let tokens = context.source.tokens();
    let mains = tokens
        .iter()
        .tuple_windows()
        .filter(|(a, b)| (a.text, b.text) == ("fun", "main"));
    let start = match (context.function, mains.map(|(_, name)| name.depth).min()) {
        (Some(function), _) => {
            plan.files.push(jdk::driver());
            plan.build.push(jdk::javac(jdk::DRIVER_FILE));
            let class_path = std::env::join_paths([&context.path(JAR), context.folder]);
            let class = format!("{package}Solution");
            words![
                "-cp",
                class_path.unwrap_or_default(),
                jdk::DRIVER,
                class,
                function.name
            ]
        }
        (None, Some(0)) => words!["-cp", context.path(JAR), format!("{package}MainKt")],
        // The compiler has noted in the archive which object has it.
        (None, Some(_)) => words!["-jar", context.path(JAR)],
        (None, None) => return Err(NoPlan::Main),
    };
    plan.run.extend(start);
    Ok(vec![plan])
}
