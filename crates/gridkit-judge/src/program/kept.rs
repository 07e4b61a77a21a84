//! Builds that need not be made again.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridkit::lang::either;

use super::compile::{COMPILER_LIMITS, NO_INPUT, compile};
use crate::files::write_with_parents;
use crate::language::{BuildContext, Header, Plan};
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

/// The flags that make a compiler use the precompiled `header`. Without them it is only slower.
pub(super) fn header_flags(header: &Header, scratch: &Path) -> Result<Vec<OsString>> {
    let key = format!(
        "{}{:?}",
        cache::identity(header.build[0].as_ref()),
        header.build
    );
    let mut found = cache::find(&key);
    if found.is_none() && cache::is_writable() {
        let what = either(
            "precompiling bits/stdc++.h, once",
            "bits/stdc++.h 미리 컴파일 중 (처음 한 번)",
        );
        let (_bar, folder) = (
            terminal::progress(what, 1),
            files::private_folder_in(scratch)?,
        );
        for (name, text) in [header.source, (header.output, ""), (NO_INPUT, "")] {
            write_with_parents(&folder.path().join(name), text)?;
        }
        let run = compile(
            std::slice::from_ref(&header.build),
            &[],
            folder.path(),
            COMPILER_LIMITS,
        )?;
        // One that fails is noted too, and so is not tried again.
        let made = (run.ending == Ending::Success).then(|| PathBuf::from(header.output));
        cache::store(&key, "", folder.path(), made.as_slice());
        found = cache::find(&key);
    }
    let found = found.filter(|entry| entry.folder.join(header.output).exists());
    Ok(found.map_or_else(Vec::new, |entry| vec!["-I".into(), entry.folder.into()]))
}
