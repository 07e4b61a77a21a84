//! The files and the commands that build and run a solution, in each language.

use std::ffi::OsString;
use std::path::Path;

use itertools::Itertools;

use super::java::Outline;
use crate::workspace::Function;

/// A driver prints this, and then the function's return value, on a line.
pub(super) const ANSWER_MARK: &str = "<gridkit:return>";

/// What a plan is made from.
pub(super) struct Site<'a> {
    pub(super) folder: &'a Path,
    pub(super) tool: &'a str,
    pub(super) source: &'a str,
    pub(super) function: Option<&'a Function>,
    pub(super) memory_mb: u64,
}

pub(super) struct Plan {
    /// Names in the site's folder, and their texts.
    pub(super) files: Vec<(String, String)>,
    /// Runs in the site's folder.
    pub(super) compile: Vec<OsString>,
    /// Runs anywhere.
    pub(super) run: Vec<OsString>,
}

impl Site<'_> {
    /// The source as `name`, with the tool as the start of both commands.
    fn plan(&self, name: &str, compile: &[&str], run: &[&str]) -> Plan {
        let command = |words: &[&str]| [&self.tool].into_iter().chain(words).map_into().collect();
        Plan {
            files: vec![(name.into(), self.source.into())],
            compile: command(compile),
            run: command(run),
        }
    }

    pub(super) fn native(&self, name: &str, flags: &[&str]) -> Plan {
        let binary = format!("solution{}", std::env::consts::EXE_SUFFIX);
        let compile = [&[name, "-o", &binary], flags].concat();
        Plan { run: vec![self.path(&binary)], ..self.plan(name, &compile, &[]) }
    }

    fn path(&self, name: &str) -> OsString {
        self.folder.join(name).into()
    }
}

/// Fills in a file of `drivers/`.
fn driver(template: &str, Function { name, grids }: &Function) -> String {
    let arguments = (0..grids.len()).map(|index| format!("gridkit_grids[{index}]")).join(", ");
    let filled = template.replace("FUNCTION_NAME", name).replace("ARGUMENTS", &arguments);
    filled.replace("ANSWER_MARK", ANSWER_MARK)
}

pub(super) fn cpp(site: &Site<'_>) -> Result<Plan, String> {
    let mut plan = site.native("solution.cpp", &["-O2", "-std=gnu++17", "-DONLINE_JUDGE"]);
    if let Some(function) = site.function {
        plan.files
            .push(("driver.cpp".into(), driver(include_str!("drivers/driver.cpp"), function)));
        plan.compile[1] = "driver.cpp".into();
    }
    Ok(plan)
}

pub(super) fn python(site: &Site<'_>) -> Result<Plan, String> {
    let mut plan = site.plan("solution.py", &["-m", "py_compile", "solution.py"], &[]);
    // The copy is UTF-8, whatever encoding a comment in its first two lines declares.
    let lines = site.source.split_inclusive('\n').enumerate().map(|(index, line)| {
        if index < 2 && line.trim_start().starts_with('#') { "\n" } else { line }
    });
    plan.files[0].1 = lines.collect();
    if let Some(function) = site.function {
        plan.files.push(("driver.py".into(), driver(include_str!("drivers/driver.py"), function)));
        plan.run.push(site.path("driver.py"));
    }
    plan.run.push(site.path("solution.py"));
    Ok(plan)
}

pub(super) fn javascript(site: &Site<'_>) -> Result<Plan, String> {
    let heap = format!("--max-old-space-size={}", site.memory_mb);
    let mut plan = site.plan(
        "solution.js",
        &["--check", "solution.js"],
        &[&heap, "--no-warnings", "--require"],
    );
    plan.run.extend([site.path("stdin.cjs"), site.path("solution.js")]);
    if let Some(function) = site.function {
        let source =
            site.source.strip_prefix("#!").map_or(site.source.into(), |rest| format!("//{rest}"));
        // The driver can hide a declared function, but not one that is assigned as the file loads.
        let source = ["const", "let", "var"].iter().fold(format!("\n{source}"), |text, word| {
            let name = &function.name;
            let hidden = format!("\nvar {name} = () => 0; gridkitFunction =");
            text.replace(&format!("\n{word} {name} ="), &hidden)
        });
        plan.files[0].1 =
            driver(include_str!("drivers/driver.js"), function).replace("SOURCE", &source[1..]);
    }
    plan.files.push(("stdin.cjs".into(), include_str!("drivers/stdin.cjs").into()));
    // Or a package.json further up would decide what kind of module the file is.
    plan.files.push(("package.json".into(), "{}".into()));
    Ok(plan)
}

pub(super) fn java(site: &Site<'_>) -> Result<Plan, String> {
    let outline = Outline::of(site.source);
    let method = site.function.map_or("main", |function| &function.name);
    let file = format!("{}.java", outline.public_class().unwrap_or("Main"));
    let class =
        outline.class_with(method).ok_or_else(|| format!("no class has a method `{method}`"))?;

    let mut plan = site.plan(&file, &["-encoding", "UTF-8", "-d", ".", &file], &[]);
    let heap = format!("-Xmx{}m", site.memory_mb);
    let flags = [
        "-Xss64m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        "-DONLINE_JUDGE=1",
    ];
    plan.run = ["java", &heap].iter().chain(&flags).chain(&["-cp"]).map_into().collect();
    plan.run.push(site.folder.into());
    if let Some(function) = site.function {
        let text = driver(include_str!("drivers/GridkitDriver.java"), function);
        plan.files.push(("GridkitDriver.java".into(), text));
        plan.compile.push("GridkitDriver.java".into());
        plan.run.push("GridkitDriver".into());
    }
    plan.run.push(class.into());
    Ok(plan)
}
