//! `cargo xtask add`: one optional part for a problem, with its tests.

mod edits;
mod part;

use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use gridkit_judge::catalogue::{self, Entry};
use gridkit_judge::terminal::say;
use gridkit_judge::{files, reference};
use itertools::Itertools;

use crate::template::Template;
use crate::workspace::{self, PROGRAM_PACKAGE, Workspace};
use edits::Edits;
use part::{Part, Pieces};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The problem
    name: String,
    /// What to add
    #[arg(value_enum)]
    part: Part,
}

/// A problem's crate, as it is now.
struct Crate<'a> {
    workspace: &'a Workspace,
    entry: &'a Entry,
    template: Template<'a>,
    lib: String,
    input: String,
}

pub(crate) fn run(Options { name, part }: &Options) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problem = Crate::read(&workspace, catalogue::find(&workspace.entries, name)?)?;
    let name = &problem.entry.name;
    ensure!(!problem.has(*part), "{name} has `{}` already", part.name());
    for &needed in part.needs() {
        ensure!(
            problem.has(needed),
            "`{}` needs `{1}`: run `cargo xtask add {name} {1}` first",
            part.name(),
            needed.name()
        );
    }
    let edits = if *part == Part::Program {
        problem.joining()?
    } else {
        problem.adding(*part)?
    };
    let mut written = edits.write()?;
    if *part == Part::Program {
        reference::reply(
            workspace::cargo().args(["update", "--workspace", "--offline"]),
            b"",
        )
        .context("cannot update Cargo.lock")?;
        written.push("Cargo.lock".into());
    } else {
        // Without rustfmt, the files are only less tidy.
        let _ = Command::new("rustfmt")
            .args(["--edition", "2024"])
            .args(&written)
            .output();
    }
    let paths = written
        .iter()
        .map(|path| path.strip_prefix(&workspace.root).unwrap_or(path).display());
    let next = match part {
        Part::Program => format!(
            "Move its line in problems.rs to its place in the order of study. `cargo test -p {PROGRAM_PACKAGE}` says what it lacks."
        ),
        _ => format!(
            "`cargo test -p {name}` says if anything is still to write, and `cargo xtask accept snapshots {name}` pins the result."
        ),
    };
    say(format_args!(
        "Wrote:\n\n    {}\n\n{next}",
        paths.format("\n    ")
    ))?;
    Ok(ExitCode::SUCCESS)
}

impl<'a> Crate<'a> {
    fn read(workspace: &'a Workspace, entry: &'a Entry) -> Result<Self> {
        let source =
            |file| files::read_text(&workspace.root.join("crates").join(&entry.name).join(file));
        let template = Template::new(&workspace.root, &entry.name);
        Ok(Self {
            workspace,
            entry,
            template,
            lib: source("src/lib.rs")?,
            input: source("src/input.rs")?,
        })
    }

    fn path(&self, file: &str) -> PathBuf {
        self.workspace
            .root
            .join("crates")
            .join(&self.entry.name)
            .join(file)
    }

    fn pieces(&self, part: Part) -> Pieces {
        part.pieces(self.input.contains("Format for Input"))
    }

    fn has(&self, part: Part) -> bool {
        let Pieces { module, words, .. } = self.pieces(part);
        let listed = words_between(&self.lib, ["parts!(", ")"]);
        module.is_some_and(|module| self.lib.contains(&format!("mod {module};")))
            || words.iter().any(|word| listed.contains(word))
            || part == Part::Program && self.workspace.is_in_program(self.entry)
    }

    fn adding(&self, part: Part) -> Result<Edits> {
        let Pieces {
            module,
            words,
            constant,
            checks,
            snapshot,
        } = self.pieces(part);
        let (mut edits, lib, tests) = (
            Edits::default(),
            self.path("src/lib.rs"),
            self.path("tests/solve.rs"),
        );
        if let Some(module) = module {
            edits.create(self.path(&format!("src/{module}.rs")), self.module(module)?)?;
            let only_for_tests = if part == Part::Accounting {
                "#[cfg(test)]\n"
            } else {
                ""
            };
            edits.insert_before(
                &lib,
                "mod input;",
                &format!("{only_for_tests}mod {module};\n"),
            )?;
        }
        if part == Part::Rules {
            edits.insert_before(&lib, "pub use ", "use rules::State;\n\n")?;
        }
        if part == Part::Generate && !self.input.to_lowercase().contains("display") {
            edits.append(
                &self.path("src/input.rs"),
                &format!("\n{}", self.template.text("parts/display.rs")?),
            )?;
        }
        for word in words {
            edits.add_to_list(&lib, ["parts!(", ")"], word)?;
        }
        if let Some(constant) = constant {
            edits.insert_before(&lib, "gridkit::parts!(", &format!("{constant}\n\n    "))?;
        }
        if !checks.is_empty() {
            edits.append(&tests, &format!("\ngridkit::tests!(Solver: {checks});\n"))?;
        }
        if let Some(text) = snapshot {
            edits.append(&tests, &format!("\n#[test]\nfn {text}() {{\n    insta::assert_snapshot!(gridkit::testing::{text}::<Solver>());\n}}\n"))?;
        }
        Ok(edits)
    }

    /// A story gets a title for each phase that the rules have by now.
    fn module(&self, module: &str) -> Result<String> {
        const TITLE: &str = "        phase_name \"phase_name\",\n";
        let text = self
            .template
            .text(format!("parts/{module}.rs"))?
            .replace("\r\n", "\n");
        if !text.contains(TITLE) {
            return Ok(text);
        }
        let rules = files::read_text(&self.path("src/rules.rs"))?;
        let is_condition = |word: &str| ["if", "while"].contains(&word);
        let words = [vec![""], words_between(&rules, ["phases![", "]"])].concat();
        let phases = words.into_iter().tuple_windows().filter(|&(before, word)| {
            !is_condition(before) && !is_condition(word) && word != "is_over"
        });
        Ok(text.replace(
            TITLE,
            &phases
                .map(|(_, phase)| TITLE.replace("phase_name", phase))
                .unique()
                .join(""),
        ))
    }

    fn joining(&self) -> Result<Edits> {
        let (mut edits, name) = (Edits::default(), &self.entry.name);
        let program = self.workspace.root.join("crates").join(PROGRAM_PACKAGE);
        edits.insert_before(
            &program.join("Cargo.toml"),
            "\n[build-dependencies]",
            &format!("{name}.path = \"../{name}\"\n"),
        )?;
        edits.add_to_list(
            &program.join("src/problems.rs"),
            ["linked![", "]"],
            &name.replace('-', "_"),
        )?;
        if !self.path("README.md").exists() {
            let readme = self
                .template
                .text("parts/README.md")?
                .replace("problem-title", &self.entry.facts.full_title());
            edits.create(self.path("README.md"), readme)?;
        }
        Ok(edits)
    }
}

/// The names that stand between the first `opening` and the next `closing`.
fn words_between<'t>(text: &'t str, [opening, closing]: [&str; 2]) -> Vec<&'t str> {
    let inside = text
        .split_once(opening)
        .and_then(|(_, rest)| rest.split(closing).next());
    inside
        .unwrap_or_default()
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect()
}
