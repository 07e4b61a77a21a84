//! The checkout and its problems, as cargo describes them.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use cargo_metadata::{Message, MetadataCommand, Package};
use itertools::Itertools;
use serde::Deserialize;

use crate::solver::Solver;

pub(crate) struct Workspace {
    pub(crate) root: PathBuf,
    pub(crate) target: PathBuf,
    /// By name.
    pub(crate) problems: Vec<Problem>,
}

/// A crate's `[package.metadata.gridkit]`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Problem {
    #[serde(skip)]
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) time_limit_seconds: f64,
    pub(crate) memory_limit_mb: u64,
    pub(crate) function: Option<Function>,
}

/// What the judge calls, where it has no standard input: a function from grids to a number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) grids: Vec<String>,
}

impl Workspace {
    /// The one around the current folder.
    pub(crate) fn find() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let packages = metadata.packages.iter().sorted_by_key(|package| &package.name);
        Ok(Self {
            problems: packages.filter_map(Problem::of).try_collect()?,
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
        })
    }

    pub(crate) fn problem(&self, name: &str) -> Result<&Problem> {
        self.problems.iter().find(|problem| problem.name == name).with_context(|| {
            let names = self.problems.iter().map(|problem| &problem.name).join(", ");
            format!("there is no problem `{name}`; the problems are {names}")
        })
    }

    /// The named problems, or all of them for no names.
    pub(crate) fn select(&self, names: &[String]) -> Result<Vec<&Problem>> {
        if names.is_empty() {
            return Ok(self.problems.iter().collect());
        }
        names.iter().unique().map(|name| self.problem(name)).collect()
    }
}

/// Builds in release mode. One solver that does not compile leaves the others usable.
pub(crate) fn build_solvers(problems: &[&Problem]) -> Result<Vec<Result<Solver>>> {
    let built = build(problems.iter().flat_map(|problem| ["--package", &problem.name]))?;
    Ok(problems.iter().map(|problem| built.executable(&problem.name).map(Solver::new)).collect())
}

pub(crate) fn build<'a>(selection: impl IntoIterator<Item = &'a str>) -> Result<Built> {
    let output = cargo()
        .args(["build", "--release", "--keep-going", "--message-format=json-render-diagnostics"])
        .args(selection)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    let executables =
        Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
            Ok(Message::CompilerArtifact(it)) => Some((it.target.name, it.executable?.into())),
            _ => None,
        });
    Ok(Built(executables.collect()))
}

/// The cargo that started this program.
pub(crate) fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

impl Problem {
    fn of(package: &Package) -> Option<Result<Self>> {
        let problem = Self::deserialize(package.metadata.get("gridkit")?)
            .with_context(|| format!("[package.metadata.gridkit] in {}", package.manifest_path));
        Some(problem.map(|problem| Self { name: package.name.to_string(), ..problem }))
    }
}

pub(crate) struct Built(Vec<(String, PathBuf)>);

impl Built {
    pub(crate) fn executable(&self, name: &str) -> Result<PathBuf> {
        let found = self.0.iter().find(|(built, _)| built == name);
        found.map(|(_, path)| path.clone()).with_context(|| format!("{name} does not build"))
    }
}
