//! Java.

pub(super) mod conduct;
mod editing;
pub(super) mod grammar;
pub(super) mod jdk;
mod outline;
mod start;
mod tracing;

use std::ffi::OsString;

use gridkit::tr;
use itertools::Itertools;

use super::definition::{Language, Toolchain};
use super::plan::{BuildContext, NoPlan, Plan, Variant, words};
use crate::catalogue::{Function, Site};
use crate::warning::{Kind, Warning};
use outline::{Class, Outline};
use start::{Start, entry_point};

pub(super) const JAVA: Language = Language {
    name: "Java",
    flags: &["java"],
    extensions: &["java"],
    grammar: &grammar::GRAMMAR,
    toolchain: Toolchain {
        find: || jdk::program("javac"),
        version_flag: "-version",
        shortfall: |_| None,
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
    conduct: conduct::CONDUCT,
    has_arrays_on_the_stack: false,
    probe: "public class Main { public static void main(String[] a) { System.out.println(42); } }",
    warnings,
    ran_out_of_memory: jdk::ran_out_of_memory,
    traces: jdk::TRACES,
    print_board: [
        r#"System.err.println("@step");"#,
        r#"for (int[] row : board) System.err.println(java.util.Arrays.toString(row));"#,
    ],
    editing: Some(&editing::EDITING),
    faster: None,
};

fn plans(context: &BuildContext<'_>) -> Result<Vec<Plan>, NoPlan> {
    let Start {
        files,
        arguments: start,
    } = Start::of(context)?;
    let file = files[0].0.clone();
    let mut compile = jdk::javac(&file);
    compile.extend(files[1..].iter().map(|(name, _)| name.into()));

    Ok(vec![Plan {
        files,
        build: vec![compile],
        precompiled: jdk::shared_classes(),
        run: [
            jdk::java(context),
            words!["-cp", context.folder],
            start.clone(),
        ]
        .concat(),
        batched: Some(batched(context, &start)),
        traced: Some(traced(context, &file, &start)),
        sampled: Some(sampled(context, &file, &start)),
        ..Plan::default()
    }])
}

fn traced(context: &BuildContext<'_>, file: &str, start: &[OsString]) -> Variant {
    const TRACER: &str = "gridkit/Tracer.java";
    let copy = format!("traced/{file}");
    let class_path =
        std::env::join_paths([&context.path("traced"), context.folder]).unwrap_or_default();
    // The JVM's quick compiler is enough for a second's work.
    let own = words!["-XX:TieredStopAtLevel=1", "-cp", class_path];
    Variant {
        files: vec![(TRACER.into(), include_str!("java/Tracer.java").into())],
        build: vec![jdk::javac_into("traced", &[&copy, TRACER])],
        run: [&jdk::java(context), &own, start].concat(),
        traced_copy: Some((copy, &tracing::TRACING)),
        precompiled: jdk::shared_classes(),
        ..Variant::default()
    }
}

fn sampled(context: &BuildContext<'_>, file: &str, start: &[OsString]) -> Variant {
    const SAMPLER: &str = "sampled/GridkitSampler.java";
    let class_path =
        std::env::join_paths([&context.path("sampled"), context.folder]).unwrap_or_default();
    // The thorough compiler takes the points at which a thread can be looked at out of short loops.
    let own = words![
        "-XX:TieredStopAtLevel=1",
        "-cp",
        class_path,
        "GridkitSampler",
        file
    ];
    Variant {
        files: vec![(
            SAMPLER.into(),
            include_str!("java/GridkitSampler.java").into(),
        )],
        build: vec![jdk::javac_into("sampled", &[SAMPLER])],
        run: [&jdk::java(context), &own, start].concat(),
        precompiled: jdk::shared_classes(),
        ..Variant::default()
    }
}

/// Its class stands apart from the solution's, which must not be on the JVM's own class path.
fn batched(context: &BuildContext<'_>, start: &[OsString]) -> Variant {
    const FILE: &str = "gridkit/GridkitBatch.java";
    // Each case's classes are new, so the slow, thorough compiler would never pay, nor would checking again what
    // javac has just written.
    let own = words![
        "-XX:TieredStopAtLevel=1",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
        "-cp",
        context.path("gridkit"),
        "GridkitBatch",
        context.folder
    ];
    Variant {
        files: vec![(FILE.into(), include_str!("java/GridkitBatch.java").into())],
        build: vec![words![context.tool, "-J-XX:-UsePerfData", FILE]],
        run: [&jdk::java(context), &own, start].concat(),
        ..Variant::default()
    }
}

fn warnings(context: &BuildContext<'_>, _: &str) -> Vec<Warning> {
    let wanted = match (context.site, context.function) {
        (Site::Other, _) => return Vec::new(),
        (Site::Exam, _) | (_, Some(_)) => "Solution",
        (_, None) => "Main",
    };
    let (outline, method) = (Outline::of(context.source), entry_point(context));
    let misnamed = outline.class_with(method).filter(|class| class.name != wanted).map(|class| {
        let (name, line) = (class.name.replace('$', "."), class.line);
        let message = tr!("The original judge looks for `{method}` in a top-level class `{wanted}`, not in `{name}`."
            "실제 채점기는 `{method}` 메서드를 `{name}` 클래스가 아니라 최상위의 `{wanted}` 클래스에서 찾습니다.");
        let remedy = if class.name.contains('$') {
            tr!("move `{method}` into a top-level class `{wanted}`" "`{method}` 메서드를 최상위의 `{wanted}` 클래스로 옮기세요")
        } else {
            tr!("rename the class on line {line} to `{wanted}`" "{line}번 줄의 클래스 이름을 이렇게 바꾸세요: `{wanted}`")
        };
        Kind::ClassName.at(line, message).certain(remedy)
    });
    let public = outline.public_class().filter(|class| class.name != wanted).map(|Class { name, line }| {
        let message = tr!("The original judge saves the file as {wanted}.java, where `{name}` cannot be public."
            "실제 채점기는 코드를 {wanted}.java 파일로 저장하므로 `{name}` 클래스에는 `public`을 붙일 수 없습니다.");
        let remedy = tr!("delete `public` on line {line}" "{line}번 줄에서 `public` 키워드를 지우세요");
        Kind::ClassName.at(*line, message).certain(remedy)
    });
    jdk::package_warning(context.source)
        .into_iter()
        .chain(misnamed.or(public))
        .collect()
}
