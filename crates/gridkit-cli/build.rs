//! Writes, for each problem that this crate depends on, an expression that embeds its facts, its
//! README and its fixtures.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let (here, out) = (
        PathBuf::from(env::var("CARGO_MANIFEST_DIR")?),
        PathBuf::from(env::var("OUT_DIR")?),
    );
    let own = manifest(&here)?;
    let mut count = 0;
    for (name, dependency) in own["dependencies"].as_table().into_iter().flatten() {
        if let Some(path) = dependency.get("path").and_then(|path| path.as_str()) {
            let expression = embedded(
                name,
                &here.join(path),
                &here.join("../../fixtures").join(name),
            )?;
            fs::write(
                out.join(format!("{}.rs", name.replace('-', "_"))),
                expression,
            )?;
            count += 1;
        }
    }
    println!("cargo::rustc-env=PROBLEM_COUNT={count}");
    Ok(())
}

fn embedded(name: &str, folder: &Path, fixtures: &Path) -> Result<String> {
    let package = &manifest(folder)?["package"];
    let facts = serde_json::to_string(&package["metadata"]["gridkit"])?;
    let description = package
        .get("description")
        .and_then(|text| text.as_str())
        .unwrap_or_default();
    println!("cargo::rerun-if-changed={}", fixtures.display());
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut cases = Vec::new();
    for entry in fs::read_dir(fixtures)? {
        let input = entry?.path();
        if input.extension().is_some_and(|it| it == "in") {
            let (case, answer) = (
                input.file_stem().unwrap_or_default(),
                input.with_extension("out"),
            );
            cases.push(format!(
                "[{case:?}, include_str!({input:?}), include_str!({answer:?})]"
            ));
        }
    }
    cases.sort();
    let (readme, cases) = (folder.join("README.md"), cases.join(", "));
    // A problem may be in English only.
    let korean = Some(folder.join("README.ko.md"))
        .filter(|path| path.exists())
        .unwrap_or(readme.clone());
    let readmes = format!("[include_str!({readme:?}), include_str!({korean:?})]");
    Ok(format!(
        "Embedded {{ name: {name:?}, description: {description:?}, facts: {facts:?}, readmes: {readmes}, fixtures: &[{cases}] }}"
    ))
}

fn manifest(folder: &Path) -> Result<toml::Table> {
    let path = folder.join("Cargo.toml");
    println!("cargo::rerun-if-changed={}", path.display());
    Ok(fs::read_to_string(path)?.parse()?)
}
