//! The checkout and its problems, as cargo describes them.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use cargo_metadata::{Message, MetadataCommand, Package};
use gridkit_judge::catalogue::{self, Entry, Facts};
use gridkit_judge::run;
use itertools::Itertools;

/// The program that learners install, and its crate.
pub(crate) const PROGRAM: &str = "gridkit";
pub(crate) const PROGRAM_PACKAGE: &str = "gridkit-cli";

pub(crate) struct Workspace {
    pub(crate) root: PathBuf,
    pub(crate) target: PathBuf,
    /// The problems, by name.
    pub(crate) entries: Vec<Entry>,
    program_dependencies: Vec<String>,
}

impl Workspace {
    /// The one around the current folder.
    pub(crate) fn find() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let packages = metadata
            .packages
            .iter()
            .sorted_by_key(|package| &package.name);
        let program = packages
            .clone()
            .filter(|package| package.name == PROGRAM_PACKAGE);
        Ok(Self {
            program_dependencies: program
                .flat_map(|it| &it.dependencies)
                .map(|it| it.name.clone())
                .collect(),
            entries: packages.filter_map(entry).try_collect()?,
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
        })
    }

    pub(crate) fn is_in_program(&self, entry: &Entry) -> bool {
        self.program_dependencies.contains(&entry.name)
    }

    /// The named problems, or all of them for no names.
    pub(crate) fn select(&self, names: &[String]) -> Result<Vec<&Entry>> {
        if names.is_empty() {
            return Ok(self.entries.iter().collect());
        }
        let named: Vec<_> = names
            .iter()
            .map(|name| catalogue::find(&self.entries, name))
            .try_collect()?;
        Ok(named.into_iter().unique_by(|entry| &entry.name).collect())
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Profile {
    /// Quick to build, and it checks for overflow.
    Verify,
    Release,
}

/// One solver that does not compile leaves the others usable.
pub(crate) fn build_solvers(entries: &[&Entry], profile: Profile) -> Result<Vec<Result<PathBuf>>> {
    let built = build(
        entries.iter().flat_map(|entry| ["--package", &entry.name]),
        profile,
    )?;
    Ok(entries
        .iter()
        .map(|entry| built.executable(&entry.name))
        .collect())
}

pub(crate) fn build<'a>(
    selection: impl IntoIterator<Item = &'a str>,
    profile: Profile,
) -> Result<Built> {
    let flags = [
        "build",
        match profile {
            Profile::Verify => "--profile=verify",
            Profile::Release => "--release",
        },
        "--keep-going",
        "--message-format=json-render-diagnostics",
    ];
    let (_, stdout) =
        run::until_interrupted(cargo().args(flags).args(selection)).context("cannot run cargo")?;
    let executables = Message::parse_stream(&stdout[..]).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(it)) => Some((it.target.name, it.executable?.into())),
        _ => None,
    });
    Ok(Built(executables.collect()))
}

/// The cargo that started this program.
pub(crate) fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

fn entry(package: &Package) -> Option<Result<Entry>> {
    let facts = Facts::read(
        package.metadata.get("gridkit")?,
        package.description.as_deref().unwrap_or_default(),
    )
    .with_context(|| format!("[package.metadata.gridkit] in {}", package.manifest_path));
    Some(facts.map(|facts| Entry {
        name: package.name.to_string(),
        facts,
    }))
}

pub(crate) struct Built(Vec<(String, PathBuf)>);

impl Built {
    pub(crate) fn executable(&self, name: &str) -> Result<PathBuf> {
        let found = self.0.iter().find(|(built, _)| built == name);
        found
            .map(|(_, path)| path.clone())
            .with_context(|| format!("{name} does not build"))
    }
}
