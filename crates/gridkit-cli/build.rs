//! Writes, for each problem that this crate depends on, an expression that embeds its facts, its
//! README, its fixtures and its model solutions.

#[path = "src/packed.rs"]
mod packed;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;

use packed::Files;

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
                &out,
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

fn embedded(name: &str, folder: &Path, fixtures: &Path, out: &Path) -> Result<String> {
    let package = &manifest(folder)?["package"];
    let facts = serde_json::to_string(&package["metadata"]["gridkit"])?;
    let description = package
        .get("description")
        .and_then(|text| text.as_str())
        .unwrap_or_default();
    let packed = out.join(name).with_extension("gz");
    let mut packer = GzEncoder::new(fs::File::create(&packed)?, Compression::default());
    packer.write_all(&serde_json::to_vec(&files(folder, fixtures)?)?)?;
    packer.finish()?;
    Ok(format!(
        "Embedded {{ name: {name:?}, description: {description:?}, facts: {facts:?}, packed: include_bytes!({packed:?}) }}"
    ))
}

fn files(folder: &Path, fixtures: &Path) -> Result<Files> {
    println!("cargo::rerun-if-changed={}", fixtures.display());
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut cases = Vec::new();
    for entry in fs::read_dir(fixtures)? {
        let input = entry?.path();
        if input.extension().is_some_and(|it| it == "in") {
            let name = input.file_stem().unwrap_or_default().display().to_string();
            cases.push([name, read(&input)?, read(&input.with_extension("out"))?]);
        }
    }
    cases.sort();
    let mut models = BTreeMap::new();
    for extension in ["py", "java", "cpp"] {
        let model = read_if_there(&fixtures.join("solutions/right").with_extension(extension))?;
        models.extend(model.map(|text| (extension.into(), text)));
    }
    let english = read(&folder.join("README.md"))?;
    // A problem may be in English only.
    let korean = read_if_there(&folder.join("README.ko.md"))?.unwrap_or(english.clone());
    Ok(Files {
        readmes: [english, korean],
        fixtures: cases,
        korean_titles: read_if_there(&fixtures.join("titles.ko.txt"))?.unwrap_or_default(),
        models,
    })
}

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|why| format!("{}: {why}", path.display()))?)
}

fn read_if_there(path: &Path) -> Result<Option<String>> {
    path.exists().then(|| read(path)).transpose()
}

fn manifest(folder: &Path) -> Result<toml::Table> {
    let path = folder.join("Cargo.toml");
    println!("cargo::rerun-if-changed={}", path.display());
    Ok(fs::read_to_string(path)?.parse()?)
}
