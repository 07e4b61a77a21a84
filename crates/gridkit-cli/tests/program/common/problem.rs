//! The program's problems.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use gridkit::protocol::Parts;
use serde_json::Value;
use tempfile::TempDir;

use super::files::scratch;
use super::ran::{GRIDKIT, Ran, gridkit};

pub(crate) struct Problem {
    pub(crate) name: String,
    pub(crate) fixtures: PathBuf,
}

pub(crate) static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let listed = Ran::of(gridkit().arg("list")).expect(0, &[]).stdout;
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures");
    let names = listed.lines().filter_map(|line| line.split(' ').next());
    names
        .map(|name| Problem {
            name: name.into(),
            fixtures: fixtures.join(name),
        })
        .collect()
});

pub(crate) fn problem(name: &str) -> &'static Problem {
    PROBLEMS
        .iter()
        .find(|problem| problem.name == name)
        .unwrap()
}

impl Problem {
    /// A program that is only there to test the judge or, if none has this `name`, the model.
    pub(crate) fn solution(&self, name: &str) -> PathBuf {
        let own = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/solutions")
            .join(&self.name)
            .join(name);
        if own.exists() {
            own
        } else {
            self.fixtures.join("solutions").join(name)
        }
    }

    /// `args` start with `solve`, `check`, `gen` or `explain`.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = gridkit();
        command.args([args[0], &self.name]).args(&args[1..]);
        command
    }

    pub(crate) fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::with_input(&mut self.command(args), input)
    }

    /// A command that answers rightly.
    pub(crate) fn solver(&self) -> [&str; 3] {
        [GRIDKIT, "solve", &self.name]
    }

    pub(crate) fn ask(&self, request: &Value) -> Value {
        let ran = Ran::with_input(
            gridkit().args(["solver", &self.name, "internal", "ask"]),
            request.to_string(),
        );
        ran.expect(0, &[]).objects().remove(0)
    }

    pub(crate) fn parts(&self) -> Parts {
        serde_json::from_value(self.ask(&"Parts".into())).unwrap()
    }

    /// `gridkit judge` with `flags`, which keeps its cases in `saved`. The solution is still to add.
    pub(crate) fn judge(&self, saved: &TempDir, flags: &str) -> Command {
        let mut judge = gridkit();
        judge
            .args(["judge", &self.name, "--save-dir"])
            .arg(saved.path())
            .args(flags.split_whitespace());
        judge
    }

    /// The JSON verdict on the solution that `args` name.
    pub(crate) fn verdict(
        &self,
        flags: &str,
        args: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Value {
        let ran = Ran::of(self.judge(&scratch(), flags).arg("--json").args(args));
        let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        ran.expect(i32::from(report["verdict"] != "accepted"), &[]);
        report
    }

    /// On a solution that makes the known mistakes with these names.
    pub(crate) fn verdict_on_mistaken(&self, flags: &str, names: &[&str]) -> Value {
        self.verdict(
            flags,
            [
                &["--", GRIDKIT, "solver", &self.name, "internal", "mistaken"],
                names,
            ]
            .concat(),
        )
    }
}
