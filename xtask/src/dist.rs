//! `cargo xtask dist`: `gridkit` and the solvers as an archive, and `gridkit` as a wheel.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use gridkit_judge::interrupt;
use gridkit_judge::run::until_interrupted;
use gridkit_judge::terminal::{note, say};
use itertools::Itertools;

use crate::workspace::{self, PROGRAM, PROGRAM_PACKAGE, Profile, Workspace};

const MATURIN_VERSION: &str = "^1.9";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Make only the archive
    #[arg(long)]
    no_wheel: bool,
}

pub(crate) fn run(options: &Options) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    for entry in workspace
        .entries
        .iter()
        .filter(|entry| !workspace.is_in_program(entry))
    {
        note(format_args!(
            "note: {0} is left out of `{PROGRAM}`; `cargo xtask add {0} program` puts it in",
            entry.name
        ));
    }
    let folder = workspace.target.join("dist");
    fs::create_dir_all(&folder)?;
    let target = static_target();
    let target_flags = target
        .iter()
        .flat_map(|target| ["--target", target])
        .collect_vec();

    let solvers = workspace.entries.iter().map(|entry| &*entry.name);
    let packages = solvers
        .clone()
        .chain([PROGRAM_PACKAGE])
        .flat_map(|name| ["--package", name]);
    let built = workspace::build(packages.chain(target_flags.clone()), Profile::Release)?;
    let mut files: Vec<_> = solvers
        .chain([PROGRAM])
        .map(|name| built.executable(name))
        .try_collect()?;
    files.extend(["README.md", "README.ko.md", "LICENSE"].map(|name| workspace.root.join(name)));
    let archive = pack(&files, &folder)?;
    if !options.no_wheel {
        build_wheel(&workspace, &target_flags, &folder)?;
    }
    interrupt::check()?;
    say(archive.display())?;
    Ok(ExitCode::SUCCESS)
}

/// On Linux, a program that is linked with musl runs on any distribution, however old.
fn static_target() -> Option<String> {
    let target = (OS == "linux").then(|| format!("{ARCH}-unknown-linux-musl"))?;
    // The parser is in C.
    let is_added = succeeds(Command::new("musl-gcc").arg("--version"))
        && succeeds(Command::new("rustup").args(["target", "add", &target]));
    if !is_added {
        note(format_args!(
            "note: musl-gcc or rustup's {target} is missing, so the programs will need this system's C library"
        ));
    }
    is_added.then_some(target)
}

fn pack(files: &[PathBuf], folder: &Path) -> Result<PathBuf> {
    let name = format!("{PROGRAM}-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let path = folder.join(format!("{name}.tar.gz"));
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    for file in files {
        let inside = Path::new(&name).join(file.file_name().unwrap_or_default());
        archive
            .append_path_with_name(file, inside)
            .with_context(|| format!("cannot pack {}", file.display()))?;
    }
    archive.into_inner()?.finish()?;
    Ok(path)
}

fn build_wheel(workspace: &Workspace, target_flags: &[&str], folder: &Path) -> Result<()> {
    let maturin = maturin(&workspace.target.join("tools")).context(
        "there is no wheel, since maturin could not be built; use --no-wheel for the archive alone",
    )?;
    let mut maturin = Command::new(maturin);
    maturin
        .args(["build", "--release", "--locked", "--out"])
        .arg(folder)
        .args(target_flags);
    if !target_flags.is_empty() {
        // A static program suits both kinds of Linux, and pip takes only a wheel that says so.
        maturin.args([
            "--compatibility",
            "manylinux2014",
            "--compatibility",
            "musllinux_1_1",
        ]);
    }
    maturin.current_dir(workspace.root.join("crates").join(PROGRAM_PACKAGE));
    ensure!(
        succeeds(maturin.env("CARGO_TARGET_DIR", &workspace.target)),
        "maturin made no wheel"
    );
    Ok(())
}

/// The one on the PATH or, on a machine that has only Rust, one that is built into `tools`.
fn maturin(tools: &Path) -> Option<PathBuf> {
    let ours = tools.join(format!("bin/maturin{EXE_SUFFIX}"));
    let works = |path: &PathBuf| succeeds(Command::new(path).arg("--version"));
    if let Some(found) = ["maturin".into(), ours.clone()].into_iter().find(works) {
        return Some(found);
    }
    note(
        "note: building maturin, once; `pip install maturin` is quicker, and --no-wheel needs neither",
    );
    let mut install = workspace::cargo();
    install.args([
        "install",
        "maturin",
        "--version",
        MATURIN_VERSION,
        "--locked",
        "--debug",
        "--no-default-features",
    ]);
    succeeds(install.arg("--root").arg(tools)).then_some(ours)
}

fn succeeds(command: &mut Command) -> bool {
    until_interrupted(command).is_ok_and(|(succeeded, _)| succeeded)
}
