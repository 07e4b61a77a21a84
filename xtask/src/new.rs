//! `cargo xtask new`: a new problem, copied from the working example in `xtask/template`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gridkit_judge::terminal::say;
use gridkit_judge::{files, reference};

use crate::workspace::{self, Workspace};

const LONGEST_NAME: usize = 32;
/// Names that Rust, cargo or Windows keep for themselves.
const RESERVED: &str = "abstract alloc as async await become box break const continue core crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv proc-macro pub ref return self static std struct super test trait true try type typeof \
    unsafe unsized use virtual where while yield  build deps examples incremental  aux con nul prn";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Lower-case words joined by hyphens, such as robot-vacuum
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
        "Created crates/{name} and fixtures/{name}: shortest paths through a maze. Try it:

    cargo xtask verify {name}

Then make it your problem. Edit first:

    1. crates/{name}/src/input.rs    what an input is
    2. crates/{name}/src/solve.rs    its answer
    3. fixtures/{name}/              the samples, as .in and .out
    4. crates/{name}/Cargo.toml      the title and the limits

The other parts are optional: docs/adding-a-problem.md says how to drop them."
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
    let template = root.join("xtask/template");
    copy(&template.join("crate"), crate_folder, name)?;
    copy(&template.join("fixtures"), fixtures, name)?;
    // Under its own name, `cargo install --git` would take the template for a package.
    fs::rename(
        crate_folder.join("Cargo.template.toml"),
        crate_folder.join("Cargo.toml"),
    )?;
    reference::reply(workspace::cargo().args(["update", "--workspace"]), b"")
        .context("cannot update Cargo.lock")?;
    Ok(())
}

fn copy(from: &Path, to: &Path, name: &str) -> Result<()> {
    if from.is_dir() {
        fs::create_dir(to).with_context(|| format!("cannot create {}", to.display()))?;
        return fs::read_dir(from)?.try_for_each(|entry| {
            let entry = entry?;
            copy(&entry.path(), &to.join(entry.file_name()), name)
        });
    }
    let text = files::read_text(from)?.replace("problem-name", name);
    Ok(fs::write(
        to,
        text.replace("problem_name", &name.replace('-', "_")),
    )?)
}
