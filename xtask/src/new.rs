//! `cargo xtask new`: a new problem, with only an input, a solution and a sample.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gridkit_judge::terminal::say;
use gridkit_judge::{files, reference};

use crate::template::Template;
use crate::workspace::{self, Workspace};

const LONGEST_NAME: usize = 32;
/// Names that Rust, cargo or Windows keep for themselves.
const RESERVED: &str = "abstract alloc as async await become box break const continue core crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv proc-macro pub ref return self static std struct super test trait true try type typeof \
    unsafe unsized use virtual where while yield  build deps examples incremental  aux con nul prn";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Lower-case words joined by hyphens, such as my-problem
    name: String,
}

pub(crate) fn run(Options { name }: &Options) -> Result<ExitCode> {
    let root = Workspace::find()?.root;
    check_spelling(name)?;
    let folders = ["crates", "fixtures"].map(|parent| root.join(parent).join(name));
    for folder in &folders {
        ensure!(
            folder.symlink_metadata().is_err(),
            "`{name}` is taken: {} exists",
            folder.display()
        );
    }
    let packages = files::read_text(&root.join("Cargo.lock"))?.replace('_', "-");
    ensure!(
        !packages.contains(&format!("name = \"{name}\"")),
        "`{name}` is taken by a package in Cargo.lock"
    );

    if let Err(error) = create(&root, &folders, name) {
        // Half a crate would break the whole workspace. Neither folder was there before.
        folders
            .iter()
            .for_each(|folder| drop(fs::remove_dir_all(folder)));
        return Err(error);
    }
    say(format_args!(
        "Created crates/{name} and fixtures/{name}, and added the crate to Cargo.lock.
It adds up a grid. Make it your problem:

    1. crates/{name}/src/input.rs    what an input is
    2. crates/{name}/src/solve.rs    its answer
    3. fixtures/{name}/sample-1.in   the sample, and its answer in sample-1.out

Then:

    cargo xtask verify {name}
    cargo xtask accept snapshots {name}

The title and the limits are in its Cargo.toml. `cargo xtask add --help` lists the optional parts."
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn check_spelling(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    ensure!(
        name.len() <= LONGEST_NAME
            && name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.split('-').all(is_word),
        "`{name}` will not do: a name starts with a letter, and has up to {LONGEST_NAME} of a to z, \
         0 to 9 and single hyphens between them"
    );
    let is_port =
        name.len() == 4 && ["com", "lpt"].contains(&name.trim_end_matches(char::is_numeric));
    let is_reserved = is_port || RESERVED.split_whitespace().any(|word| word == name);
    ensure!(
        !is_reserved,
        "`{name}` is reserved by Rust, cargo or Windows"
    );
    Ok(())
}

fn create(root: &Path, [crate_folder, fixtures]: &[PathBuf; 2], name: &str) -> Result<()> {
    let template = Template::new(root, name);
    template.copy("crate".as_ref(), crate_folder)?;
    template.copy("fixtures".as_ref(), fixtures)?;
    // Under its own name, `cargo install --git` would take the template for a package.
    fs::rename(
        crate_folder.join("Cargo.template.toml"),
        crate_folder.join("Cargo.toml"),
    )?;
    reference::reply(workspace::cargo().args(["update", "--workspace"]), b"")
        .context("cannot update Cargo.lock")?;
    Ok(())
}
