//! The judge against programs that misbehave.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use crate::common::{Problem, Ran, gridkit, scratch, write};
use serde_json::{Value, json};

const QUICK: &str = "--count 0 --shrink-budget 0";

static ACTOR: LazyLock<PathBuf> = LazyLock::new(|| {
    // The process id keeps test runners that start a process for each test apart.
    let name = format!(
        "actor-{}{}",
        std::process::id(),
        std::env::consts::EXE_SUFFIX
    );
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let flags = [
        "--edition=2024",
        "-Cstrip=symbols",
        "tests/programs/actor.rs",
        "-o",
    ];
    Ran::of(Command::new("rustc").args(flags).arg(&path)).expect(0, &[]);
    path
});

fn problem() -> &'static Problem {
    crate::common::problem("shark-school")
}

fn act(role: &str, flags: &str) -> Value {
    problem().verdict(
        flags,
        ["--", ACTOR.to_str().unwrap(), role]
            .into_iter()
            .chain(problem().solver()),
    )
}

#[track_caller]
fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let waits = (0..6000)
        .take_while(|_| !is_so())
        .map(|_| sleep(Duration::from_millis(10)));
    assert!(waits.count() < 6000, "it never came about that {what}");
}

#[track_caller]
fn expect_released(lock: &Path) {
    assert!(lock.with_extension("held").exists());
    eventually("the child died", || {
        File::open(lock).unwrap().try_lock().is_ok()
    });
}

#[test]
fn full_pipes_and_crlf_are_accepted() {
    for role in ["chatty", "crlf"] {
        assert_eq!(act(role, QUICK)["verdict"], "accepted", "{role}");
    }
}

#[test]
fn time_spent_off_the_processor_is_not_charged() {
    assert_eq!(
        act("napping", "--count 0 --time-limit 0.2 --jobs 16")["verdict"],
        "accepted"
    );
}

#[test]
fn endless_work_output_and_allocation_are_stopped() {
    for (role, flags, verdict) in [
        ("spin", "--time-limit 0.1", "time-limit"),
        ("flood", "", "output-limit"),
        ("flood-stderr", "", "output-limit"),
        ("hog", "--memory-limit 64", "memory-limit"),
        ("hog-in-a-child", "--memory-limit 64", "memory-limit"),
    ] {
        let report = act(role, &format!("{QUICK} {flags}"));
        assert_eq!(report["verdict"], verdict, "{role}");
        assert!(
            report["peak_memory_mb"].as_f64().unwrap() < 1000.0,
            "{role} ran to its end"
        );
        assert!(report.to_string().len() < 100_000, "{role}");
    }
}

#[test]
fn the_judges_own_memory_is_not_charged() {
    // Reading this file takes the judge's own peak far past the limit.
    let saved = scratch();
    let padded = crate::common::fixture("shark-school/sample-1.in") + &" ".repeat(15 << 20);
    write(saved.path(), "shark-school/padded.in", padded);
    let mut judge = problem().judge(&saved, "--count 0 --memory-limit 32 --");
    Ran::of(judge.arg(&*ACTOR).arg("right").args(problem().solver())).expect(0, &[]);
}

#[test]
fn the_shortest_replay_is_preferred() {
    let problem = crate::common::problem("adult-shark");
    let saved = scratch();
    let long = fs::read(problem.fixtures.join("ends-at-999.in")).unwrap();
    write(saved.path(), &format!("{}/long.in", problem.name), long);
    let mut judge = problem.judge(&saved, "--json --");
    let report: Value = serde_json::from_str(
        &Ran::of(judge.arg(&*ACTOR).arg("off-by-one").args(problem.solver())).stdout,
    )
    .unwrap();
    assert_eq!(report["case"], "saved long");
    assert!(
        (1..=8).contains(&report["expected"].as_str().unwrap().parse::<i32>().unwrap()),
        "{report}"
    );
}

#[test]
fn a_large_input_is_named_and_a_stopped_run_is_no_near_miss() {
    let text = |role, flags| {
        let saved = scratch();
        let mut judge = problem().judge(&saved, &format!("{QUICK} {flags} --"));
        Ran::of(judge.arg(&*ACTOR).arg(role).args(problem().solver()))
            .expect(1, &[])
            .stdout
    };
    let large = text("crash-if-long", "");
    assert!(
        large.contains(" bytes, in ") && large.lines().count() < 40,
        "{large}"
    );
    assert!(
        text("spin", "--time-limit 0.1").contains("stopped unfinished, past the limit of 0.1 s")
    );
}

#[test]
fn garbage_and_escape_codes_stay_text() {
    for flags in ["--", "--json --"] {
        let saved = scratch();
        let mut judge = problem().judge(&saved, &format!("{QUICK} {flags}"));
        let ran = Ran::of(
            judge
                .arg(&*ACTOR)
                .args(["garbage", ""])
                .env("CLICOLOR_FORCE", "1"),
        )
        .expect(1, &[]);
        assert!(ran.stdout.contains("wrong-answer") && ran.stdout.contains("[2J"));
        assert!(
            !["\x1b[2J", "\x1b]", "\x07", "\r", "\u{9b}"]
                .iter()
                .any(|code| ran.stdout.contains(code))
        );
    }
}

#[test]
fn children_die_with_a_time_out_and_with_their_parent() {
    for (role, verdict) in [("parent", "time-limit"), ("deserter", "wrong-answer")] {
        let folder = scratch();
        let lock = folder.path().join("lock");
        let report = problem().verdict(
            &format!("{QUICK} --time-limit 0.5"),
            ["--", ACTOR.to_str().unwrap(), role, lock.to_str().unwrap()],
        );
        assert_eq!(report["verdict"], verdict);
        expect_released(&lock);
    }
}

fn stop_the_judge(stop: impl Fn(&mut Child)) -> (Option<i32>, usize) {
    let (folder, temporary) = (scratch(), scratch());
    let lock = folder.path().join("lock");
    let mut judge = problem().judge(&folder, "--time-limit 100 --");
    judge
        .arg(&*ACTOR)
        .arg("parent")
        .arg(&lock)
        .env("TMPDIR", temporary.path());
    let mut judge = judge.stderr(Stdio::null()).spawn().unwrap();
    eventually("the child started", || lock.with_extension("held").exists());
    stop(&mut judge);
    let code = judge.wait().unwrap().code();
    expect_released(&lock);
    (code, fs::read_dir(temporary.path()).unwrap().count())
}

#[test]
fn children_die_when_the_judge_is_killed() {
    assert_ne!(stop_the_judge(|judge| judge.kill().unwrap()).0, Some(0));
}

#[cfg(unix)]
#[test]
fn ctrl_c_kills_children_and_removes_the_temporary_folder() {
    use nix::sys::signal::{Signal, kill};
    let ctrl_c = |judge: &mut Child| {
        kill(
            nix::unistd::Pid::from_raw(judge.id() as i32),
            Signal::SIGINT,
        )
        .unwrap()
    };
    assert_eq!(stop_the_judge(ctrl_c), (Some(130), 0));
}

#[cfg(unix)]
#[test]
fn a_signal_during_a_build_leaves_nothing_behind() {
    use nix::sys::signal::{Signal, kill};
    let (tools, temporary) = (scratch(), scratch());
    let lock = tools.path().join("lock");
    let hangs = format!(
        "touch \"$TMPDIR/cc1.s\"; '{}' hold '{}'",
        ACTOR.display(),
        lock.display()
    );
    crate::common::script(
        tools.path(),
        "gcc",
        &format!("test \"$1\" = --version || {{ {hangs}; }}"),
    );
    let mut judge = problem().judge(&tools, "");
    judge.env(
        "PATH",
        format!(
            "{}:{}",
            tools.path().display(),
            std::env::var("PATH").unwrap()
        ),
    );
    let mut judge = judge
        .env("TMPDIR", temporary.path())
        .arg(problem().solution("right.c"))
        .spawn()
        .unwrap();
    eventually("the build started", || lock.with_extension("held").exists());
    kill(
        nix::unistd::Pid::from_raw(judge.id() as i32),
        Signal::SIGTERM,
    )
    .unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    expect_released(&lock);
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

#[test]
fn shrinking_keeps_the_kind_of_failure_and_obeys_its_budget() {
    let length = |report: &Value| report["input"].as_str().unwrap().len();
    let [found, shrunk] = [QUICK, "--count 0"].map(|flags| act("crash-if-long", flags));
    assert_eq!(
        [&found["verdict"], &shrunk["verdict"]],
        ["runtime-error"; 2]
    );
    assert!((3000..length(&found)).contains(&length(&shrunk)));
    assert!(shrunk["stderr"].as_str().unwrap().contains("too long"));
    problem()
        .run(&["check"], shrunk["input"].as_str().unwrap())
        .expect(0, &[]);
}

#[test]
fn an_unknown_mistake_gets_no_hint_and_the_same_case_each_time() {
    let [first, second] = ["--jobs 1", "--jobs 3"].map(|flags| act("off-by-one", flags));
    assert_eq!(
        (&first["hints"], &first["input"]),
        (&json!([]), &second["input"])
    );
    let answer = problem()
        .run(&["solve"], first["input"].as_str().unwrap())
        .stdout;
    assert_eq!(first["expected"], answer.trim());
}

#[test]
fn a_case_is_saved_beside_other_files_and_tried_first() {
    let saved = scratch();
    let folder = saved.path().join(&problem().name);
    let mine = [
        write(&folder, "case-1.out", "mine"),
        write(&folder, "case-2.html", "mine"),
    ];
    let judge = || -> Value {
        let mut judge = problem().judge(&saved, "--json --");
        serde_json::from_str(
            &Ran::of(
                judge
                    .arg(&*ACTOR)
                    .arg("off-by-one")
                    .args(problem().solver()),
            )
            .stdout,
        )
        .unwrap()
    };
    let (first, second) = (judge(), judge());
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(
        (&first["input"], &first["expected"]),
        (&json!(read("case-2.in")), &json!(read("case-2.out").trim()))
    );
    assert!(read("case-2-2.html").starts_with("<!doctype html>"));
    assert_eq!(
        (&second["case"], &second["replay"]),
        (&json!("saved case-2"), &first["replay"])
    );
    assert!(mine.iter().all(|path| fs::read(path).unwrap() == b"mine"));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 5);
}

#[test]
fn bad_usage_is_refused() {
    let judge = |args: &[&str]| Ran::of(gridkit().args(["judge", &problem().name]).args(args));
    judge(&[]).refused("FILE");
    judge(&["missing.rs"]).refused("cannot read missing.rs");
    judge(&["Cargo.toml"]).refused("-- COMMAND");
    judge(&["--", "no-such-program"]).refused("cannot run `no-such-program`");
    judge(&["--time-limit", "NaN", "main.rs"]).refused("seconds");
    let mut without_tools = gridkit();
    without_tools
        .args(["judge", &problem().name])
        .arg(problem().solution("right.java"));
    Ran::of(without_tools.env("PATH", scratch().path())).refused("install a JDK");
}
