//! The short cuts to a verdict: batches, the cache, and what is not done twice. None may change one.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::{Ran, has_tool, problem, scratch, write};
use serde_json::Value;
use tempfile::TempDir;

/// A learner's own cache and saved cases.
struct Desk(TempDir);

impl Desk {
    fn command(&self, file: &Path, flags: &str) -> Command {
        let mut judge = problem("shark-school").judge(&self.0, flags);
        judge
            .arg(file)
            .env("GRIDKIT_CACHE_DIR", self.0.path().join("cache"));
        judge
    }

    fn judge(&self, file: &Path, flags: &str) -> Value {
        let ran = Ran::of(self.command(file, flags).arg("--json"));
        serde_json::from_str(&ran.stdout).expect(&ran.stderr)
    }

    /// The right solution in this language, changed.
    fn file(&self, extension: &str, change: impl Fn(String) -> String) -> std::path::PathBuf {
        let right = problem("shark-school").solution(&format!("right.{extension}"));
        write(
            self.0.path(),
            &format!("Main.{extension}"),
            change(fs::read_to_string(right).unwrap()),
        )
    }
}

const QUICK: &str = "--count 0 --shrink-budget 0 --no-follow";

#[test]
fn python_starts_once_and_no_case_sees_another() {
    if !cfg!(unix) || !has_tool("python3", "--version") {
        return;
    }
    let desk = Desk(scratch());
    let log = desk.0.path().join("log");
    let start = format!(
        "import collections, os, sys\n\
         print(hasattr(collections, 'seen'), os.path.exists('left'), 'gridkit_batch' in sys.modules, file=open({log:?}, 'a'))\n\
         collections.seen = open('left', 'w')\n"
    );
    let report = desk.judge(
        &desk.file("py", |right| start.clone() + &right),
        "--count 0",
    );
    assert_eq!(report["verdict"], "accepted", "{report}");
    let log = fs::read_to_string(log).unwrap();
    let count = |line| log.lines().filter(|it| *it == line).count();
    let (forked, ordinary) = (count("False False True"), count("False False False"));
    assert!(
        forked > 20 && ordinary >= 2 && forked + ordinary == log.lines().count(),
        "{log}"
    );
    assert!(
        report["slowest"]["seconds"].as_f64() > Some(0.0)
            && report["peak_memory_mb"].as_f64() > Some(1.0)
    );
}

#[cfg(unix)]
#[test]
fn python_that_cannot_fork_starts_only_a_few_times() {
    if !has_tool("python3", "--version") {
        return;
    }
    let desk = Desk(scratch());
    let (python, log) = (desk.0.path().join("python"), desk.0.path().join("log"));
    Ran::of(
        Command::new("python3")
            .args(["-m", "venv", "--without-pip"])
            .arg(&python),
    )
    .expect(0, &[]);
    let version = fs::read_dir(python.join("lib"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let at_each_start = format!(
        "import os; vars(os).pop('fork', 0); print(os.getpid(), file=open({log:?}, 'a'), flush=True)\n"
    );
    write(&version, "site-packages/starts.pth", at_each_start);
    for name in ["shark-school", "puzzle-fill"] {
        fs::write(&log, "").unwrap();
        let mut judge = problem(name).judge(&desk.0, "--count 40 --jobs 2");
        Ran::of(
            judge
                .arg(problem(name).solution("right.py"))
                .env("PATH", python.join("bin")),
        )
        .expect(0, &[]);
        let log = fs::read_to_string(&log).unwrap();
        let starts: std::collections::HashSet<_> = log.lines().collect();
        assert!((3..20).contains(&starts.len()), "{name}: {log}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_files_own_headers_are_precompiled_and_no_others() {
    if !has_tool("g++", "--version") {
        return;
    }
    let desk = Desk(scratch());
    let headers = || {
        let entries = fs::read_dir(desk.0.path().join("cache/gridkit-entries")).unwrap();
        entries
            .filter(|it| {
                it.as_ref()
                    .unwrap()
                    .path()
                    .join("files/include/iostream.gch")
                    .exists()
            })
            .count()
    };
    let verdict = |code: &str| {
        let source = format!(
            "#include <iostream>\n#include <vector>\nusing namespace std;\n#include <iostream>\n{code}\nint main() {{ cout << 54; }}"
        );
        desk.judge(&write(desk.0.path(), "a.cpp", source), "--input sample-1")["verdict"].clone()
    };
    assert_eq!((verdict("int a;"), headers()), ("accepted".into(), 0));
    assert_eq!(
        (verdict("vector<int> queue;"), headers()),
        ("accepted".into(), 1)
    );
    assert_eq!(verdict("queue<int> b;"), "compile-error");
}

#[test]
fn only_an_ordinary_run_can_fail_a_case() {
    if has_tool("python3", "--version") {
        let desk = Desk(scratch());
        let file = desk.file("py", |right| {
            right + "if 'gridkit_batch' in sys.modules: print(1)\n"
        });
        assert_eq!(desk.judge(&file, QUICK)["verdict"], "accepted");
    }
}

#[test]
fn a_batch_passes_no_case_that_ends_badly() {
    // Only on small inputs, which no ordinary run is kept for.
    let endings = [
        ("sys.exit(3)", "runtime-error"),
        ("print(0)", "wrong-answer"),
        ("x = b'1' * (300 << 20)", "memory-limit"),
    ];
    for (ending, verdict) in endings
        .into_iter()
        .filter(|_| has_tool("python3", "--version"))
    {
        let desk = Desk(scratch());
        let file = desk.file("py", |right| format!("{right}if n == 4: {ending}\n"));
        assert_eq!(
            desk.judge(&file, &format!("{QUICK} --memory-limit 100"))["verdict"],
            verdict
        );
    }
}

#[test]
fn java_gets_fresh_statics_and_its_threads_are_waited_for() {
    if !has_tool("javac", "-version") {
        return;
    }
    let desk = Desk(scratch());
    let log = desk.0.path().join("log");
    let source = |last: &str| {
        let main = format!(
            r#"static int runs;
            public static void main(String[] args) throws Exception {{
                try (java.io.Writer log = new java.io.FileWriter({log:?}, true)) {{
                    log.write(++runs + " " + java.lang.management.ManagementFactory.getRuntimeMXBean().getName() + "\n");
                }}
                new Thread(() -> {{ try {{ solve(args); {last} }} catch (Exception error) {{ }} }}).start();
            }}
            static void solve("#
        );
        desk.file("java", |right| {
            right.replace("public static void main(", &main)
        })
    };
    assert_eq!(desk.judge(&source(""), QUICK)["verdict"], "accepted");
    let log = fs::read_to_string(&log).unwrap();
    let processes: std::collections::HashSet<_> = log.lines().collect();
    assert!(
        log.lines().all(|line| line.starts_with("1 ")) && 2 * processes.len() < log.lines().count(),
        "{log}"
    );

    let late = "if (n == 4) { Thread.sleep(50); System.out.print(1); }";
    assert_eq!(desk.judge(&source(late), QUICK)["verdict"], "wrong-answer");
}

#[cfg(unix)]
#[test]
fn an_unchanged_file_is_not_built_again_unless_the_cache_is_damaged() {
    if !has_tool("g++", "--version") {
        return;
    }
    let desk = Desk(scratch());
    let (log, path) = (desk.0.path().join("log"), std::env::var("PATH").unwrap());
    let stand_in = crate::common::script(
        desk.0.path(),
        "bin/g++",
        &format!("echo \"$@\" >>{log:?}\nPATH={path:?} exec g++ \"$@\""),
    );
    let builds = |file: &Path| {
        fs::write(&log, "").unwrap();
        let mut judge = desk.command(file, "--count 0");
        Ran::of(judge.env(
            "PATH",
            format!("{}:{path}", stand_in.parent().unwrap().display()),
        ))
        .expect(0, &[]);
        fs::read_to_string(&log)
            .unwrap()
            .lines()
            .filter(|it| it.contains(" -o "))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let file = desk.file("cpp", |right| format!("#include <bits/stdc++.h>\n{right}"));
    assert!(builds(&file).last().unwrap().contains("solution.cpp"));
    assert_eq!(builds(&file), [""; 0]);

    let file = desk.file("cpp", |right| {
        format!("#include <bits/stdc++.h>\n{right}// edited\n")
    });
    let [again] = &builds(&file)[..] else {
        panic!("the header was built again")
    };
    assert_eq!(again.contains(" -I "), cfg!(target_os = "linux"), "{again}");

    let zero = |path: &Path| fs::write(path, vec![0; path.metadata()?.len() as usize]);
    let forbid = |path: &Path| {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600))
    };
    for damage in [zero, forbid] {
        let entries = fs::read_dir(desk.0.path().join("cache/gridkit-entries")).unwrap();
        let damaged = entries
            .filter(|entry| damage(&entry.as_ref().unwrap().path().join("files/solution")).is_ok());
        assert!(damaged.count() > 0);
        assert_eq!(builds(&file).len(), 1);
    }
}

#[test]
fn a_failure_is_told_at_once_and_shrunk_only_once() {
    if !has_tool("python3", "--version") {
        return;
    }
    let desk = Desk(scratch());
    let file = desk.file("py", |right| {
        right.replace("print(sum(", "print((n > 4) + sum(")
    });
    let judge = |flags| Ran::of(&mut desk.command(&file, flags)).expect(1, &[]);
    // With no budget, any try at shrinking runs out of it.
    let is_shrunk = |ran: Ran| ran.stdout.contains("Shrinking ran out of time");
    assert!(is_shrunk(judge(QUICK)));
    assert!(!is_shrunk(judge(QUICK)));

    let ran = judge("--count 0 --no-follow --shrink-budget 300");
    assert!(
        ran.stderr
            .contains("wrong-answer on saved case-1: input 5 / "),
        "{}",
        ran.stderr
    );
    assert!(
        ran.stderr.contains("A simpler case: input 5 / 1 "),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_saved_time_out_is_shrunk_again_only_with_a_larger_budget() {
    if !has_tool("python3", "--version") {
        return;
    }
    let desk = Desk(scratch());
    let file = desk.file("py", |right| right + "while n >= 10: pass\n");
    let is_shrunk = |flags| {
        let mut judge = desk.command(&file, &format!("--count 0 --time-limit 0.5 {flags}"));
        Ran::of(&mut judge)
            .expect(1, &[])
            .stdout
            .contains("Shrinking ran out of time")
    };
    assert_eq!(
        ["", "", "--shrink-budget 0.3"].map(is_shrunk),
        [true, false, true]
    );
}
