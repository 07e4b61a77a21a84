//! Java.

pub(super) mod jdk;
mod outline;

use std::ffi::OsString;
use std::path::Path;

use gridkit::tr;
use itertools::Itertools;

use super::definition::{Language, Toolchain};
use super::plan::{NoPlan, Plan, Setting, Variant, words};
use super::source::Syntax;
use crate::catalogue::{Function, Site};
use crate::warning::{Kind, Warning};
use outline::Outline;

pub(super) const JAVA: Language = Language {
    name: "Java",
    flags: &["java"],
    extensions: &["java"],
    syntax: Syntax::C,
    toolchain: Toolchain {
        find: || jdk::program("javac"),
        version_flag: "-version",
        commands: "`javac`",
        product: "a JDK",
        windows: "winget install EclipseAdoptium.Temurin.21.JDK",
        macos: "brew install --cask temurin",
        linux: "sudo apt install default-jdk",
    },
    allowance: jdk::ALLOWANCE,
    signature: |_, Function { name, grids }| {
        let parameters = grids
            .iter()
            .map(|grid| format!("int[][] {grid}"))
            .join(", ");
        Some(format!(
            "class Solution {{ public int {name}({parameters}) }}"
        ))
    },
    plans,
    warnings,
    ran_out_of_memory: jdk::ran_out_of_memory,
    traces: jdk::TRACES,
    print_board: [
        "for (int[] row : board)",
        "    System.err.println(java.util.Arrays.toString(row));",
    ],
    faster: None,
};

fn plans(setting: &Setting<'_>) -> Result<Vec<Plan>, NoPlan> {
    let outline = Outline::of(setting.source);
    let file = format!("{}.java", outline.public_class().unwrap_or("Main"));
    let lack = if setting.function.is_some() {
        NoPlan::Function
    } else {
        NoPlan::Main
    };
    let class = outline.class_with(entry_point(setting)).ok_or(lack)?;
    let class = jdk::package(setting.source)
        .map_or(class.name.clone(), |(_, it)| format!("{it}.{}", class.name));

    let mut plan = Plan {
        files: vec![setting.copy(&file)],
        ..Plan::default()
    };
    let mut compile = jdk::javac(&file);
    let start = match setting.function {
        Some(function) => {
            plan.files.push(jdk::driver());
            compile.push(jdk::DRIVER_FILE.into());
            words![jdk::DRIVER, class, function.name]
        }
        None => words![class],
    };
    let run_with = |classes: &[&Path]| {
        let class_path = std::env::join_paths(classes).unwrap_or_default();
        [jdk::java(setting), words!["-cp", class_path], start.clone()].concat()
    };
    // The JVM's quick compiler is enough for a second's work.
    let instrument = words![
        "-XX:TieredStopAtLevel=1",
        "gridkit/Instrumenter.java",
        file,
        "gridkit/Tracer.java",
        "traced"
    ];
    let traced = Variant {
        files: vec![
            (
                "gridkit/Instrumenter.java".into(),
                include_str!("java/Instrumenter.java").into(),
            ),
            (
                "gridkit/Tracer.java".into(),
                include_str!("java/Tracer.java").into(),
            ),
        ],
        build: vec![[jdk::java(setting), instrument].concat()],
        run: run_with(&[&setting.path("traced"), setting.folder]),
        ..Variant::default()
    };
    Ok(vec![Plan {
        build: vec![compile],
        run: run_with(&[setting.folder]),
        batched: Some(batched(setting, &start)),
        traced: Some(traced),
        ..plan
    }])
}

/// Its class stands apart from the solution's, which must not be on the JVM's own class path.
fn batched(setting: &Setting<'_>, start: &[OsString]) -> Variant {
    const FILE: &str = "gridkit/GridkitBatch.java";
    // Each case's classes are new, so the slow, thorough compiler would never pay.
    let own = words![
        "-XX:TieredStopAtLevel=1",
        "-cp",
        setting.path("gridkit/batch"),
        "GridkitBatch",
        setting.folder
    ];
    Variant {
        files: vec![(FILE.into(), include_str!("java/GridkitBatch.java").into())],
        build: vec![words![
            setting.tool,
            "-J-XX:-UsePerfData",
            "-d",
            "gridkit/batch",
            FILE
        ]],
        run: [&jdk::java(setting), &own, start].concat(),
        ..Variant::default()
    }
}

fn entry_point<'a>(setting: &Setting<'a>) -> &'a str {
    setting.function.map_or("main", |function| &function.name)
}

fn warnings(setting: &Setting<'_>, site: Site, _: &str) -> Vec<Warning> {
    let wanted = match (site, setting.function) {
        (Site::Other, _) => return Vec::new(),
        (_, None) => "Main",
        (_, Some(_)) => "Solution",
    };
    let (outline, method) = (Outline::of(setting.source), entry_point(setting));
    let misnamed = outline.class_with(method).filter(|class| class.name != wanted).map(|class| {
        let message = tr!("The original judge looks for `{method}` in a top-level class `{wanted}`, not in `{}`.", "실제 채점기는 `{method}` 메서드를 `{}` 클래스가 아니라 최상위의 `{wanted}` 클래스에서 찾습니다.",
            class.name.replace('$', ".")
        );
        Kind::ClassName.at(class.line, message)
    });
    jdk::package_warning(setting.source)
        .into_iter()
        .chain(misnamed)
        .collect()
}
