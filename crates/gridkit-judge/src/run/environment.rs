//! The environment variables that a program gets. The learner's own must not change a verdict.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// What a program needs to start, and to find its libraries.
const ESSENTIAL: &str = "PATH PATHEXT SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC LD_LIBRARY_PATH \
    DYLD_LIBRARY_PATH DYLD_FALLBACK_LIBRARY_PATH";
/// The folders that a program takes to be its user's.
const OWN_FOLDERS: &str = "HOME USERPROFILE APPDATA LOCALAPPDATA TEMP TMP TMPDIR";
/// These put colour codes even into a pipe.
const COLOUR: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];
/// The starts of the names that add options to a runtime, or translate a compiler's messages.
const OPTIONS: [&str; 7] = [
    "PYTHON",
    "NODE_",
    "JAVA_TOOL",
    "_JAVA_",
    "JDK_JAVA",
    "CLASSPATH",
    "LANGUAGE",
];
/// Without one, Java cannot name a file in Hangul.
const UTF_8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

#[derive(Clone)]
pub(crate) struct Environment(BTreeMap<OsString, OsString>);

impl Environment {
    /// For a command as it was typed, which may depend on any variable.
    pub(crate) fn of_command() -> Self {
        Self::keeping(|name| !COLOUR.contains(&name))
    }

    /// For a compiler, which a version manager or an SDK may locate through any variable.
    pub(crate) fn of_tool() -> Self {
        let is_option = |name: &str| OPTIONS.iter().any(|start| name.starts_with(start));
        Self::keeping(|name| !COLOUR.contains(&name) && !is_option(name))
            .with("LC_ALL", UTF_8_LOCALE)
    }

    /// For a solution, which on the original judge sees none of the learner's variables or folders.
    pub(crate) fn of_solution(home: &Path) -> Self {
        let essential = Self::keeping(|name| ESSENTIAL.split(' ').any(|kept| kept == name));
        OWN_FOLDERS
            .split(' ')
            .fold(essential, |all, name| all.with(name, home))
            .with("LC_ALL", UTF_8_LOCALE)
    }

    pub(crate) fn with(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.0.retain(|old, _| !old.eq_ignore_ascii_case(name));
        self.0.insert(name.into(), value.into());
        self
    }

    pub(crate) fn apply(&self, command: &mut Command) {
        command.env_clear().envs(&self.0);
    }

    fn keeping(is_kept: impl Fn(&str) -> bool) -> Self {
        let kept =
            env::vars_os().filter(|(name, _)| is_kept(&name.to_string_lossy().to_uppercase()));
        // Python must write no cache beside the learner's file, and must be able to print Hangul.
        Self(kept.collect())
            .with("PYTHONDONTWRITEBYTECODE", "1")
            .with("PYTHONUTF8", "1")
    }
}
