//! The time to a verdict, against `oj test`. It is measured on the whole programs that have a right
//! solution in each language, as after an edit: the source is new, and the cache is otherwise warm.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use gridkit_judge::catalogue::Entry;
use gridkit_judge::files;
use gridkit_judge::reference::reply;
use gridkit_judge::terminal::say;
use serde_json::Value;
use tempfile::TempDir;

use super::row::{Row, Target};
use crate::workspace::Workspace;

const JOBS: usize = 2;
/// Over fewer, a median says little.
const LEAST_PROBLEMS: usize = 6;

struct Language {
    file: &'static str,
    comment: &'static str,
    /// As a learner would type them. `python3` stands for the real interpreter.
    build: &'static str,
    run: &'static str,
    /// How many times as fast as the peer, as a median over the problems.
    target: f64,
    wrong: &'static str,
    endless: &'static str,
}

const LANGUAGES: [Language; 3] = [
    Language {
        file: "main.py",
        comment: "#",
        build: "python3 -m py_compile main.py",
        run: "python3 main.py",
        target: 5.0,
        wrong: "print(-7)",
        endless: "while True: pass",
    },
    Language {
        file: "Main.java",
        comment: "//",
        build: "javac -encoding UTF-8 Main.java",
        run: "java Main",
        target: 12.0,
        wrong: "class Main { public static void main(String[] a) { System.out.println(-7); } }",
        endless: "class Main { public static void main(String[] a) { while (true) {} } }",
    },
    Language {
        file: "main.cpp",
        comment: "//",
        build: "g++ -O2 -w main.cpp -o main",
        run: "./main",
        target: 5.0,
        wrong: "#include <cstdio>\nint main() { puts(\"-7\"); }",
        endless: "int main() { for (volatile int i = 0; ; i = 0); }",
    },
];

/// A folder with the peer's cases, in which both are run.
struct Desk<'a> {
    folder: TempDir,
    problem: &'a str,
    gridkit: &'a Path,
    oj: PathBuf,
    python: String,
}

pub(super) fn measure(
    workspace: &Workspace,
    problems: &[&Entry],
    gridkit: &Path,
    oj: &Path,
) -> Result<()> {
    let asked = reply(
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
        b"",
    )?;
    let python = String::from_utf8(asked)?.trim().to_owned();
    let mut against_the_peer = LANGUAGES.map(|_| Vec::new());
    for entry in problems.iter().filter(|it| it.facts.function.is_none()) {
        let fixtures = workspace.root.join("fixtures").join(&entry.name);
        let right = |it: &Language| {
            let extension = Path::new(it.file).extension()?;
            fs::read_to_string(fixtures.join("solutions/right").with_extension(extension)).ok()
        };
        let Some(sources) = LANGUAGES.iter().map(right).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let (folder, oj, python) = (
            tempfile::tempdir()?,
            std::path::absolute(oj)?,
            python.clone(),
        );
        let desk = Desk {
            folder,
            problem: &entry.name,
            gridkit,
            oj,
            python,
        };
        desk.write_cases(&fixtures)?;
        for ((language, source), times) in LANGUAGES.iter().zip(sources).zip(&mut against_the_peer)
        {
            times.push(desk.right(language, &source)?);
            desk.wrong(language)?;
        }
    }
    for (language, times) in LANGUAGES
        .iter()
        .zip(against_the_peer)
        .filter(|(_, it)| it.len() >= LEAST_PROBLEMS)
    {
        say(median(language, times))?;
    }
    Ok(())
}

/// Of an even number, it is the worse of the middle two.
fn median(language: &Language, mut times: Vec<[f64; 2]>) -> Row {
    times.sort_by(|[a, a_peer], [b, b_peer]| (a / a_peer).total_cmp(&(b / b_peer)));
    let [ours, rival] = times[times.len() / 2];
    Row {
        work: format!(
            "the median of {} problems, judging {}",
            times.len(),
            language.file
        ),
        against: "`oj test`".into(),
        ours,
        rival,
        target: Target::Faster(language.target),
    }
}

/// For what is short enough for one hiccup to matter.
fn middle_of_three(seconds: impl Fn() -> Result<f64>) -> Result<f64> {
    let mut all = [seconds()?, seconds()?, seconds()?];
    all.sort_by(f64::total_cmp);
    Ok(all[1])
}

impl Desk<'_> {
    /// The very cases that the judge tries.
    fn write_cases(&self, fixtures: &Path) -> Result<()> {
        let tests = self.folder.path().join("test");
        fs::create_dir(&tests)?;
        for file in ["in", "out"]
            .iter()
            .flat_map(|it| files::with_extension(fixtures, it))
            .flatten()
        {
            fs::copy(&file, tests.join(file.file_name().unwrap_or_default()))?;
        }
        let mut judge = Command::new(self.gridkit);
        judge
            .env("GRIDKIT_DATA_DIR", self.folder.path().join("data"))
            .args(["judge", self.problem, "--json", "--verbose", "--"])
            .arg(self.gridkit)
            .args(["solve", self.problem]);
        let report: Value = serde_json::from_slice(&reply(judge.current_dir(&self.folder), b"")?)?;
        let names = report["cases"]
            .as_array()
            .context("no cases")?
            .iter()
            .filter_map(|case| case["case"].as_str());
        for (index, recipe) in names.filter(|name| name.starts_with("gen ")).enumerate() {
            let input = reply(
                Command::new(self.gridkit)
                    .args(recipe.split(' '))
                    .arg(self.problem),
                b"",
            )?;
            let answer = reply(
                Command::new(self.gridkit).args(["solve", self.problem]),
                &input,
            )?;
            fs::write(tests.join(format!("{index}.in")), input)?;
            fs::write(tests.join(format!("{index}.out")), answer)?;
        }
        Ok(())
    }

    /// Our seconds, and the peer's.
    fn right(&self, language: &Language, source: &str) -> Result<[f64; 2]> {
        self.edit(language, source)?;
        let (_, listed) = self.judge(language, "--verbose")?;
        // The peer looks for a new version of itself on its first run.
        self.seconds(Command::new(&self.oj).arg("--version"))?;
        // What is precompiled is made at the second build.
        self.edit(language, source)?;
        self.judge(language, "")?;

        let build = middle_of_three(|| self.build(language))?;
        let run = language.run.replace("python3", &self.python);
        let peer = build
            + self.seconds(Command::new(&self.oj).args([
                "test",
                "-j",
                &JOBS.to_string(),
                "-c",
                &run,
            ]))?;
        let ours = middle_of_three(|| {
            self.edit(language, source)?;
            let (seconds, report) = self.judge(language, "")?;
            ensure!(report["verdict"] == "accepted", "{report}");
            Ok(seconds)
        })?;
        self.show(
            language,
            "right",
            "`oj test`",
            [ours, peer],
            Target::Faster(language.target),
        )?;

        // The quickest ordinary run is taken for a start, and what each takes beyond it for computing.
        let cases = listed["cases"].as_array().context("no cases")?;
        let times: Vec<f64> = cases
            .iter()
            .filter_map(|case| case["seconds"].as_f64())
            .collect();
        let start = times.iter().copied().fold(f64::INFINITY, f64::min);
        let least = build + start + times.iter().map(|it| it - start).sum::<f64>() / JOBS as f64;
        self.show(
            language,
            "right",
            "a build, a start and the computing shared by the jobs",
            [ours, least],
            Target::Time(1.2),
        )?;
        // Python's build is too short to show against the noise.
        if !language.run.starts_with("python3") {
            let again = self.judge(language, "")?.0;
            self.show(
                language,
                "unchanged",
                "after an edit",
                [again, ours],
                Target::Time(1.0),
            )?;
        }
        Ok([ours, peer])
    }

    fn wrong(&self, language: &Language) -> Result<()> {
        self.edit(language, language.wrong)?;
        let build = self.build(language)?;
        let start = Instant::now();
        let mut child = self
            .command(language, "")
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let mut lines = BufReader::new(child.stderr.take().context("no pipe")?).lines();
        ensure!(
            lines
                .next()
                .transpose()?
                .is_some_and(|it| it.starts_with("wrong-answer"))
        );
        let first = start.elapsed().as_secs_f64();
        lines.for_each(drop);
        child.wait()?;
        self.show(
            language,
            "first failure",
            "a build and 0.5 s",
            [first, build + 0.5],
            Target::Time(1.0),
        )?;
        let times = [
            self.judge(language, "")?.0,
            self.judge(language, "--shrink-budget=0")?.0,
        ];
        self.show(
            language,
            "saved case",
            "no shrinking",
            times,
            Target::Time(1.25),
        )?;
        fs::remove_dir_all(self.folder.path().join("counterexamples"))?;

        self.edit(language, language.endless)?;
        let (seconds, report) = self.judge(language, "")?;
        let limit = report["time_limit_seconds"].as_f64().context("no limit")?;
        self.show(
            language,
            "endless loop",
            "the time limit",
            [seconds, limit],
            Target::Time(3.0),
        )?;
        Ok(fs::remove_dir_all(
            self.folder.path().join("counterexamples"),
        )?)
    }

    /// With a comment that no build has seen.
    fn edit(&self, language: &Language, source: &str) -> Result<()> {
        let text = format!(
            "{source}\n{} {:?}\n",
            language.comment,
            UNIX_EPOCH.elapsed()?
        );
        Ok(fs::write(self.folder.path().join(language.file), text)?)
    }

    fn build(&self, language: &Language) -> Result<f64> {
        let mut words = language
            .build
            .split(' ')
            .map(|it| it.replace("python3", &self.python));
        self.seconds(Command::new(words.next().unwrap_or_default()).args(words))
    }

    fn seconds(&self, command: &mut Command) -> Result<f64> {
        let start = Instant::now();
        reply(command.current_dir(&self.folder), b"")?;
        Ok(start.elapsed().as_secs_f64())
    }

    fn command(&self, language: &Language, flags: &str) -> Command {
        let mut command = Command::new(self.gridkit);
        command.args([
            "judge",
            self.problem,
            language.file,
            "--lang=en",
            &format!("--jobs={JOBS}"),
        ]);
        command
            .args(flags.split_whitespace())
            .current_dir(&self.folder);
        command.env("GRIDKIT_CACHE_DIR", self.folder.path().join("cache"));
        command.env("GRIDKIT_DATA_DIR", self.folder.path().join("data"));
        command
    }

    fn judge(&self, language: &Language, flags: &str) -> Result<(f64, Value)> {
        let start = Instant::now();
        let output = self.command(language, flags).arg("--json").output()?;
        Ok((
            start.elapsed().as_secs_f64(),
            serde_json::from_slice(&output.stdout)?,
        ))
    }

    fn show(
        &self,
        language: &Language,
        what: &str,
        against: &str,
        [ours, rival]: [f64; 2],
        target: Target,
    ) -> Result<()> {
        let work = format!("{}, judging {}: {what}", self.problem, language.file);
        Ok(say(Row {
            work,
            against: against.into(),
            ours,
            rival,
            target,
        })?)
    }
}
