//! `cargo xtask dist`: the solver binaries as one archive.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::Itertools;

use crate::terminal::say;
use crate::workspace::{self, Workspace};

pub(crate) fn run() -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let solvers = workspace::build_solvers(&workspace.select(&[])?)?;
    let binaries: Vec<_> = solvers.into_iter().map_ok(|solver| solver.path).try_collect()?;
    let documents = ["README.md", "README.ko.md", "LICENSE"].map(|name| workspace.root.join(name));

    let name = format!("gridkit-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let folder = workspace.target.join("dist");
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{name}.tar.gz"));
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    for file in binaries.iter().chain(&documents) {
        let inside = Path::new(&name).join(file.file_name().unwrap_or_default());
        archive
            .append_path_with_name(file, inside)
            .with_context(|| format!("cannot pack {}", file.display()))?;
    }
    archive.into_inner()?.finish()?;
    say(path.display())?;
    Ok(ExitCode::SUCCESS)
}
