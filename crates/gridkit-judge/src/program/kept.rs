//! Builds that need not be made again.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridkit::lang::either;

use super::compile::{COMPILER_LIMITS, NO_INPUT, compile};
use crate::files::write_with_parents;
use crate::language::{BuildContext, Plan, Precompiled};
use crate::run::Ending;
use crate::{cache, files, terminal};

/// Puts the files in `folder` that `build` made for this `key` before, or else calls it. It returns
/// a note to keep with its files, or `None` if it fails.
pub(super) fn built_once(
    key: &str,
    folder: &Path,
    build: impl FnOnce() -> Result<Option<String>>,
) -> Result<Option<String>> {
    if let Some(entry) = cache::find(key).filter(|entry| entry.copy_into(folder).is_ok()) {
        return Ok(Some(entry.note));
    }
    let before = files::all_under(folder);
    let note = build()?;
    if let Some(note) = &note {
        let mut made = files::all_under(folder);
        made.retain(|name| !before.contains(name));
        cache::store(key, note, folder, &made);
    }
    Ok(note)
}

/// All that the build depends on. `None` if the source may take in a file that could change.
pub(super) fn key(plans: &[Plan], context: &BuildContext<'_>) -> Option<String> {
    let packed = context.source.text.replace([' ', '\t'], "");
    let takes_in = [
        "include\"",
        "include</",
        "include!",
        "include_",
        "#[path",
        "#embed",
    ];
    let commands: Vec<_> = plans
        .iter()
        .map(|plan| (&plan.build, &plan.build_variables))
        .collect();
    let key = format!(
        "{}{commands:?}{:?}",
        cache::identity(context.tool),
        plans[0].files
    );
    (!takes_in.iter().any(|it| packed.contains(it))).then_some(key)
}

/// The flags that make a compiler use what is `precompiled`. Without them it is only slower.
pub(super) fn precompiled_flags(
    precompiled: &Precompiled,
    scratch: &Path,
) -> Result<Vec<OsString>> {
    let Precompiled {
        build,
        files,
        output,
        flags,
        is_common,
    } = precompiled;
    let key = format!("{}{build:?}{files:?}", cache::identity(build[0].as_ref()));
    let mut found = cache::find(&key);
    if found.is_none() && cache::is_writable() && (*is_common || was_wanted_before(&key)) {
        precompile(precompiled, &key, scratch)?;
        found = cache::find(&key);
    }
    let found = found.filter(|entry| entry.folder.join(output).exists());
    Ok(found.map_or_else(Vec::new, |entry| flags(&entry.folder)))
}

fn was_wanted_before(key: &str) -> bool {
    let key = format!("wanted {key}");
    let is_so = cache::find(&key).is_some();
    cache::store_note(&key, "");
    is_so
}

/// One that fails is kept too, with no file, and so is not tried again.
fn precompile(
    Precompiled {
        build,
        files,
        output,
        ..
    }: &Precompiled,
    key: &str,
    scratch: &Path,
) -> Result<()> {
    let what = either(
        "preparing quicker builds, once",
        "다음 빌드가 빨라지도록 준비 중 (처음 한 번)",
    );
    let (_bar, folder) = (
        terminal::progress(what, 1),
        files::private_folder_in(scratch)?,
    );
    for (name, text) in files.iter().chain(&[(NO_INPUT.into(), String::new())]) {
        write_with_parents(&folder.path().join(name), text)?;
    }
    let run = compile(
        std::slice::from_ref(build),
        &[],
        folder.path(),
        COMPILER_LIMITS,
    )?;
    let is_made = run.ending == Ending::Success && folder.path().join(output).exists();
    let made = files
        .iter()
        .map(|(name, _)| name)
        .chain([output])
        .filter(|_| is_made);
    cache::store(
        key,
        "",
        folder.path(),
        &made.map(PathBuf::from).collect::<Vec<_>>(),
    );
    Ok(())
}
